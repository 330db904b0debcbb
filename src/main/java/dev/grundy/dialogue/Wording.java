package dev.grundy.dialogue;

import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.MoveText;
import dev.grundy.render.Style;
import dev.grundy.report.Analysis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How moves are worded for a player who sees the position. */
public final class Wording {
    private static final int LONGEST_STATE = 24;

    private Wording() {}

    /** Each move of a list, with the state that it leaves unless its words are clear without. */
    public static List<String> listed(List<Analysis.Choice> moves, Position position, Style style) {
        List<String> actions = moves.stream()
                .map(choice -> MoveText.action(choice, isSum(position)))
                .toList();
        Map<String, Integer> uses = new HashMap<>();
        actions.forEach(action -> uses.merge(action, 1, Integer::sum));
        List<String> lines = new ArrayList<>();
        for (Analysis.Choice choice : moves) {
            String action = actions.get(lines.size());
            if (pointsIntoPicture(choice) && (isEdge(choice) || uses.getOrDefault(action, 0) == 1)) {
                lines.add(action);
            } else {
                String left = MoveText.after(choice);
                String state = left.length() <= LONGEST_STATE ? left : MoveText.target(choice);
                lines.add(action + " " + style.arrow() + " " + state);
            }
        }
        return lines;
    }

    /** One move, within a sentence. */
    static String told(Analysis.Choice choice, Position before, Style style) {
        boolean inSum = isSum(before);
        if (pointsIntoPicture(choice)) {
            return MoveText.action(choice, inSum);
        }
        return MoveText.of(choice, inSum, style).replaceFirst("^move: ", "")
                + (inSum && !Placement.isLong(choice.after().entry()) ? ", leaving " + MoveText.after(choice) : "");
    }

    /** Words that point into the picture need no state beside them. */
    public static boolean pointsIntoPicture(Analysis.Choice choice) {
        Motif.Manner manner = choice.manner();
        return manner != null
                && Gestures.of(choice) != null
                && manner.motif() != Motif.NONE
                && manner.motif() != Motif.TOKEN;
    }

    /** Two edges between the same vertices are as good as each other. */
    public static boolean isEdge(Analysis.Choice choice) {
        return Gestures.of(choice) instanceof Gesture.Touch touch && touch.kind() == Gesture.Touch.Kind.EDGE;
    }

    static boolean isSum(Position position) {
        return !(position.entry() instanceof Part);
    }
}
