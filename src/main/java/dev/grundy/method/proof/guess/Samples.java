package dev.grundy.method.proof.guess;

import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.method.proof.logic.Subject;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Term;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The plain solver's values of a game's small states, to which formulas are fitted. */
public final class Samples {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Subject game;
    private final Supplier<Smt> solvers;
    private final Budget budget;
    /** -1 for what is not a state. */
    private final Map<List<BigInteger>, Long> values = new LinkedHashMap<>();

    private int side;
    private boolean tooSlow;

    public Samples(Subject game, Supplier<Smt> solvers, Budget budget) {
        this.game = game;
        this.solvers = solvers;
        this.budget = budget;
    }

    int coordinates() {
        return game.coordinateNames().size();
    }

    /** Adds the states whose coordinates are below a side, and says whether there was time for them all. */
    boolean extendTo(int wanted) {
        if (side < wanted && !tooSlow) {
            tooSlow = !budget.finishesWithin(
                    PATIENCE,
                    () -> Grids.box(coordinates(), wanted)
                            .forEach(state -> values.computeIfAbsent(state, game::plainValue)));
            side = tooSlow ? side : wanted;
        }
        return side >= wanted;
    }

    /** The states that have been computed, the smallest first. */
    public List<List<BigInteger>> states() {
        return values.keySet().stream()
                .filter(state -> Objects.requireNonNull(values.get(state)) >= 0)
                .toList();
    }

    /** Those that lie on none of the edges that {@link Patches} can mend. */
    List<List<BigInteger>> inland() {
        return states().stream()
                .filter(state -> Collections.min(state).intValue() >= Patches.INLAND)
                .filter(state -> state.size() != 2 || !state.get(0).equals(state.get(1)))
                .toList();
    }

    /** For a game on one heap: all that is known, with -1 for each heap that is not a state. */
    List<Long> sequence(Aspect kind) {
        return values.keySet().stream().map(state -> value(kind, state)).toList();
    }

    public long value(Aspect kind, List<BigInteger> state) {
        long value = Objects.requireNonNull(values.get(state));
        return kind == Aspect.OUTCOMES ? Math.min(value, 1) : value;
    }

    /** What the guesses rest on: "the 128 states computed". */
    public String evidence() {
        return "the " + English.count(states().size(), "state") + " computed";
    }

    public boolean fit(Aspect kind, Term value) {
        return misfits(kind, value, states(), 1).isEmpty();
    }

    /** The first of some states at which a formula's value is wrong, or fails. */
    List<List<BigInteger>> misfits(Aspect kind, Term value, List<List<BigInteger>> states, int most) {
        try (Smt smt = solvers.get()) {
            Function<List<BigInteger>, @Nullable BigInteger> formula = smt.function(value);
            return states.stream()
                    .filter(state -> {
                        budget.tick();
                        return !BigInteger.valueOf(value(kind, state)).equals(formula.apply(state));
                    })
                    .limit(most)
                    .toList();
        }
    }
}
