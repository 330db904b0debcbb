package dev.grundy.jvm.elk;

import dev.grundy.render.graph.Layouter;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Drawing;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayerConstraint;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.data.LayoutOptionData;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/** ELK's layered algorithm. */
public final class ElkLayouter implements Layouter {
    static {
        // This is what tells ELK how to copy the values of its options.
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    @Override
    public Arrangement layOut(List<Size> vertices, List<Drawing.Arc> arcs, @Nullable Start start) {
        ElkNode graph = ElkGraphUtil.createGraph();
        Layouter.elkOptions(start).forEach((name, value) -> {
            LayoutOptionData option = LayoutMetaDataService.getInstance().getOptionData("org.eclipse.elk." + name);
            graph.setProperty(option, option.parseValue(value));
        });
        List<ElkNode> nodes = new ArrayList<>();
        for (Size size : vertices) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(size.width(), size.height());
            nodes.add(node);
        }
        List<ElkEdge> edges = arcs.stream()
                .map(arc -> ElkGraphUtil.createSimpleEdge(nodes.get(arc.from()), nodes.get(arc.to())))
                .toList();
        if (start != null) {
            nodes.get(start.vertex()).setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.FIRST);
        }
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());
        return new Arrangement(
                graph.getWidth(),
                graph.getHeight(),
                nodes.stream()
                        .map(node -> new Box(node.getX(), node.getY(), node.getWidth(), node.getHeight()))
                        .toList(),
                edges.stream().map(ElkLayouter::course).toList());
    }

    private static List<Point> course(ElkEdge edge) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Point> points = new ArrayList<>(List.of(new Point(section.getStartX(), section.getStartY())));
        section.getBendPoints().forEach(bend -> points.add(new Point(bend.getX(), bend.getY())));
        points.add(new Point(section.getEndX(), section.getEndY()));
        return points;
    }
}
