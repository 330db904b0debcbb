package dev.grundy.render.picture;

import dev.grundy.render.Labels;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an SVG file through the JDK's XML writer, which escapes all text. */
public final class Svg {
    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    private interface Output {
        void write() throws XMLStreamException;
    }

    /** Starts a picture on white paper. */
    public Svg(double width, double height, String title) {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        start("svg").set("xmlns", "http://www.w3.org/2000/svg").set("xmlns:xlink", "http://www.w3.org/1999/xlink");
        set("width", width).set("height", height).set("viewBox", "0 0 " + number(width) + " " + number(height));
        set("font-family", "Helvetica, Arial, sans-serif").set("role", "img");
        start("title").end(title);
        rect(new Box(0, 0, width, height)).set("fill", Colour.PAPER).end();
    }

    /** A length to two places, written alike in every locale. */
    public static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String pair(Point point) {
        return number(point.x()) + " " + number(point.y());
    }

    /** Opens an element, on a line of its own. Its attributes are set next. */
    public Svg start(String element) {
        return run(() -> {
            xml.flush();
            xml.writeCharacters(text.getBuffer().isEmpty() ? "" : "\n");
            xml.writeStartElement(element);
        });
    }

    public Svg rect(Box box) {
        return start("rect").place(box);
    }

    public Svg place(Box box) {
        return set("x", box.left())
                .set("y", box.top())
                .set("width", box.width())
                .set("height", box.height());
    }

    /** Opens a path that is drawn as a line. */
    public Svg stroke(String path, Colour colour, double width) {
        return start("path")
                .set("d", path)
                .set("fill", "none")
                .set("stroke", colour)
                .set("stroke-width", width);
    }

    /** Opens a text, which {@link #end(String)} then gives. */
    public Svg text(Point at, Type type) {
        start("text").set("x", at.x()).set("y", at.y() + type.drop()).set("font-size", type.size());
        set("text-anchor", type.anchor().name().toLowerCase(Locale.ROOT)).set("fill", type.colour());
        return type.bold() ? set("font-weight", "bold") : this;
    }

    public Svg set(String attribute, String value) {
        return run(() -> xml.writeAttribute(attribute, value));
    }

    public Svg set(String attribute, double value) {
        return set(attribute, number(value));
    }

    public Svg set(String attribute, Colour colour) {
        return set(attribute, colour.hex());
    }

    public void end() {
        run(xml::writeEndElement);
    }

    public void end(String content) {
        if (content.contains("  ")) {
            set("xml:space", "preserve");
        }
        run(() -> xml.writeCharacters(Labels.visible(content))).end();
    }

    public String finish() {
        run(() -> {
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        });
        return text + "\n";
    }

    private Svg run(Output output) {
        try {
            output.write();
            return this;
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }
}
