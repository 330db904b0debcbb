package dev.grundy.render.plot;

/** A plot that is laid out, and ready to be painted. */
sealed interface Chart permits Scatter, HeatMap {
    int width();

    int height();

    void paint(Canvas canvas);
}
