package dev.grundy.render.plot;

import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Type;
import java.util.List;

/** What a plot is painted on. */
public interface Canvas {
    /** A dot, or a level row of dots that touch, which is {@code length} long between the outer centres. */
    record Run(Point from, double length) {}

    void fill(Box box, Colour colour);

    void line(Point from, Point to, Colour colour, double width);

    void dots(List<Run> runs, double size, boolean square, Colour colour);

    /** Fills a box with equal tiles, given row by row from the top. */
    void tiles(Box box, List<List<Colour>> rows);

    void text(Point at, String text, Type type);

    /** Text that reads upwards. */
    void upright(Point at, String text, Type type);
}
