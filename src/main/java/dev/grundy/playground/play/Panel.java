package dev.grundy.playground.play;

import dev.grundy.method.Sentence;
import dev.grundy.render.Labels;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Canvas;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Path;
import dev.grundy.render.picture.Pen;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Type;
import dev.grundy.render.scene.Sketch;
import dev.grundy.render.scene.Sketches;
import dev.grundy.render.scene.Spot;
import dev.grundy.report.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One scene as the page draws it, with a number for each spot. Lengths are in tenths, so that all are integers. */
final class Panel implements Canvas {
    /** The page has a light and a dark colour for each name. */
    private static final Map<Colour, String> COLOURS = Map.of(
            Colour.PAPER, "paper",
            Colour.GREY, "grey",
            Colour.MID_GREY, "grey",
            Colour.PALE_GREY, "pale-grey",
            Colour.BLUE, "blue",
            Colour.PALE_BLUE, "pale-blue",
            Colour.ORANGE, "orange",
            Colour.PALE_ORANGE, "pale-orange",
            Colour.GREEN, "green",
            Colour.VERMILION, "red");

    /** Room for the rings round the outer spots. */
    private static final double MARGIN = 3;

    /** In pixels. A board that would be taller is made smaller, as long as a finger can still hit its spots. */
    private static final double TALLEST = 440;

    /** How much larger than in a picture text may be, however large the pieces are. */
    private static final double TEXT_ZOOM = 1.3;

    private record Place(int id, String name, Path outline) {}

    private final String label;
    private final Scene scene;
    private final Sketch sketch;
    private final double zoom;
    private final double leastZoom;
    private final Map<Spot, Place> places = new LinkedHashMap<>();
    private final List<Consumer<JsonWriter>> shapes = new ArrayList<>();

    /** The colour of the latest shape, on which any text that follows may lie. */
    private @Nullable Colour ground;

    /** Its spots are numbered from {@code firstId}. */
    Panel(String label, Scene scene, Function<Sketches, Sketch> look, int firstId) {
        this.label = label;
        this.scene = scene;
        this.sketch = look.apply(new Sketches(
                (spot, name, outline) -> places.put(spot, new Place(firstId + places.size(), name, outline))));
        boolean isHeap = scene instanceof Scene.Heap;
        this.leastZoom = isHeap ? 1.9 : 1;
        this.zoom = Math.max(leastZoom, Math.min(isHeap ? 2.5 : 1.8, TALLEST / sketch.height()));
        if (!(scene instanceof Scene.Words)) {
            sketch.painter().accept(this, new Point(MARGIN, MARGIN));
        }
    }

    Scene scene() {
        return scene;
    }

    Set<Spot> spots() {
        return places.keySet();
    }

    /** Negative if the scene has no such spot. */
    int idOf(Spot spot) {
        Place place = places.get(spot);
        return place == null ? -1 : place.id;
    }

    void write(JsonWriter json) {
        json.key("label").text(label);
        if (scene instanceof Scene.Words words) {
            json.key("words").text(words.text());
            return;
        }
        json.key("legend").text(scene instanceof Scene.Board board ? board.legend() : "");
        double width = sketch.width() + 2 * MARGIN;
        json.key("width").number(tenths(width));
        json.key("height").number(tenths(sketch.height() + 2 * MARGIN));
        json.key("widest").number(Math.round(width * zoom));
        json.key("narrowest").number(Math.round(width * leastZoom));
        json.key("shapes").objects(shapes, shape -> shape.accept(json));
        json.key("spots").objects(places.values(), place -> {
            json.key("id").number(place.id);
            json.key("name").text(label.isEmpty() ? place.name : label + ", " + place.name);
            json.key("path").text(course(place.outline));
            json.key("isLine").truth(!place.outline.closed());
        });
    }

    @Override
    public void shape(Path path, @Nullable Colour fill, @Nullable Pen pen) {
        ground = fill;
        shapes.add(json -> {
            json.key("path").text(course(path));
            if (fill != null) {
                json.key("fill").text(nameOf(fill));
            }
            if (pen != null) {
                json.key("stroke").text(nameOf(pen.colour()));
                json.key("thickness").number(tenths(pen.width()));
            }
        });
    }

    @Override
    public void text(Point at, Sentence text, Type type) {
        // Orange is light in the dark too, where ink is not dark.
        String colour = Colour.ORANGE.equals(ground) ? "on-orange" : nameOf(type.colour());
        ground = null;
        shapes.add(json -> {
            json.key("text").text(Labels.visible(text.toString()));
            json.key("x").number(tenths(at.x()));
            json.key("y").number(tenths(at.y()));
            json.key("size").number(tenths(type.size() * Math.min(1, TEXT_ZOOM / zoom)));
            json.key("fill").text(colour);
            json.key("bold").truth(type.bold());
        });
    }

    @Override
    public void dots(List<Run> runs, double size, boolean square, Colour colour) {
        throw new UnsupportedOperationException("only a plot has dots");
    }

    @Override
    public void tiles(Box box, List<List<Colour>> rows) {
        throw new UnsupportedOperationException("only a plot has tiles");
    }

    private static String nameOf(Colour colour) {
        return COLOURS.getOrDefault(colour, "ink");
    }

    private static String course(Path path) {
        StringBuilder course = new StringBuilder("M").append(pair(path.start()));
        for (Path.Segment segment : path.segments()) {
            course.append(segment.isStraight() ? 'L' : 'C');
            segment.controls().forEach(control -> course.append(pair(control)).append(' '));
            course.append(pair(segment.to()));
        }
        return course.append(path.closed() ? "Z" : "").toString();
    }

    private static String pair(Point point) {
        return tenths(point.x()) + " " + tenths(point.y());
    }

    private static int tenths(double length) {
        return (int) Math.round(10 * length);
    }
}
