package dev.grundy.render.scene;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.render.Labels;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Scene;
import dev.grundy.source.English;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a graph's vertices and edges go, in units of about an edge's length. The ground is the line y = 0.
 *
 * @param vertices without the ground
 * @param ends those of each edge, in the same order
 */
record GraphPlan(Map<Value, Point> vertices, List<Curve> edges, List<Set<Value>> ends, Box extent) {
    private static final int SAMPLES = 24;

    /** How near an edge may come to a vertex that is not its end. */
    private static final double CLEARANCE = 0.3;

    private static final int MOST_BENDS = 8;
    private static final int DIRECTIONS = 8;

    /** A cubic Bézier curve. */
    record Curve(Point from, Point leaving, Point arriving, Point to) {
        /** From one point to another, with its middle so far to one side. */
        static Curve bent(Point from, Point to, double bulge) {
            double scale = bulge * 4 / 3 / from.distance(to);
            double dx = (to.y() - from.y()) * scale;
            double dy = (from.x() - to.x()) * scale;
            return new Curve(
                    from,
                    from.towards(to, 0.2).plus(dx, dy),
                    from.towards(to, 0.8).plus(dx, dy),
                    to);
        }

        /** A loop that points at an angle. */
        static Curve loop(Point at, double angle, double size) {
            DoubleFunction<Point> handle =
                    turn -> at.plus(size * StrictMath.cos(angle + turn), size * StrictMath.sin(angle + turn));
            return new Curve(at, handle.apply(-0.6), handle.apply(0.6), at);
        }

        Curve reversed() {
            return new Curve(/* from= */ to, /* leaving= */ arriving, /* arriving= */ leaving, /* to= */ from);
        }

        Point at(double t) {
            Point middle = leaving.towards(arriving, t);
            return from.towards(leaving, t).towards(middle, t).towards(middle.towards(arriving.towards(to, t), t), t);
        }

        List<Point> samples(int count) {
            return IntStream.rangeClosed(0, count)
                    .mapToObj(i -> at((double) i / count))
                    .toList();
        }
    }

    static GraphPlan of(Scene.Graph graph) {
        return of(graph, Set.of());
    }

    /** Those of the given edges that join a vertex to itself are loops, and not lone vertices. */
    static GraphPlan of(Scene.Graph graph, Set<Scene.Edge> loops) {
        Map<Value, Point> places = places(graph);
        Map<Value, Point> vertices = new LinkedHashMap<>();
        Stream.concat(graph.edges().stream().flatMap(Scene.Edge::ends), Stream.ofNullable(graph.token()))
                .filter(vertex -> !graph.isGrounded() || !vertex.equals(Int.ZERO))
                .forEach(vertex -> vertices.put(vertex, places.getOrDefault(vertex, new Point(-1, -1))));
        Map<Set<Value>, Integer> copies = new LinkedHashMap<>();
        graph.edges()
                .forEach(edge -> copies.merge(
                        edge.ends().collect(Collectors.toCollection(LinkedHashSet::new)), 1, Integer::sum));
        List<Curve> edges = new ArrayList<>();
        List<Set<Value>> allEnds = new ArrayList<>();
        copies.forEach((ends, count) -> {
            List<Point> raised =
                    ends.stream().map(vertices::get).filter(Objects::nonNull).toList();
            if (ends.size() == 2 && raised.size() == 2) {
                join(raised.get(0), raised.get(1), graph.isGrounded() ? count : 1, vertices.values(), edges);
            } else if (ends.size() == 2) {
                stand(raised.get(0), count, edges);
            } else if (graph.isGrounded() && raised.isEmpty()) {
                arch(Objects.requireNonNull(places.get(Int.ZERO)), count, edges);
            }
            allEnds.addAll(Collections.nCopies(edges.size() - allEnds.size(), ends));
        });
        for (Scene.Edge edge : graph.edges()) {
            Point at = vertices.get(edge.from());
            if (at != null && edge.isLoop() && (graph.isGrounded() || loops.contains(edge))) {
                edges.add(loop(at, edges));
                allEnds.add(Set.of(edge.from()));
            }
        }
        List<Point> all = new ArrayList<>(places.values());
        if (graph.isGrounded()) {
            all.remove(places.get(Int.ZERO));
            all.add(new Point(0, 0));
        }
        all.addAll(vertices.values());
        edges.forEach(edge -> all.addAll(edge.samples(SAMPLES)));
        return new GraphPlan(vertices, edges, allEnds, around(all));
    }

    /** Vertices that are cells stand where their coordinates say. */
    private static Map<Value, Point> places(Scene.Graph graph) {
        if (graph.isGrounded()) {
            return Shrub.places(graph.frame());
        }
        Map<Value, Point> places = new LinkedHashMap<>();
        for (Value vertex : Neighbours.of(graph.frame()).keySet()) {
            BoardCell cell = BoardCell.of(vertex);
            if (cell == null
                    || Math.max(cell.row(), cell.column()) > 2L * graph.frame().size()) {
                return Stress.places(graph.frame());
            }
            places.put(vertex, new Point((double) cell.column(), (double) cell.row()));
        }
        return places;
    }

    /** Each edge takes the least bend that no other has taken, and that keeps it clear of the other vertices. */
    private static void join(Point from, Point to, int count, Collection<Point> vertices, List<Curve> edges) {
        int left = count;
        for (int bend = count % 2 == 0 ? 1 : 0; left > 0; bend++) {
            int steps = (bend + 1) / 2;
            Curve curve = Curve.bent(from, to, (bend % 2 == 0 ? -0.25 : 0.25) * steps);
            if (bend > MOST_BENDS || isClear(curve, vertices)) {
                edges.add(curve);
                left--;
            }
        }
    }

    private static boolean isClear(Curve curve, Collection<Point> vertices) {
        List<Point> samples = curve.samples(SAMPLES * (1 + (int) curve.from.distance(curve.to)));
        return vertices.stream()
                .filter(vertex -> !vertex.equals(curve.from) && !vertex.equals(curve.to))
                .allMatch(vertex -> samples.stream().allMatch(point -> point.distance(vertex) > CLEARANCE));
    }

    /** Each edge to the ground has a foot of its own. */
    private static void stand(Point top, int count, List<Curve> edges) {
        for (int i = 0; i < count; i++) {
            double aside = count == 1 ? 0 : 1.2 * i / (count - 1) - 0.6;
            edges.add(Curve.bent(new Point(top.x() + aside, 0), top, 0));
        }
    }

    private static void arch(Point first, int count, List<Curve> edges) {
        for (int i = 0; i < count; i++) {
            edges.add(Curve.bent(first.plus(i - 0.3, 0), first.plus(i + 0.3, 0), 0.6));
        }
    }

    /** A loop points where the edges at its vertex leave most room, and is larger than the loops that it may cross. */
    private static Curve loop(Point at, List<Curve> edges) {
        List<Point> taken = edges.stream()
                .flatMap(edge -> Stream.concat(
                        edge.from.equals(at) ? Stream.of(edge.at(0.4)) : Stream.of(),
                        edge.to.equals(at) ? Stream.of(edge.at(0.6)) : Stream.of()))
                .map(way -> at.towards(way, 1 / at.distance(way)))
                .toList();
        double angle = IntStream.range(0, DIRECTIONS)
                .mapToObj(i -> 2 * Math.PI * i / DIRECTIONS - Math.PI / 2)
                .max(Comparator.comparingDouble(turn -> taken.stream()
                        .mapToDouble(at.plus(StrictMath.cos(turn), StrictMath.sin(turn))::distance)
                        .min()
                        .orElse(0)))
                .orElseThrow();
        return Curve.loop(at, angle, 1.1 + 0.1 * Math.max(0, taken.size() - 4));
    }

    static Box around(Collection<Point> points) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
        return points.isEmpty()
                ? new Box(0, 0, 0, 0)
                : new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    static String label(Value vertex) {
        BoardCell cell = vertex instanceof Tuple ? BoardCell.of(vertex) : null;
        return cell != null ? cell.row() + "," + cell.column() : English.shorten(Labels.visible(Labels.of(vertex)), 16);
    }
}
