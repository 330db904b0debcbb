package dev.grundy.browser;

import dev.grundy.render.graph.Layouter;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Point;
import dev.grundy.report.Drawing;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ELK's layered algorithm, as elkjs has it. */
record HostLayouter(Host host) implements Layouter {
    @Override
    public Arrangement layOut(List<Size> vertices, List<Drawing.Arc> arcs, @Nullable Start start) {
        Host.ElkLayout layout = host.layOut(
                Layouter.elkOptions(start).entrySet().stream()
                        .flatMap(option -> Stream.of(option.getKey(), option.getValue()))
                        .toArray(String[]::new),
                vertices.stream()
                        .flatMapToDouble(size -> DoubleStream.of(size.width(), size.height()))
                        .toArray(),
                arcs.stream()
                        .flatMapToInt(arc -> IntStream.of(arc.from(), arc.to()))
                        .toArray(),
                start == null ? -1 : start.vertex());
        if (layout == null) {
            throw Problem.error("the layout of graphs could not be downloaded").help("connect to the network once");
        }
        List<Box> boxes = new ArrayList<>();
        for (Size size : vertices) {
            double[] corner = layout.corner(boxes.size());
            boxes.add(new Box(corner[0], corner[1], size.width(), size.height()));
        }
        return new Arrangement(
                layout.getWidth(),
                layout.getHeight(),
                boxes,
                IntStream.range(0, arcs.size())
                        .mapToObj(arc -> points(layout.course(arc)))
                        .toList());
    }

    private static List<Point> points(double[] pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Point(pairs[2 * i], pairs[2 * i + 1]))
                .toList();
    }
}
