package dev.grundy.session;

import dev.grundy.render.graph.Layouter;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Drawing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The least layered layout: a layer for each vertex, and a lane at the side for each arc. */
final class ColumnLayouter implements Layouter {
    private static final double GAP = 10;

    @Override
    public Arrangement layOut(List<Size> vertices, List<Drawing.Arc> arcs, @Nullable Start start) {
        Box[] boxes = new Box[vertices.size()];
        double top = start == null ? 0 : start.headroom();
        double lane = 0;
        for (int i = 0; i < boxes.length; i++) {
            int vertex = (i + (start == null ? 0 : start.vertex())) % boxes.length;
            Size size = vertices.get(vertex);
            boxes[vertex] = new Box(0, top, size.width(), size.height());
            top += size.height() + GAP;
            lane = Math.max(lane, size.width());
        }
        List<List<Point>> courses = new ArrayList<>();
        for (Drawing.Arc arc : arcs) {
            lane += GAP;
            Point from = new Point(
                    boxes[arc.from()].right(), boxes[arc.from()].centre().y() + GAP / 2);
            Point to =
                    new Point(boxes[arc.to()].right(), boxes[arc.to()].centre().y() - GAP / 2);
            courses.add(List.of(from, new Point(lane, from.y()), new Point(lane, to.y()), to));
        }
        return new Arrangement(lane + GAP, top, List.of(boxes), courses);
    }
}
