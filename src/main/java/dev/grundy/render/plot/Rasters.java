package dev.grundy.render.plot;

import dev.grundy.render.picture.Colour;
import java.util.List;

/** Makes PNG files. A platform provides it; one that cannot throws a {@code Problem} that says what to do instead. */
public interface Rasters {
    /** A chart, painted on white paper. */
    byte[] png(Chart chart);

    /** An image with a pixel for each colour, given row by row from the top. */
    byte[] png(List<List<Colour>> rows);
}
