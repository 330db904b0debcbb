package dev.grundy.playground.play;

import dev.grundy.model.game.DigraphGame;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.scene.Spot;
import dev.grundy.report.Analysis;
import dev.grundy.report.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which vertex or edge makes a move. */
final class GraphWays {
    private GraphWays() {}

    static List<Way> of(Analysis.Choice choice, Panel panel, Scene.Graph graph) {
        if (!(choice.move().target() instanceof Part after)) {
            return List.of();
        }
        if (graph.token() != null) {
            Value vertex =
                    !(after.game() instanceof DigraphGame) && after.state() instanceof Tuple pair && pair.size() == 2
                            ? pair.get(1)
                            : after.state();
            return List.of(Way.in(panel, List.of(new Spot.Vertex(vertex)), List.of()));
        }
        List<Spot> gone = gone(panel, after.state());
        Gesture named = Gestures.of(choice);
        if (!((named != null ? named : Gestures.ofChange(choice)) instanceof Gesture.Touch touch)) {
            return List.of();
        }
        if (touch.kind() == Gesture.Touch.Kind.NAME) {
            return List.of(Way.in(panel, List.of(new Spot.Vertex(touch.places().get(0))), gone));
        }
        Set<Value> ends = new HashSet<>(touch.places());
        return panel.spots().stream()
                .filter(spot -> spot instanceof Spot.Edge edge && edge.ends().equals(ends))
                .map(edge -> Way.in(panel, List.of(edge), gone))
                .toList();
    }

    /** The vertices and edges of which a state has nothing left. */
    private static List<Spot> gone(Panel panel, Value state) {
        Set<Set<Value>> edges = new HashSet<>();
        Set<Value> vertices = new HashSet<>();
        for (Value edge : state instanceof Stored items ? items.list() : List.<Value>of()) {
            if (edge instanceof Stored ends) {
                edges.add(new HashSet<>(ends.list()));
                vertices.addAll(ends.list());
            }
        }
        return panel.spots().stream()
                .filter(spot -> spot instanceof Spot.Edge edge
                        ? !edges.contains(edge.ends())
                        : spot instanceof Spot.Vertex vertex && !vertices.contains(vertex.vertex()))
                .toList();
    }
}
