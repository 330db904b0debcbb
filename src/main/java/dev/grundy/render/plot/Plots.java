package dev.grundy.render.plot;

import dev.grundy.render.Page;
import dev.grundy.render.picture.Svg;
import dev.grundy.report.Plot;
import dev.grundy.source.Problem;
import java.util.function.Supplier;

/** Plots in each format. */
public final class Plots {
    private Plots() {}

    public static void text(Plot plot, Page page) {
        page.wrap(plot.table().title(), 4, page.style()::bold);
        if (plot.isScatter()) {
            new ScatterText(plot, page).write();
        } else {
            new HeatMapText(plot, page).write();
        }
    }

    public static String svg(Plot plot) {
        return withGraphics(() -> {
            Chart chart = chart(plot);
            Svg svg = new Svg(chart.width(), chart.height(), plot.table().title());
            chart.paint(new SvgCanvas(svg));
            return svg.finish();
        });
    }

    public static byte[] png(Plot plot) {
        return withGraphics(() -> {
            Chart chart = chart(plot);
            PngCanvas canvas = new PngCanvas(chart.width(), chart.height());
            chart.paint(canvas);
            return canvas.finish();
        });
    }

    private static Chart chart(Plot plot) {
        return plot.isScatter() ? new Scatter(plot) : new HeatMap(plot);
    }

    private static <T> T withGraphics(Supplier<T> painting) {
        try {
            return painting.get();
        } catch (UnsatisfiedLinkError | NoClassDefFoundError missing) {
            throw Problem.error("this picture needs Java's graphics, which are not installed")
                    .help("install a full JDK, or write a scatter plot or a small heat map to a `.svg` file");
        }
    }
}
