package dev.grundy.render.plot;

import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Type;
import dev.grundy.source.English;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;

/** What surrounds the area of a plot: its title, its axes and its legend. */
record Frame(Box area) {
    static final Type LABEL = Type.of(12, Type.Anchor.START);
    static final double TOP = 48;

    /** The room below the area, for an axis and the legend. */
    static final double BOTTOM = 86;

    private static final Type BELOW = Type.of(12, Type.Anchor.MIDDLE);
    private static final Type BESIDE = Type.of(12, Type.Anchor.END);
    private static final Type NAME = Type.of(13, Type.Anchor.MIDDLE);
    private static final double TICK = 5;

    /** An entry of the legend. The sample paints itself around a point. */
    record Key(String meaning, Consumer<Point> sample) {}

    /** A frame with room on its left for the labels of that scale. */
    static Frame beside(Scale up, double width, double height) {
        return new Frame(new Box(margin(up), TOP, width, height));
    }

    private static double margin(Scale up) {
        return Math.ceil(Math.max(56, labelWidth(up) + 46));
    }

    static double labelWidth(Scale scale) {
        return LABEL.width(Scale.label(scale.last()));
    }

    /** A title that is too long for the width is set smaller, and then cut. */
    void title(Canvas canvas, String title, int width) {
        String text = English.shorten(title, 110);
        double fit = (width - 24) / Type.of(1, Type.Anchor.MIDDLE).inBold().width(text);
        canvas.text(
                new Point(width / 2.0, TOP / 2),
                text,
                Type.of(Math.min(15, fit), Type.Anchor.MIDDLE).inBold());
    }

    void across(Canvas canvas, Scale scale, LongToDoubleFunction x) {
        double y = area.bottom();
        canvas.line(new Point(area.left() - 0.5, y), new Point(area.right(), y), Colour.INK, 1);
        for (long tick : scale.ticks((int) Math.min(21, area.width() / (labelWidth(scale) + 18)))) {
            Point at = new Point(x.applyAsDouble(tick), y);
            canvas.line(at, at.plus(0, TICK), Colour.INK, 1);
            canvas.text(at.plus(0, 16), Scale.label(tick), BELOW);
        }
        canvas.text(new Point(area.centre().x(), y + 38), scale.name(), NAME);
    }

    void up(Canvas canvas, Scale scale, List<Long> ticks, LongToDoubleFunction y) {
        canvas.line(new Point(area.left(), area.top()), new Point(area.left(), area.bottom()), Colour.INK, 1);
        ticks.forEach(tick -> tickAt(canvas, y.applyAsDouble(tick), Scale.label(tick)));
        Point middle = new Point(area.left() - margin(scale) + 16, area.centre().y());
        if (scale.name().length() > 2) {
            canvas.upright(middle, scale.name(), NAME);
        } else {
            canvas.text(middle, scale.name(), NAME);
        }
    }

    void tickAt(Canvas canvas, double y, String label) {
        Point at = new Point(area.left(), y);
        canvas.line(at, at.plus(-TICK, 0), Colour.INK, 1);
        canvas.text(at.plus(-TICK - 4, 0), label, BESIDE);
    }

    void legend(Canvas canvas, List<Key> keys, int width) {
        double length = keys.stream().mapToDouble(Frame::room).sum();
        Point at = new Point((width - length) / 2 + 16, area.bottom() + 64);
        for (Key key : keys) {
            key.sample.accept(at);
            canvas.text(at.plus(13, 0), key.meaning, LABEL);
            at = at.plus(room(key), 0);
        }
    }

    /** A line below the legend, which needs 20 pixels more. */
    void note(Canvas canvas, String note, int width) {
        canvas.text(new Point(width / 2.0, area.bottom() + 87), note, BELOW.in(Colour.GREY));
    }

    private static double room(Key key) {
        return LABEL.width(key.meaning) + 34;
    }
}
