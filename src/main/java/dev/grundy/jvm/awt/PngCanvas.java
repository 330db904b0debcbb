package dev.grundy.jvm.awt;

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
import dev.grundy.source.Problem;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints with Java 2D, finely enough for print. */
final class PngCanvas implements Canvas {

    /** A very large figure is painted less finely, so that its image fits in memory. */
    private static final double MOST_PIXELS = 32e6;

    private final BufferedImage image;
    private final Graphics2D graphics;

    PngCanvas(Figure figure) {
        int width = figure.width();
        int height = figure.height();
        double zoom = Rasters.zoom(figure, MOST_PIXELS);
        image = Images.blank((int) (zoom * width), (int) (zoom * height));
        graphics = image.createGraphics();
        graphics.scale(zoom, zoom);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        requireFont();
        fill(new Box(0, 0, width, height), Colour.PAPER);
    }

    /** Without fonts, each version of Java fails in a way of its own, and only once text is measured. */
    private void requireFont() {
        try {
            graphics.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, 12)).stringWidth("0");
        } catch (RuntimeException | InternalError | LinkageError e) {
            throw Problem.error("a PNG needs a font for its labels, and Java finds none on this machine")
                    .help("write to a `.svg` file, which needs none, or install fontconfig and a font such as DejaVu");
        }
    }

    byte[] finish() {
        graphics.dispose();
        return Images.png(image);
    }

    @Override
    public void shape(Path path, @Nullable Colour fill, @Nullable Pen pen) {
        Path2D course = new Path2D.Double();
        course.moveTo(path.start().x(), path.start().y());
        for (Path.Segment segment : path.segments()) {
            Point to = segment.to();
            if (segment.isStraight()) {
                course.lineTo(to.x(), to.y());
            } else {
                Point first = segment.controls().get(0);
                Point second = segment.controls().get(1);
                course.curveTo(first.x(), first.y(), second.x(), second.y(), to.x(), to.y());
            }
        }
        if (path.closed()) {
            course.closePath();
        }
        if (fill != null) {
            use(fill);
            graphics.fill(course);
        }
        if (pen != null) {
            use(pen.colour());
            float[] dashes = pen.dashed() ? new float[] {(float) Pen.DASH, (float) Pen.GAP} : null;
            graphics.setStroke(
                    new BasicStroke((float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, dashes, 0));
            graphics.draw(course);
        }
    }

    @Override
    public void dots(List<Run> runs, double size, boolean square, Colour colour) {
        use(colour);
        double arc = square ? 0 : size;
        for (Run run : runs) {
            Point corner = run.from().plus(-size / 2, -size / 2);
            graphics.fill(new RoundRectangle2D.Double(corner.x(), corner.y(), run.length() + size, size, arc, arc));
        }
    }

    @Override
    public void tiles(Box box, List<List<Colour>> rows) {
        AffineTransform place = AffineTransform.getTranslateInstance(box.left(), box.top());
        place.scale(box.width() / rows.get(0).size(), box.height() / rows.size());
        graphics.drawImage(Images.of(rows), place, null);
    }

    @Override
    public void text(Point at, Sentence text, Type type) {
        String visible = Labels.visible(text.toString());
        Font font = new Font(Font.SANS_SERIF, type.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) type.size());
        double width =
                font.getStringBounds(visible, graphics.getFontRenderContext()).getWidth();
        double before = switch (type.anchor()) {
            case START -> 0;
            case MIDDLE -> width / 2;
            case END -> width;
        };
        use(type.colour());
        graphics.setFont(font);
        AffineTransform level = graphics.getTransform();
        if (type.upright()) {
            graphics.rotate(-Math.PI / 2, at.x(), at.y());
        }
        graphics.drawString(visible, (float) (at.x() - before), (float) (at.y() + type.drop()));
        graphics.setTransform(level);
    }

    private void use(Colour colour) {
        graphics.setColor(new Color(colour.rgb()));
    }
}
