package dev.grundy.render.graph;

import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Spelling;
import dev.grundy.render.document.Tex;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Svg;
import dev.grundy.report.Drawing;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.util.Locale;

/** A drawing as a TikZ picture to {@code \input}, shrunk if it would not fit the page of a plain article. */
public final class GraphTikz {
    private static final double PAGE_WIDTH = 325;
    private static final double PAGE_HEIGHT = 520;
    private static final double POINTS_IN_A_PIXEL = 0.72;

    /** A picture that must shrink more cannot be read, and its lengths are near the largest that TeX has. */
    private static final double LEAST_SCALE = 0.05;

    private final StringBuilder text = new StringBuilder();

    private GraphTikz() {}

    public static String of(Drawing drawing, Layouter layouter) {
        GraphLayout layout = GraphLayout.of(drawing, layouter);
        GraphTikz tikz = new GraphTikz();
        tikz.line("% \\usepackage{tikz}");
        tikz.line("% " + Tex.escape(drawing.graph().title()) + ". Rectangles are P-positions, and bold moves win.");
        tikz.begin(scale(layout));
        for (GraphLayout.Arrow move : layout.arrows()) {
            tikz.line("  \\draw[" + (move.arc().winning() ? "winning" : "move") + "] " + path(move.route()) + ";");
        }
        layout.vertices().forEach(tikz::vertex);
        Route entrance = layout.entrance();
        if (entrance != null) {
            tikz.line("  \\draw[move] " + path(entrance) + ";");
            tikz.line(
                    "  \\node[font=\\small\\itshape] at " + at(entrance.first().plus(0, -9)) + " {start};");
        }
        tikz.line("\\end{tikzpicture}");
        return tikz.text.toString();
    }

    private static double scale(GraphLayout layout) {
        double scale = Math.min(PAGE_WIDTH / layout.width(), PAGE_HEIGHT / layout.height()) / POINTS_IN_A_PIXEL;
        if (scale < LEAST_SCALE) {
            throw Problem.limit("this drawing is too large for a page: it would need about "
                            + English.count(Math.round(1 / scale), "page") + " end to end")
                    .help("write it to a `.svg` file, or draw a smaller position");
        }
        return Math.min(1, scale);
    }

    private void begin(double scale) {
        line(String.format(Locale.ROOT, "\\begin{tikzpicture}[scale=%.4f, transform shape,", scale));
        line("    P/.style={" + paint(Outcome.P) + ", line width=" + Svg.number(1.2 * scale) + "pt},");
        line("    N/.style={" + paint(Outcome.N) + ", line width=" + Svg.number(0.8 * scale) + "pt},");
        line("    Draw/.style={" + paint(Outcome.DRAW) + ", line width=" + Svg.number(0.8 * scale) + "pt, dashed},");
        line("    move/.style={-latex, black!60, line width=" + Svg.number(0.7 * scale) + "pt},");
        line("    winning/.style={-latex, line width=" + Svg.number(1.6 * scale) + "pt}]");
    }

    private static String paint(Outcome outcome) {
        Look look = new Look("", "", outcome);
        return "draw=" + colour(look.outline()) + ", fill=" + colour(look.fill());
    }

    private static String colour(Colour colour) {
        int rgb = colour.rgb();
        return "{rgb,255:red," + (rgb >> 16) + ";green," + ((rgb >> 8) & 0xFF) + ";blue," + (rgb & 0xFF) + "}";
    }

    private void vertex(GraphLayout.Vertex vertex) {
        Look look = vertex.look();
        Box box = vertex.box();
        String shape = look.isRectangle()
                ? at(new Point(box.left(), box.top())) + " rectangle " + at(new Point(box.right(), box.bottom()))
                : at(box.centre()) + " ellipse (" + length(box.width() / 2) + " and " + length(box.height() / 2) + ")";
        String outcome = Spelling.of(look.outcome());
        String value = look.value().equals("∞") ? "\\infty" : look.value();
        line("  \\path[" + outcome + "] " + shape + ";");
        line("  \\node[anchor=base, font=\\normalsize] (v" + vertex.index() + ") at "
                + at(box.centre().plus(0, -3)) + " {" + Tex.escape(look.state()) + "};");
        line("  \\node[anchor=base, font=\\scriptsize] at " + at(box.centre().plus(0, 13)) + " {$g = " + value + "$, "
                + outcome + "};");
    }

    private static String path(Route route) {
        StringBuilder path = new StringBuilder(at(route.first()));
        for (Route.Corner corner : route.corners()) {
            path.append(" -- " + at(corner.from()) + " .. controls " + at(corner.firstControl()) + " and "
                    + at(corner.secondControl()) + " .. " + at(corner.to()));
        }
        return path + " -- " + at(route.last());
    }

    private static String at(Point point) {
        return "(" + length(point.x()) + "," + length(-point.y()) + ")";
    }

    /** In centimetres, TikZ's own unit. */
    private static String length(double pixels) {
        return Svg.number(pixels * POINTS_IN_A_PIXEL * 2.54 / 72.27);
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
