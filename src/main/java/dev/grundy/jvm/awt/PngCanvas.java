package dev.grundy.jvm.awt;

import dev.grundy.render.Labels;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Type;
import dev.grundy.render.plot.Canvas;
import dev.grundy.source.Problem;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints with Java 2D, finely enough for print. */
final class PngCanvas implements Canvas {
    private static final int ZOOM = 2;

    private final BufferedImage image;
    private final Graphics2D graphics;

    PngCanvas(int width, int height) {
        image = Images.blank(ZOOM * width, ZOOM * height);
        graphics = image.createGraphics();
        graphics.scale(ZOOM, ZOOM);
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
    public void fill(Box box, Colour colour) {
        use(colour);
        graphics.fill(new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height()));
    }

    @Override
    public void line(Point from, Point to, Colour colour, double width) {
        use(colour);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        graphics.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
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
    public void text(Point at, String text, Type type) {
        String visible = Labels.visible(text);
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
        graphics.drawString(visible, (float) (at.x() - before), (float) (at.y() + type.drop()));
    }

    @Override
    public void upright(Point at, String text, Type type) {
        AffineTransform level = graphics.getTransform();
        graphics.rotate(-Math.PI / 2, at.x(), at.y());
        text(at, text, type);
        graphics.setTransform(level);
    }

    private void use(Colour colour) {
        graphics.setColor(new Color(colour.rgb()));
    }
}
