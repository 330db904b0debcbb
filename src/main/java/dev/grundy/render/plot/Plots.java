package dev.grundy.render.plot;

import dev.grundy.render.Page;
import dev.grundy.render.picture.Svg;
import dev.grundy.report.Plot;

/** Plots in each format. */
public final class Plots {
    private Plots() {}

    public static void text(Plot plot, Page page) {
        page.title(plot.table().title());
        if (plot.isScatter()) {
            new ScatterText(plot, page).write();
        } else {
            new HeatMapText(plot, page).write();
        }
    }

    public static String svg(Plot plot, Rasters rasters) {
        Chart chart = Chart.of(plot);
        Svg svg = new Svg(chart.width(), chart.height(), plot.table().title());
        chart.paint(new SvgCanvas(svg, rasters));
        return svg.finish();
    }
}
