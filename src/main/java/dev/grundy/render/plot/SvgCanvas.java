package dev.grundy.render.plot;

import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Svg;
import dev.grundy.render.picture.Type;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Paints as SVG. Marks of one colour share a path, which keeps the file small. */
final class SvgCanvas implements Canvas {
    /** More tiles than this are embedded as an image. */
    private static final int MOST_TILES = 128 * 128;

    private final Svg svg;
    private final Rasters rasters;

    SvgCanvas(Svg svg, Rasters rasters) {
        this.svg = svg;
        this.rasters = rasters;
    }

    @Override
    public void fill(Box box, Colour colour) {
        svg.rect(box).set("fill", colour).end();
    }

    @Override
    public void line(Point from, Point to, Colour colour, double width) {
        svg.stroke("M" + Svg.pair(from) + "L" + Svg.pair(to), colour, width).end();
    }

    @Override
    public void dots(List<Run> runs, double size, boolean square, Colour colour) {
        StringBuilder path = new StringBuilder();
        Point pen = null;
        for (Run run : runs) {
            double gap =
                    pen == null || pen.y() != run.from().y() ? 0 : run.from().x() - pen.x();
            // A relative step is shorter to write, but only a whole one gathers no rounding error.
            path.append(gap > 0 && gap == Math.rint(gap) ? "m" + Svg.number(gap) + " 0" : "M" + Svg.pair(run.from()));
            // Once converted to PDF, a line of no length keeps a round cap but loses a square one.
            double length = square ? Math.max(0.01, run.length()) : run.length();
            path.append('h').append(Svg.number(length));
            pen = run.from().plus(length, 0);
        }
        svg.stroke(path.toString(), colour, size)
                .set("stroke-linecap", square ? "square" : "round")
                .end();
    }

    @Override
    public void tiles(Box box, List<List<Colour>> rows) {
        int columns = rows.get(0).size();
        if (columns * rows.size() > MOST_TILES) {
            String png = Base64.getEncoder().encodeToString(rasters.png(rows));
            svg.start("image").place(box).set("preserveAspectRatio", "none").set("image-rendering", "optimizeSpeed");
            svg.set("xlink:href", "data:image/png;base64," + png).end();
            return;
        }
        Map<Colour, StringBuilder> paths = new LinkedHashMap<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < columns; x++) {
                paths.computeIfAbsent(rows.get(y).get(x), colour -> new StringBuilder())
                        .append("M" + x + " " + y + "h1v1h-1z");
            }
        }
        svg.start("svg").place(box).set("viewBox", "0 0 " + columns + " " + rows.size());
        svg.set("preserveAspectRatio", "none").set("shape-rendering", "crispEdges");
        paths.forEach((colour, path) ->
                svg.start("path").set("fill", colour).set("d", path.toString()).end());
        svg.end();
    }

    @Override
    public void text(Point at, String text, Type type) {
        svg.text(at, type).end(text);
    }

    @Override
    public void upright(Point at, String text, Type type) {
        svg.text(at, type).set("transform", "rotate(-90 " + Svg.pair(at) + ")").end(text);
    }
}
