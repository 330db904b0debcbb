package dev.grundy.playground.play;

import dev.grundy.model.game.DigraphGame;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.render.scene.Sketch;
import dev.grundy.render.scene.Sketches;
import dev.grundy.report.Analysis;
import dev.grundy.report.Picture;
import dev.grundy.report.Scene;
import dev.grundy.run.picture.Scenes;
import dev.grundy.run.play.Match;
import dev.grundy.source.English;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One position as it lies before the player: its panels, and the ways to make a move on them. */
final class Table {
    /** A larger digraph would be a tangle. */
    private static final int MOST_VERTICES = 30;

    private final Map<Ruleset, HeapWays.Layout> layouts;

    /** Those of each part, as far as there is room for all of a part's. */
    private final List<List<Panel>> panels = new ArrayList<>();

    private final List<Panel> all = new ArrayList<>();
    private int spots;

    Table(Match match, Map<Ruleset, HeapWays.Layout> layouts) {
        this.layouts = layouts;
        List<Part> parts = match.position().parts();
        for (List<Picture.Panel> own : match.pictures()) {
            int first = all.size();
            if (first + own.size() > Scenes.MOST_PANELS) {
                break;
            }
            own.forEach(panel -> add(panel, parts.get(panels.size())));
            panels.add(List.copyOf(all.subList(first, all.size())));
        }
        int hidden = parts.size() - panels.size();
        if (hidden > 0 && !panels.isEmpty()) {
            Scene rest = new Scene.Words("and " + English.count(hidden, "more part"));
            put("", rest, rest::accept);
        }
    }

    /** Whether a move in a part, counted from 0, could be made on the table. */
    boolean shows(int part) {
        return part < panels.size()
                && panels.get(part).stream().anyMatch(panel -> !panel.spots().isEmpty());
    }

    List<Way> ways(Analysis.Choice choice) {
        if (!shows(choice.number() - 1)) {
            return List.of();
        }
        List<Panel> own = panels.get(choice.number() - 1);
        Panel first = own.get(0);
        List<Way> ways;
        if (own.size() == 1 && first.scene() instanceof Scene.Board board) {
            ways = BoardWays.of(choice, first, board);
        } else if (own.size() == 1 && first.scene() instanceof Scene.Graph graph) {
            ways = GraphWays.of(choice, first, graph);
        } else if (choice.from().state() instanceof Whole) {
            ways = HeapWays.ofHeap(choice, first, layoutOf(choice.from()));
        } else {
            ways = HeapWays.ofHeaps(choice, own);
        }
        return ways.stream().filter(Way::isPossible).distinct().toList();
    }

    /** What a move takes or changes. */
    List<Integer> marks(Analysis.Choice choice) {
        List<Way> ways = ways(choice);
        return ways.isEmpty() ? List.of() : ways.get(0).marks();
    }

    void write(JsonWriter json) {
        json.key("panels").objects(all, panel -> panel.write(json));
    }

    static void write(JsonWriter json, String key, List<Integer> spots) {
        json.key(key).array(spots, id -> json.number(id.longValue()));
    }

    private HeapWays.Layout layoutOf(Part part) {
        return layouts.getOrDefault(part.game(), HeapWays.Layout.PILE);
    }

    private void add(Picture.Panel panel, Part part) {
        Scene scene = panel.scene();
        if (part.game() instanceof DigraphGame digraph && digraph.vertices().size() <= MOST_VERTICES) {
            addDigraph(panel.label(), digraph, part.state());
        } else if (scene instanceof Scene.Heap heap && layoutOf(part) != HeapWays.Layout.PILE) {
            put(panel.label(), scene, sketches -> sketches.row(heap));
        } else if (scene instanceof Scene.Board board) {
            // The page sets the legend, and wraps it.
            put(
                    panel.label(),
                    scene,
                    new Scene.Board(board.rows(), board.columns(), board.squares(), board.corner(), "")::accept);
        } else {
            put(panel.label(), scene, scene::accept);
        }
    }

    private void addDigraph(String label, DigraphGame digraph, Value token) {
        Set<Scene.Edge> arrows = new LinkedHashSet<>();
        for (Value from : digraph.vertices()) {
            digraph.moves(
                    from, move -> arrows.add(new Scene.Edge(from, move.target().written())));
        }
        Set<Scene.Edge> edges = new LinkedHashSet<>(arrows);
        digraph.vertices().forEach(vertex -> edges.add(new Scene.Edge(vertex, vertex)));
        Scene.Graph graph = new Scene.Graph(List.copyOf(edges), List.copyOf(edges), false, token);
        put(label, graph, sketches -> sketches.graph(graph, arrows));
    }

    private void put(String label, Scene scene, Function<Sketches, Sketch> look) {
        Panel panel = new Panel(label, scene, look, spots);
        spots += panel.spots().size();
        all.add(panel);
    }
}
