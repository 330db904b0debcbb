package dev.grundy.browser;

import dev.grundy.method.Sentence;
import dev.grundy.render.Labels;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Canvas;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Figure;
import dev.grundy.render.picture.Path;
import dev.grundy.render.picture.Pen;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Rasters;
import dev.grundy.render.picture.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rasters by the browser's canvas. */
record HostRasters(Host host) implements Rasters {
    /** Safari makes no larger canvas. */
    private static final double MOST_PIXELS = 16e6;

    @Override
    public byte[] png(Figure figure) {
        double zoom = Rasters.zoom(figure, MOST_PIXELS);
        Surface surface = host.surface((int) (zoom * figure.width()), (int) (zoom * figure.height()));
        surface.scale(zoom, zoom);
        surface.setMiterLimit(4);
        surface.setImageSmoothingEnabled(false);
        Canvas canvas = new Painter(surface);
        canvas.fill(new Box(0, 0, figure.width(), figure.height()), Colour.PAPER);
        figure.paint(canvas);
        return host.png(surface).copyToJavaArray();
    }

    @Override
    public byte[] png(List<List<Colour>> rows) {
        return host.png(image(rows)).copyToJavaArray();
    }

    private Surface image(List<List<Colour>> rows) {
        return host.image(
                rows.get(0).size(),
                rows.stream().flatMap(List::stream).mapToInt(Colour::rgb).toArray());
    }

    private final class Painter implements Canvas {
        private final Surface surface;

        Painter(Surface surface) {
            this.surface = surface;
        }

        @Override
        public void shape(Path path, @Nullable Colour fill, @Nullable Pen pen) {
            surface.beginPath();
            surface.moveTo(path.start().x(), path.start().y());
            for (Path.Segment segment : path.segments()) {
                Point to = segment.to();
                if (segment.isStraight()) {
                    surface.lineTo(to.x(), to.y());
                } else {
                    Point first = segment.controls().get(0);
                    Point second = segment.controls().get(1);
                    surface.bezierCurveTo(first.x(), first.y(), second.x(), second.y(), to.x(), to.y());
                }
            }
            if (path.closed()) {
                surface.closePath();
            }
            if (fill != null) {
                surface.setFillStyle(fill.hex());
                surface.fill();
            }
            if (pen != null) {
                surface.setStrokeStyle(pen.colour().hex());
                surface.setLineWidth(pen.width());
                surface.setLineDash(pen.dashed() ? new double[] {Pen.DASH, Pen.GAP} : new double[0]);
                surface.stroke();
            }
        }

        @Override
        public void dots(List<Run> runs, double size, boolean square, Colour colour) {
            surface.setFillStyle(colour.hex());
            for (Run run : runs) {
                Point corner = run.from().plus(-size / 2, -size / 2);
                surface.beginPath();
                surface.roundRect(corner.x(), corner.y(), run.length() + size, size, square ? 0 : size / 2);
                surface.fill();
            }
        }

        @Override
        public void tiles(Box box, List<List<Colour>> rows) {
            surface.drawImage(image(rows).getCanvas(), box.left(), box.top(), box.width(), box.height());
        }

        @Override
        public void text(Point at, Sentence text, Type type) {
            surface.save();
            surface.translate(at.x(), at.y());
            surface.rotate(type.upright() ? -Math.PI / 2 : 0);
            surface.setFont((type.bold() ? "bold " : "") + type.size() + "px sans-serif");
            surface.setTextAlign(
                    switch (type.anchor()) {
                        case START -> "left";
                        case MIDDLE -> "center";
                        case END -> "right";
                    });
            surface.setFillStyle(type.colour().hex());
            surface.fillText(Labels.visible(text.toString()), 0, type.drop());
            surface.restore();
        }
    }
}
