package dev.grundy.render.plot;

import dev.grundy.report.Plot;

/** A plot that is laid out, and ready to be painted. */
public sealed interface Chart permits Scatter, HeatMap {
    static Chart of(Plot plot) {
        return plot.isScatter() ? new Scatter(plot) : new HeatMap(plot);
    }

    int width();

    int height();

    void paint(Canvas canvas);
}
