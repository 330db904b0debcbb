package dev.grundy.render.picture;

import java.util.List;

/** Makes PNG files. A platform provides it; one that cannot throws a {@code Problem} that says what to do instead. */
public interface Rasters {
    /** A figure, painted on white paper. */
    byte[] png(Figure figure);

    /** A figure is painted finely enough for print, or as finely as so many pixels allow. */
    static double zoom(Figure figure, double mostPixels) {
        return Math.min(2, Math.sqrt(mostPixels / figure.width() / figure.height()));
    }

    /** An image with a pixel for each colour, given row by row from the top. */
    byte[] png(List<List<Colour>> rows);
}
