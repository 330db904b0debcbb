package dev.grundy.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A file that a command has written, and the ways to read it back. */
record Written(Path path) {
    /** Names that mean something in one format or another. */
    static final List<String> AWKWARD =
            List.of("<script>", "a\"b", "50%_&", "\\input{x}", "a|b", "=1+1", "*x* `y` &amp; \\N", "[z]--$#~^");

    /** Runs a script in the folder. Its last statement is sent to the file. */
    static Written by(String script, Path folder, String name) throws IOException {
        run(script + " to \"" + name + "\"", folder).ok();
        return new Written(folder.resolve(name));
    }

    static Run run(String script, Path folder) throws IOException {
        return Run.of(Files.writeString(folder.resolve("test.game"), script).toString());
    }

    /** A digraph that is a path through the awkward names. */
    static String awkwardPath() {
        return AWKWARD.stream()
                .map(name -> '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .collect(Collectors.joining(" -> ", "digraph { ", " }"));
    }

    String text() throws IOException {
        return Files.readString(path);
    }

    Element svg() throws IOException {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(path.toFile())
                    .getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw new AssertionError(e);
        }
    }

    static List<Element> all(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagNameNS("http://www.w3.org/2000/svg", tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    static List<String> texts(Element parent) {
        return all(parent, "text").stream().map(Element::getTextContent).toList();
    }

    Map<?, ?> json() throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(text())) {
            parser.nextToken();
            return (Map<?, ?>) read(parser);
        }
    }

    /** Maps and lists, with the text of each number, string, boolean or null. */
    private static Object read(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(key, read(parser));
            }
            return fields;
        }
        return parser.getText();
    }
}
