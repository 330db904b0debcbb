package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.engine.Budget;
import dev.grundy.method.Answer;
import dev.grundy.method.Aspect;
import dev.grundy.method.Context;
import dev.grundy.method.OutcomeTable;
import dev.grundy.method.Shortcut;
import dev.grundy.method.TableReader;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.States;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands a game's states to its compiled rules: those for integers, or those for lists. */
final class CompiledShortcut
        implements Shortcut.Values, Shortcut.Outcomes, Shortcut.OutcomeTables, Shortcut.Tabulated, Shortcut.Histograms {
    /** The most cells of a table that is quick to fill. */
    private static final int QUICK_TABLE = 1 << 27;

    private final RuleGame game;
    private final Context context;
    private final BackEnd backEnd;
    private boolean started;
    private Value largestAsked = Int.ZERO;
    private @Nullable Boolean onlyRays;
    /** The compiled games by their goals. An empty one stands for rules that do not suit its goal. */
    private final Map<Goal, Optional<CompiledGame>> onIntegers = new EnumMap<>(Goal.class);

    private final Map<Goal, Optional<CompiledGame>> onLists = new EnumMap<>(Goal.class);

    CompiledShortcut(RuleGame game, Context context, BackEnd backEnd) {
        this.game = game;
        this.context = context;
        this.backEnd = backEnd;
    }

    @Override
    public @Nullable Answer<BigInteger> value(Value state) {
        int value = smallValue(state);
        return value == NONE
                ? null
                : Answer.because(
                        BigInteger.valueOf(value),
                        () -> Objects.requireNonNull(compiled(state, Goal.VALUE))
                                .method(Objects.requireNonNull(numbers(state))));
    }

    @Override
    public int smallValue(Value state) {
        if (!started && context.repaysStart((double) game.optionsListed())) {
            started = true;
            // The search is deep in its question by now. A table is filled faster at once than in its small steps.
            if (largestAsked instanceof Tuple) {
                find(largestAsked, Goal.VALUE, true);
            }
        } else if (!started && States.box(state) > States.box(largestAsked)) {
            largestAsked = state;
        }
        return find(state, Goal.VALUE, started);
    }

    @Override
    public @Nullable Answer<Outcome> outcome(Value state) {
        int value = find(state, Goal.VALUE, false);
        return value != NONE ? asOutcome(value) : outcome(state, Goal.OUTCOME);
    }

    @Override
    public @Nullable Answer<Outcome> misereOutcome(Value state) {
        return outcome(state, Goal.MISERE_OUTCOME);
    }

    /** One heap is left out, as a code's table or period may be far quicker. */
    @Override
    public @Nullable OutcomeTable outcomes(int[] corner, double asked, Convention convention) {
        Value farthest = stateOf(corner);
        if (corner.length == 1
                || asked < States.box(farthest) / 16
                || !context.repaysStart(asked)
                || context.shortcuts(game).isQuickWithout(this, farthest)) {
            return null;
        }
        boolean isMisere = convention.stuckPlayerWins();
        CompiledGame forOutcomes = compiled(farthest, isMisere ? Goal.MISERE_OUTCOME : Goal.OUTCOME);
        CompiledGame compiled = forOutcomes != null || isMisere ? forOutcomes : compiled(farthest, Goal.VALUE);
        try {
            return compiled == null
                    ? null
                    : context.budget().following(States.box(farthest), () -> compiled.outcomes(corner));
        } catch (OutOfMemoryError full) {
            onIntegers.clear();
            throw full;
        }
    }

    private static Value stateOf(int[] point) {
        return States.of(Arrays.stream(point).<Value>mapToObj(Int::of).toList());
    }

    /** It cannot wait for the evaluator, whose search asks for values. */
    private @Nullable Answer<Outcome> outcome(Value state, Goal goal) {
        double below = States.box(state instanceof ListValue list ? Tuple.of(list.list()) : state);
        int value = find(state, goal, context.repaysStart(below + (double) game.optionsListed()));
        return value == NONE ? null : asOutcome(value);
    }

    private static Answer<Outcome> asOutcome(int value) {
        return Answer.byMex(value == 0 ? Outcome.P : Outcome.N);
    }

    /** What a goal asks of a state, if that is known already, or it may be worked out and compiled rules can. */
    private int find(Value state, Goal goal, boolean mayWork) {
        CompiledGame compiled = mayWork && isNumeric(state)
                ? compiled(state, goal)
                : games(state).getOrDefault(goal, Optional.empty()).orElse(null);
        int known = compiled == null ? NONE : compiled.known(state);
        long[] numbers = compiled == null || known != NONE ? null : numbers(state);
        if (compiled == null || numbers == null) {
            return known;
        }
        try {
            return mayWork ? compiled.value(numbers) : compiled.searched(numbers);
        } catch (OutOfMemoryError full) {
            onIntegers.clear();
            onLists.clear();
            throw full;
        }
    }

    @Override
    public @Nullable TableReader table(int[] state, Aspect aspect, Convention convention) {
        for (Goal goal : goals(aspect, convention)) {
            CompiledGame compiled =
                    onIntegers.getOrDefault(goal, Optional.empty()).orElse(null);
            TableReader reader = compiled == null ? null : compiled.reader(state);
            if (reader != null) {
                return reader;
            }
        }
        return null;
    }

    @Override
    public void countReads(long reads) {
        onIntegers.values().forEach(game -> game.ifPresent(compiled -> compiled.countReads(reads)));
    }

    @Override
    public boolean expect(int[] corner, double asked, Aspect aspect, Convention convention) {
        // On one heap, rules with other loops may equal a code, whose table is far quicker.
        boolean mayBeCode = corner.length == 1 && !hasOnlyRays();
        if (!context.repaysStart(asked) || mayBeCode || table(corner, aspect, convention) != null) {
            return false;
        }
        for (Goal goal : goals(aspect, convention)) {
            CompiledGame compiled = compiled(Int.ZERO, goal);
            try {
                if (compiled != null) {
                    return compiled.fillTo(corner);
                }
            } catch (OutOfMemoryError full) {
                onIntegers.clear();
                throw full;
            }
        }
        return false;
    }

    /** The goals that answer a kind of question, the least work first. */
    private static List<Goal> goals(Aspect aspect, Convention convention) {
        if (convention.stuckPlayerWins()) {
            return aspect == Aspect.OUTCOMES ? List.of(Goal.MISERE_OUTCOME) : List.of();
        }
        return aspect == Aspect.OUTCOMES ? List.of(Goal.OUTCOME, Goal.VALUE) : List.of(Goal.VALUE);
    }

    /** On one heap, a loop that is no ray makes the work grow with the square of the table. */
    @Override
    public boolean isQuick(Value state) {
        return States.box(state) <= QUICK_TABLE && (!(state instanceof Int) || hasOnlyRays());
    }

    @Override
    public @Nullable List<BigInteger> histogram(Value states) {
        List<Range> sides = new ArrayList<>();
        for (Value side : States.coordinates(states)) {
            Range range = side instanceof Int n ? Range.of(n, n) : side instanceof Range r ? r.ascending() : null;
            if (range == null || !range.step().equals(Int.ONE)) {
                return null;
            }
            sides.add(range);
        }
        // A table holds all the states below the region too, which must not be far more.
        BigInteger below = Axes.volume(
                sides.stream().map(side -> Range.of(Int.ZERO, side.last())).toList());
        long[] low = numbers(Tuple.of(sides.stream().map(Range::first).toList()));
        long[] high = numbers(Tuple.of(sides.stream().map(Range::last).toList()));
        CompiledGame compiled =
                below.compareTo(Axes.volume(sides).shiftLeft(4)) < 0 ? compiled(Int.ZERO, Goal.VALUE) : null;
        long[] counts = compiled == null || low == null || high == null ? null : compiled.histogram(low, high);
        return counts == null ? null : Shortcut.Histograms.of(counts);
    }

    private boolean hasOnlyRays() {
        if (onlyRays == null) {
            IntegerRules rules = game.integerRules();
            onlyRays = rules == null || !Rays.in(rules.moves()).has(Action.Loop.class);
        }
        return onlyRays;
    }

    private Map<Goal, Optional<CompiledGame>> games(Value state) {
        return state instanceof ListValue ? onLists : onIntegers;
    }

    private @Nullable CompiledGame compiled(Value state, Goal goal) {
        Optional<CompiledGame> compiled = games(state).get(goal);
        if (compiled == null) {
            // While the rules are being lowered, a constant in them may ask about the game, and finds none.
            IntegerRules rules = state instanceof ListValue ? game.listRules() : game.integerRules();
            if (rules == null) {
                return null;
            }
            Budget budget = context.budget();
            compiled = goal.isOutcome() && !new Descent(rules).isHarmless()
                    ? Optional.empty()
                    : Optional.of(
                            new CompiledGame(rules, goal, backEnd, new Lookout(game, rules.isList(), budget), budget));
            games(state).put(goal, compiled);
        }
        return compiled.orElse(null);
    }

    /** Whether a state may be made of numbers. Rules are lowered for no other. */
    private static boolean isNumeric(Value state) {
        return state instanceof Int
                || (state instanceof Stored items
                        && !(state instanceof SetValue)
                        && (items.size() == 0 || items.get(0) instanceof Int));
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
