package dev.grundy.jvm.awt;

import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Figure;
import dev.grundy.render.picture.Rasters;
import dev.grundy.source.Problem;
import java.util.List;
import java.util.function.Supplier;

/** Rasters by Java 2D. It names no class of AWT itself, so that it still loads where they are missing. */
public final class AwtRasters implements Rasters {
    @Override
    public byte[] png(Figure figure) {
        return withGraphics(() -> {
            PngCanvas canvas = new PngCanvas(figure);
            figure.paint(canvas);
            return canvas.finish();
        });
    }

    @Override
    public byte[] png(List<List<Colour>> rows) {
        return withGraphics(() -> Images.png(rows));
    }

    private static byte[] withGraphics(Supplier<byte[]> painting) {
        try {
            return painting.get();
        } catch (UnsatisfiedLinkError | NoClassDefFoundError missing) {
            throw Problem.error("this picture needs Java's graphics, which are not installed")
                    .help("install a full JDK, or write a scatter plot or a small heat map to a `.svg` file");
        }
    }
}
