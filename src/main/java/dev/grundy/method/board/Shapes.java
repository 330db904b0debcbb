package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which states of a game are worth trying as boards. Only speed depends on it. */
final class Shapes {
    /** A list of larger numbers is mostly a list of heaps, for which the compiled rules are better. */
    private static final Int LARGEST_CELL = Int.of(2);

    private static final long TICKS_TO_LOOK = 1 << 17;

    private final RuleGame game;
    private final Budget budget;

    /** Null until a list has been seen that has a move. */
    private @Nullable Boolean listsAreSets;

    /** Play makes heaps small, and they are heaps still. */
    private int longestOfHeaps = 1;

    Shapes(RuleGame game, Budget budget) {
        this.game = game;
        this.budget = budget;
    }

    boolean isBoard(Value state) {
        if (state instanceof Tuple coordinates) {
            for (int i = 0; i < coordinates.size(); i++) {
                if (isBoard(coordinates.get(i))) {
                    return true;
                }
            }
        }
        if (state instanceof ListValue list) {
            boolean isCells = list.size() > longestOfHeaps
                    && (list.list().stream().noneMatch(Shapes::isHeap) || game.listRules() == null || isSet(list));
            longestOfHeaps = isCells ? longestOfHeaps : Math.max(longestOfHeaps, list.size());
            return isCells;
        }
        return state instanceof SetValue || (state instanceof Str text && text.length() > 1);
    }

    private static boolean isHeap(Value item) {
        return item instanceof Whole n && Arithmetic.compare(n, LARGEST_CELL) > 0;
    }

    /** Whether a list stands for a set: its items differ, and a move only drops some or only adds some. */
    private boolean isSet(ListValue list) {
        if (Boolean.FALSE.equals(listsAreSets) || Set.copyOf(list.list()).size() < list.size()) {
            return false;
        }
        if (listsAreSets == null) {
            List<Move> moves = movesOf(list);
            if (moves != null && moves.isEmpty()) {
                return false;
            }
            listsAreSets = moves != null && moves.stream().allMatch(move -> onlyDropsOrAdds(list, move));
        }
        return listsAreSets;
    }

    /** Null if they take long to list, or a rule fails. The search that asked will meet that failure again. */
    private @Nullable List<Move> movesOf(ListValue list) {
        try {
            return budget.within(TICKS_TO_LOOK, () -> {
                List<Move> moves = new ArrayList<>();
                game.moves(list, moves::add);
                return moves;
            });
        } catch (Problem problem) {
            return null;
        }
    }

    private static boolean onlyDropsOrAdds(ListValue list, Move move) {
        return move.target() instanceof Part part
                && part.state() instanceof ListValue option
                && (isPartOf(option, list) || isPartOf(list, option));
    }

    private static boolean isPartOf(ListValue part, ListValue whole) {
        return part.size() < whole.size() && Set.copyOf(whole.list()).containsAll(part.list());
    }
}
