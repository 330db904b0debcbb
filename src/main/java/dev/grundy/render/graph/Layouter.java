package dev.grundy.render.graph;

import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Drawing;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays a digraph out in layers, from the top down. A platform provides it. */
public interface Layouter {
    record Size(double width, double height) {}

    /** The vertex that is to be alone in the first layer, and the room to leave above it. */
    record Start(int vertex, double headroom) {}

    /**
     * A digraph that is laid out.
     *
     * @param boxes one for each vertex
     * @param courses the points of each arc, from the edge of one box to the edge of the other
     */
    record Arrangement(double width, double height, List<Box> boxes, List<List<Point>> courses) {}

    /** Every platform lays out by ELK's layered algorithm, with these options. */
    static Map<String, String> elkOptions(@Nullable Start start) {
        return Map.ofEntries(
                Map.entry("direction", "DOWN"),
                Map.entry("edgeRouting", "POLYLINE"),
                Map.entry("layered.cycleBreaking.strategy", "GREEDY"),
                Map.entry("layered.nodePlacement.strategy", "LINEAR_SEGMENTS"),
                Map.entry("padding", "[top=" + (start == null ? 4 : start.headroom) + ",left=4,bottom=4,right=4]"),
                Map.entry("spacing.nodeNode", "30"),
                Map.entry("spacing.edgeNode", "18"),
                Map.entry("spacing.edgeEdge", "12"),
                Map.entry("spacing.nodeSelfLoop", "24"),
                Map.entry("layered.spacing.nodeNodeBetweenLayers", "34"),
                Map.entry("randomSeed", "1"));
    }

    /** The arcs may form cycles and loops. */
    Arrangement layOut(List<Size> vertices, List<Drawing.Arc> arcs, @Nullable Start start);
}
