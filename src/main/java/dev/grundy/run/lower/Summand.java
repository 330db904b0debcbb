package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.game.Placement;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;

/** One game at one state, which may depend on variables: a part of a sum, as {@link Placement} reads it. */
record Summand(Ruleset game, Operand state) {
    static Summand at(Ruleset game, List<Term> coordinates) {
        return new Summand(game, Operands.of(coordinates));
    }

    static List<Summand> of(Operand.Placed placed, Span span) {
        List<Summand> summands = new ArrayList<>();
        for (int i = 0; i < placed.games().size(); i++) {
            summands.addAll(of(placed.games().get(i), placed.states().get(i), span));
        }
        return summands;
    }

    /** How a state is read depends only on its brackets, so a value with the same brackets is read in its place. */
    static List<Summand> of(GameSum game, Operand written, Span span) {
        try {
            return match(Placement.read(game, likeness(written)), written, span);
        } catch (Problem perhapsNeverReached) {
            throw Operands.unfit(span);
        }
    }

    /** The numbers of the state, each of which may be a range. */
    List<Operand> coordinates(Span span) {
        List<Operand> coordinates = game.coordinateNames().size() == 1 ? List.of(state) : Operands.tuple(state);
        if (coordinates == null) {
            throw Operands.unfit(span);
        }
        return coordinates;
    }

    /** The same, where each must be a whole number. */
    List<Term> numbers(Span span) {
        return coordinates(span).stream()
                .map(number -> Operands.whole(number, span))
                .toList();
    }

    private static Value likeness(Operand operand) {
        if (operand instanceof Operand.Several several) {
            List<Value> items = several.items().stream().map(Summand::likeness).toList();
            return several.brackets() == Expr.Brackets.TUPLE
                    ? Tuple.of(items)
                    : several.brackets() == Expr.Brackets.LIST ? ListValue.of(items) : SetValue.EMPTY;
        }
        return operand instanceof Operand.Known known
                ? known.value()
                : operand instanceof Operand.Placed ? Position.EMPTY : Int.ZERO;
    }

    private static List<Summand> match(Entry entry, Operand written, Span span) {
        if (entry instanceof Part part) {
            return List.of(new Summand(part.game(), written));
        }
        if (written instanceof Operand.Placed placed && placed.isNormal()) {
            return of(placed, span);
        }
        List<Operand> items = Operands.items(written);
        if (items == null) {
            throw Operands.unfit(span);
        }
        List<Summand> summands = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            summands.addAll(match(entry.entries().get(i), items.get(i), span));
        }
        return summands;
    }
}
