package dev.grundy.render.graph;

import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Drawing;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayerConstraint;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/**
 * Where a drawing's vertices and arrows go, by ELK's layered algorithm.
 *
 * @param routes one for each of the drawing's arcs
 * @param entrance the arrow that marks the start, with room for a word above it
 */
record GraphLayout(
        double width,
        double height,
        List<Vertex> vertices,
        List<Route> routes,
        @Nullable Route entrance) {
    private static final double ENTRANCE_LENGTH = 24;

    static {
        // This is what tells ELK how to copy the values of its options.
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    record Vertex(Look look, Box box) {
        boolean contains(Point point) {
            double x = (point.x() - box.centre().x()) / (box.width() / 2);
            double y = (point.y() - box.centre().y()) / (box.height() / 2);
            return look.isRectangle() ? Math.max(Math.abs(x), Math.abs(y)) <= 1 : x * x + y * y <= 1;
        }

        /** ELK ends an arrow at a port on the bounding box. This carries it on to the outline, by bisection. */
        Point meet(Point from, Point port) {
            Point outside = from;
            Point inside = port.towards(box.centre(), look.isRectangle() ? 0.1 : 0.3);
            for (int i = 0; i < 20; i++) {
                Point middle = outside.towards(inside, 0.5);
                if (contains(middle)) {
                    inside = middle;
                } else {
                    outside = middle;
                }
            }
            return outside;
        }
    }

    static GraphLayout of(Drawing drawing) {
        ElkNode graph = emptyGraph();
        List<Look> looks = drawing.vertices().stream().map(Look::of).toList();
        List<ElkNode> nodes = new ArrayList<>();
        for (Look look : looks) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(look.width(), look.height());
            nodes.add(node);
        }
        List<Drawing.Arc> arcs = drawing.arcs();
        List<ElkEdge> edges = arcs.stream()
                .map(arc -> ElkGraphUtil.createSimpleEdge(nodes.get(arc.from()), nodes.get(arc.to())))
                .toList();
        Integer start = drawing.start();
        if (start != null) {
            // Alone in the first layer, the start has nothing above it.
            nodes.get(start).setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.FIRST);
            graph.setProperty(LayeredOptions.PADDING, new ElkPadding(ENTRANCE_LENGTH + 20, 4, 4, 4));
        }
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());

        List<Vertex> vertices = new ArrayList<>();
        for (ElkNode node : nodes) {
            Box box = new Box(node.getX(), node.getY(), node.getWidth(), node.getHeight());
            vertices.add(new Vertex(looks.get(vertices.size()), box));
        }
        List<Route> routes = new ArrayList<>();
        for (Drawing.Arc arc : arcs) {
            routes.add(route(edges.get(routes.size()), vertices.get(arc.from()), vertices.get(arc.to())));
        }
        Route entrance = start == null ? null : entrance(vertices.get(start).box());
        return new GraphLayout(graph.getWidth(), graph.getHeight(), vertices, routes, entrance);
    }

    private static ElkNode emptyGraph() {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.GREEDY);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.LINEAR_SEGMENTS);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(4));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 30.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 18.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 12.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 24.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 34.0);
        graph.setProperty(LayeredOptions.RANDOM_SEED, 1);
        return graph;
    }

    private static Route route(ElkEdge edge, Vertex from, Vertex to) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Point> points = new ArrayList<>(List.of(new Point(section.getStartX(), section.getStartY())));
        Point end = new Point(section.getEndX(), section.getEndY());
        section.getBendPoints().forEach(bend -> {
            Point point = new Point(bend.getX(), bend.getY());
            if (point.distance(points.get(points.size() - 1)) > 1 && point.distance(end) > 1) {
                points.add(point);
            }
        });
        points.add(end);
        int last = points.size() - 1;
        points.set(0, from.meet(points.get(1), points.get(0)));
        points.set(last, to.meet(points.get(last - 1), end));
        return new Route(points);
    }

    private static Route entrance(Box start) {
        Point top = new Point(start.centre().x(), start.top());
        return new Route(List.of(top.plus(0, -ENTRANCE_LENGTH), top));
    }
}
