package dev.grundy.method.proof;

import dev.grundy.method.Period;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What a proved formula says about states that are too large to search. Smaller ones never wake the prover. */
public final class FormulaTheory implements Theory {
    /** Makes the move that leaves a state; null if the rules would have to be run to know what it is called. */
    public interface Naming {
        @Nullable
        Move move(Value from, Value to);
    }

    private static final int LARGEST_TABLE = 1 << 27;
    private static final int SLOW_TABLE = 1 << 16;
    private static final int MOST_LISTED = 1 << 20;

    private final Ruleset game;
    private final Naming naming;
    private final Questions questions;
    private final BooleanSupplier hasQuickTable;

    /**
     * Makes the theory.
     *
     * @param hasQuickTable whether a table of heaps takes only a few steps for each
     */
    public FormulaTheory(Ruleset game, Naming naming, Questions questions, BooleanSupplier hasQuickTable) {
        this.game = game;
        this.naming = naming;
        this.questions = questions;
        this.hasQuickTable = hasQuickTable;
    }

    @Override
    public @Nullable BigInteger value(Value state) {
        return apply(state, false, Formula.Kind.VALUES);
    }

    @Override
    public String reason(Value state) {
        Finding.Proved proved = large(state) == null ? null : formulas(false).known(Formula.Kind.VALUES);
        return proved == null ? "" : because(proved);
    }

    @Override
    public @Nullable Boolean isPPosition(Value state) {
        BigInteger outcome = value(state) != null ? null : apply(state, false, Formula.Kind.OUTCOMES);
        return outcome == null ? null : outcome.signum() == 0;
    }

    @Override
    public String outcomeReason() {
        Finding.Proved proved = formulas(false).known(Formula.Kind.OUTCOMES);
        return proved == null ? "" : because(proved);
    }

    private String because(Finding.Proved proved) {
        return English.shorten(formulas(false).spell(proved.formula()), 200) + ", by " + proved.method();
    }

    @Override
    public @Nullable BigInteger misereValue(List<Value> states) {
        return states.size() == 1 ? apply(states.get(0), true, Formula.Kind.VALUES) : null;
    }

    @Override
    public @Nullable List<Move> misereCandidates(List<Value> states, int index) {
        return states.size() == 1 ? movesTo(states.get(0), true, BigInteger.ZERO) : null;
    }

    @Override
    public @Nullable Listing<Move> movesTo(Value state, BigInteger value, int most) {
        List<Move> moves = movesTo(state, false, value);
        return moves == null ? null : Listing.of(moves, most);
    }

    private @Nullable List<Move> movesTo(Value state, boolean misere, BigInteger value) {
        List<BigInteger> from = crowded(state);
        Formula formula = from == null ? null : proved(misere, Formula.Kind.VALUES);
        if (from != null && formula == null && value.signum() == 0) {
            formula = proved(misere, Formula.Kind.OUTCOMES);
        }
        List<List<BigInteger>> options = from == null || formula == null
                ? null
                : new MoveFinder(formulas(misere), questions.budget()).optionsWith(from, formula, value);
        if (options == null) {
            return null;
        }
        List<Move> moves = new ArrayList<>();
        for (Value option : options.stream()
                .map(FormulaTheory::state)
                .sorted((a, b) -> Order.compare(b, a))
                .toList()) {
            Move move = naming.move(state, option);
            if (move == null) {
                return null;
            }
            moves.add(move);
        }
        return moves;
    }

    @Override
    public @Nullable Boolean canLeave(Value state, List<Value> left) {
        List<BigInteger> from = left.size() <= 1 ? crowded(state) : null;
        List<BigInteger> to =
                left.size() == 1 ? coordinates(left.get(0)) : (game.hasIdleZero() ? List.of(BigInteger.ZERO) : null);
        return (from == null || to == null)
                ? null
                : new MoveFinder(formulas(false), questions.budget()).isOption(from, to);
    }

    @Override
    public @Nullable Period period(boolean misere, @Nullable Integer bound) {
        Period period = formulas(misere).isLinear()
                        && formulas(misere).find(Formula.Kind.VALUES) instanceof Finding.Proved proved
                ? proved.period()
                : null;
        return period == null || (bound != null && period.checkedBelow() > bound) ? null : period;
    }

    private @Nullable BigInteger apply(Value state, boolean misere, Formula.Kind kind) {
        List<BigInteger> coordinates = large(state);
        Formula formula = coordinates == null ? null : proved(misere, kind);
        return coordinates == null || formula == null ? null : formula.at(coordinates);
    }

    private @Nullable Formula proved(boolean misere, Formula.Kind kind) {
        return formulas(misere).isLinear() && formulas(misere).find(kind) instanceof Finding.Proved proved
                ? proved.formula()
                : null;
    }

    private FormulaFinder formulas(boolean misere) {
        return questions.formulas(game, misere);
    }

    public boolean isLarge(Value state) {
        return large(state) != null;
    }

    /** The coordinates of a state whose table would be too large, or too slow to fill; otherwise null. */
    private @Nullable List<BigInteger> large(Value state) {
        double box = box(state);
        boolean large =
                box > LARGEST_TABLE || (box > SLOW_TABLE && state instanceof Whole && !hasQuickTable.getAsBoolean());
        return large ? coordinates(state) : null;
    }

    /** The coordinates of a state that may have too many moves to list; otherwise null. */
    private @Nullable List<BigInteger> crowded(Value state) {
        List<BigInteger> coordinates = box(state) > MOST_LISTED ? coordinates(state) : null;
        IntegerRules rules = coordinates == null || Collections.max(coordinates).doubleValue() < MOST_LISTED
                ? null
                : game.integerRules();
        return rules != null && rules.moves().has(Action.Loop.class) ? coordinates : null;
    }

    /** How many states lie between the origin and this one; 0 if it is not made of integers. */
    private static double box(Value state) {
        if (state instanceof Tuple tuple) {
            double box = 1;
            for (int i = 0; i < tuple.size(); i++) {
                box *= box(tuple.get(i));
            }
            return box;
        }
        return state instanceof Int n ? n.value() + 1.0 : state instanceof Whole ? Long.MAX_VALUE : 0;
    }

    private static @Nullable List<BigInteger> coordinates(Value state) {
        List<BigInteger> coordinates = new ArrayList<>();
        for (Value item : state instanceof Tuple tuple ? tuple.list() : List.of(state)) {
            if (!(item instanceof Whole whole)) {
                return null;
            }
            coordinates.add(whole.big());
        }
        return coordinates;
    }

    static Value state(List<BigInteger> coordinates) {
        return coordinates.size() == 1
                ? Whole.of(coordinates.get(0))
                : Tuple.of(coordinates.stream().map(Whole::of).toList());
    }
}
