package dev.grundy.method.integer;

import dev.grundy.engine.Budget;
import dev.grundy.method.Histograms;
import dev.grundy.method.Period;
import dev.grundy.method.equal.CodeFinder;
import dev.grundy.method.heap.HeapSequence;
import dev.grundy.method.heap.HeapTheory;
import dev.grundy.method.proof.FormulaTheory;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.OctalCode;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Picks the method for a rule game. The evaluator starts, since a small question is over before any
 * code could be generated. Once it has done some work, the game is solved as the octal code that it
 * equals, or else by its compiled rules. A state too large for those goes to a proved formula.
 */
public final class RuleTheory implements Theory {
    /** The options that the evaluator lists before a faster method is looked for. */
    private static final int WARM_UP = 20_000;

    private final Ruleset game;
    private final Supplier<@Nullable IntegerRules> listRules;
    private final Budget budget;
    private final FormulaTheory formulas;
    private @Nullable Boolean onlyRays;
    private long evaluated;
    private boolean lookedForCode;
    private String kindOfCode = "";
    private @Nullable HeapTheory code;
    private @Nullable CompiledGame onIntegers;
    private @Nullable CompiledGame onLists;

    /**
     * Makes the theory.
     *
     * @param listRules the game's rules for states that are lists, if they can be lowered
     */
    public RuleTheory(
            Ruleset game,
            Supplier<@Nullable IntegerRules> listRules,
            FormulaTheory.Naming naming,
            Questions questions) {
        this.game = game;
        this.listRules = listRules;
        this.budget = questions.budget();
        this.formulas = new FormulaTheory(game, naming, questions, this::hasOnlyRays);
    }

    /** Is told each option that the evaluator lists. */
    public void countOption() {
        evaluated++;
    }

    @Override
    public @Nullable BigInteger value(Value state) {
        int small = smallValue(state);
        if (small >= 0) {
            return BigInteger.valueOf(small);
        }
        HeapTheory equal = state instanceof Whole heap && heap.big().bitLength() > 16 ? code() : null;
        return equal == null ? formulas.value(state) : equal.value(state);
    }

    @Override
    public int smallValue(Value state) {
        if (evaluated < WARM_UP) {
            return -1;
        }
        int known = onIntegers != null && state instanceof Tuple point ? onIntegers.known(point) : -1;
        if (known >= 0) {
            return known;
        }
        HeapTheory equal = state instanceof Whole ? code() : null;
        int byCode = equal == null ? -1 : equal.smallValue(state);
        if (byCode >= 0) {
            return byCode;
        }
        BigInteger byFormula = equal == null ? formulas.value(state) : null;
        if (byFormula != null) {
            return byFormula.bitLength() < Integer.SIZE ? byFormula.intValue() : -1;
        }
        long[] numbers = numbers(state);
        CompiledGame compiled = numbers == null ? null : compiled(state);
        try {
            return compiled == null || numbers == null ? -1 : compiled.value(numbers);
        } catch (OutOfMemoryError full) {
            onIntegers = null;
            onLists = null;
            throw full;
        }
    }

    @Override
    public String reason(Value state) {
        if (code != null && state instanceof Whole) {
            String reason = code.reason(state);
            return game.name() + " equals " + kindOfCode + (reason.isEmpty() ? "" : "; " + reason);
        }
        if (!formulas.reason(state).isEmpty()) {
            return formulas.reason(state);
        }
        long[] numbers = numbers(state);
        CompiledGame compiled = state instanceof ListValue ? onLists : onIntegers;
        return compiled == null || numbers == null ? "" : compiled.method(numbers);
    }

    @Override
    public @Nullable BigInteger misereValue(List<Value> states) {
        boolean large = evaluated >= WARM_UP
                || states.stream().anyMatch(s -> s instanceof Whole n && n.big().bitLength() > 16);
        HeapTheory equal = large && states.stream().allMatch(Whole.class::isInstance) ? code() : null;
        return equal == null ? formulas.misereValue(states) : equal.misereValue(states);
    }

    @Override
    public @Nullable List<Move> misereCandidates(List<Value> states, int index) {
        return formulas.misereCandidates(states, index);
    }

    @Override
    public @Nullable Boolean isPPosition(Value state) {
        return (formulas.isLarge(state) && code() == null) ? formulas.isPPosition(state) : null;
    }

    @Override
    public String outcomeReason() {
        return formulas.outcomeReason();
    }

    @Override
    public @Nullable Listing<Move> movesTo(Value state, BigInteger value, int most) {
        return formulas.movesTo(state, value, most);
    }

    @Override
    public @Nullable Boolean canLeave(Value state, List<Value> left) {
        return formulas.canLeave(state, left);
    }

    @Override
    public @Nullable Period period(boolean misere, @Nullable Integer bound) {
        HeapTheory equal = code();
        return equal == null ? formulas.period(misere, bound) : equal.period(misere, bound);
    }

    @Override
    public @Nullable Period knownPeriod(boolean misere) {
        HeapTheory equal = code();
        return equal == null ? null : equal.knownPeriod(misere);
    }

    @Override
    public @Nullable List<BigInteger> histogram(Value states) {
        List<Range> sides = new ArrayList<>();
        for (Value side : states instanceof Tuple tuple ? tuple.list() : List.of(states)) {
            Range range = side instanceof Int n ? Range.of(n, n) : side instanceof Range r ? r.ascending() : null;
            if (range == null || range.isEmpty() || range.first().signum() < 0) {
                return null;
            }
            sides.add(range);
        }
        BigInteger volume = Axes.volume(sides);
        if (volume.compareTo(BigInteger.valueOf(WARM_UP)) < 0) {
            return null;
        }
        HeapTheory equal = code();
        if (equal != null) {
            return equal.histogram(states);
        }
        if (sides.size() == 1 && formulas.value(sides.get(0).last()) != null) {
            return null;
        }
        // A table holds all the states below the region too, which must not be far more.
        BigInteger below = Axes.volume(
                sides.stream().map(side -> Range.of(Int.ZERO, side.last())).toList());
        long[] low = numbers(Tuple.of(sides.stream().map(Range::first).toList()));
        long[] high = numbers(Tuple.of(sides.stream().map(Range::last).toList()));
        boolean dense = sides.stream().allMatch(side -> side.step().equals(Int.ONE))
                && below.compareTo(volume.shiftLeft(4)) < 0;
        CompiledGame compiled = dense ? compiled(Int.ZERO) : null;
        long[] counts = compiled == null || low == null || high == null ? null : compiled.histogram(low, high);
        return counts == null ? null : Histograms.of(counts);
    }

    private boolean hasOnlyRays() {
        if (onlyRays == null) {
            IntegerRules rules = game.integerRules();
            onlyRays = rules == null || !Rays.in(rules.moves()).has(Action.Loop.class);
        }
        return onlyRays;
    }

    private @Nullable HeapTheory code() {
        if (!lookedForCode) {
            IntegerRules rules = game.isOnHeaps() ? game.integerRules() : null;
            OctalCode found = rules == null ? null : CodeFinder.find(game, rules);
            TakeSet set = found != null
                    ? found.asTakeSet()
                    : rules == null ? null : SubtractionTable.finiteSet(rules, budget);
            if (set != null) {
                code = new HeapTheory(game, HeapSequence.of(set, false, budget), HeapSequence.of(set, true, budget));
            } else if (found != null) {
                code = new HeapTheory(game, HeapSequence.of(found, budget), null);
            }
            kindOfCode = set != null ? "a subtraction game" : "an octal code";
            lookedForCode = true;
        }
        return code;
    }

    private @Nullable CompiledGame compiled(Value state) {
        if (state instanceof ListValue) {
            IntegerRules rules = onLists == null ? listRules.get() : null;
            onLists = rules == null ? onLists : new CompiledGame(rules, budget);
            return onLists;
        }
        IntegerRules rules = onIntegers == null ? game.integerRules() : null;
        onIntegers = rules == null ? onIntegers : new CompiledGame(rules, budget);
        return onIntegers;
    }

    /** The numbers of a state that is a natural number, or a tuple or list of them; otherwise null. */
    private static long @Nullable [] numbers(Value state) {
        if (state instanceof Int n) {
            return n.value() < 0 ? null : new long[] {n.value()};
        }
        if (!(state instanceof Stored items) || state instanceof SetValue) {
            return null;
        }
        long[] numbers = new long[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (!(items.get(i) instanceof Int n) || n.value() < 0) {
                return null;
            }
            numbers[i] = n.value();
        }
        return numbers;
    }
}
