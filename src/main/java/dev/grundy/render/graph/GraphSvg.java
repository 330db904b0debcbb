package dev.grundy.render.graph;

import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Spelling;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Svg;
import dev.grundy.render.picture.Type;
import dev.grundy.report.Drawing;
import java.util.List;
import java.util.stream.Stream;

/** A drawing as SVG, with a title above and a legend below. */
public final class GraphSvg {
    private static final double MARGIN = 16;
    private static final double HEAD = 44;
    private static final double FOOT = 48;
    private static final double SAMPLE = 26;
    private static final Type TITLE = Type.of(15, Type.Anchor.MIDDLE).inBold();
    private static final Type LEGEND = Type.of(11, Type.Anchor.START);
    private static final String WINNING = "winning move";

    private final Svg svg;

    private GraphSvg(Svg svg) {
        this.svg = svg;
    }

    public static String of(Drawing drawing, Layouter layouter) {
        GraphLayout layout = GraphLayout.of(drawing, layouter);
        String title = drawing.graph().title();
        List<Outcome> outcomes = Stream.of(Outcome.P, Outcome.N, Outcome.DRAW)
                .filter(drawing::has)
                .toList();
        double legend = room(WINNING)
                + outcomes.stream().mapToDouble(outcome -> room(name(outcome))).sum();
        double width = Math.ceil(Math.max(layout.width(), Math.max(legend, TITLE.width(title))) + 2 * MARGIN);
        double height = Math.ceil(HEAD + layout.height() + FOOT);

        GraphSvg picture = new GraphSvg(new Svg(width, height, title));
        picture.svg.text(new Point(width / 2, HEAD / 2), TITLE).end(title);
        picture.graph(layout, new Point((width - layout.width()) / 2, HEAD));
        picture.legend(outcomes, new Point((width - legend) / 2 + 8, height - 20));
        return picture.svg.finish();
    }

    private void graph(GraphLayout layout, Point corner) {
        svg.start("g").set("transform", "translate(" + Svg.pair(corner) + ")");
        // The winning moves come last, so that they lie on top.
        for (boolean winning : List.of(false, true)) {
            for (GraphLayout.Arrow move : layout.arrows()) {
                Drawing.Arc arc = move.arc();
                if (arc.winning() == winning) {
                    svg.start("g").set("class", winning ? "move winning" : "move");
                    svg.set("id", "v" + arc.from() + "-v" + arc.to());
                    arrow(move.route(), winning);
                    svg.end();
                }
            }
        }
        layout.vertices().forEach(this::vertex);
        Route entrance = layout.entrance();
        if (entrance != null) {
            svg.start("g").set("class", "start");
            arrow(entrance, false);
            svg.text(entrance.first().plus(0, -9), Type.of(12, Type.Anchor.MIDDLE))
                    .set("font-style", "italic")
                    .end("start");
            svg.end();
        }
        svg.end();
    }

    private void vertex(GraphLayout.Vertex vertex) {
        Look look = vertex.look();
        svg.start("g").set("class", "vertex " + Spelling.of(look.outcome())).set("id", "v" + vertex.index());
        shape(look, vertex.box());
        svg.text(vertex.box().centre().plus(0, -8), Look.STATE).end(look.state());
        svg.text(vertex.box().centre().plus(0, 9), Look.FACTS).end(look.facts());
        svg.end();
    }

    private void shape(Look look, Box box) {
        if (look.isRectangle()) {
            svg.rect(box);
        } else {
            svg.start("ellipse")
                    .set("cx", box.centre().x())
                    .set("cy", box.centre().y());
            svg.set("rx", box.width() / 2).set("ry", box.height() / 2);
        }
        svg.set("fill", look.fill()).set("stroke", look.outline()).set("stroke-width", look.isRectangle() ? 1.8 : 1.2);
        if (look.outcome() == Outcome.DRAW) {
            svg.set("stroke-dasharray", "4 3");
        }
        svg.end();
    }

    private void arrow(Route route, boolean bold) {
        Colour colour = bold ? Colour.INK : Colour.GREY;
        Point tip = route.last();
        Point base = route.beforeEnd(bold ? 11 : 8);
        StringBuilder path = new StringBuilder("M" + Svg.pair(route.first()));
        for (Route.Corner corner : route.corners()) {
            path.append("L" + Svg.pair(corner.from()) + "C" + Svg.pair(corner.firstControl()) + " "
                    + Svg.pair(corner.secondControl()) + " " + Svg.pair(corner.to()));
        }
        svg.stroke(path + "L" + Svg.pair(base.towards(tip, 0.2)), colour, bold ? 2.4 : 1)
                .end();
        double dx = 0.38 * (tip.y() - base.y());
        double dy = 0.38 * (base.x() - tip.x());
        String head = "M" + Svg.pair(tip) + "L" + Svg.pair(base.plus(dx, dy)) + "L" + Svg.pair(base.plus(-dx, -dy));
        svg.start("path").set("d", head + "Z").set("fill", colour).end();
    }

    private void legend(List<Outcome> outcomes, Point left) {
        svg.start("g").set("class", "legend");
        Point at = left;
        for (Outcome outcome : outcomes) {
            shape(new Look("", "", outcome), Box.around(at.plus(SAMPLE / 2 + 3, 0), SAMPLE - 6, 13));
            svg.text(at.plus(SAMPLE + 6, 0), LEGEND).end(name(outcome));
            at = at.plus(room(name(outcome)), 0);
        }
        arrow(new Route(List.of(at, at.plus(SAMPLE, 0))), true);
        svg.text(at.plus(SAMPLE + 6, 0), LEGEND).end(WINNING);
        svg.end();
    }

    private static double room(String entry) {
        return SAMPLE + LEGEND.width(entry) + 16;
    }

    private static String name(Outcome outcome) {
        return outcome == Outcome.DRAW ? "draw" : outcome + "-position";
    }
}
