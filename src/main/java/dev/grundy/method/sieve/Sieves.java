package dev.grundy.method.sieve;

import dev.grundy.backend.BackEnd;
import dev.grundy.method.Answer;
import dev.grundy.method.Aspect;
import dev.grundy.method.Context;
import dev.grundy.method.Method;
import dev.grundy.method.OutcomeTable;
import dev.grundy.method.Shortcut;
import dev.grundy.method.Shortcuts;
import dev.grundy.method.TableReader;
import dev.grundy.model.game.HeapGame;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.States;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the outcomes of games whose moves take amounts from fixed sets. */
public final class Sieves implements Method {
    /** In the units of {@link Box#work}: a box that takes longer than this waits for the prover. */
    private static final double QUICK_WORK = 1 << 28;

    private static final int QUICK_HEAP = 1 << 27;

    private static final Answer<Outcome> LOST = Answer.because(Outcome.P, () -> "by a sieve");
    private static final Answer<Outcome> WON = LOST.map(p -> Outcome.N);

    private final Context context;
    private final BackEnd backEnd;

    public Sieves(Context context, BackEnd backEnd) {
        this.context = context;
        this.backEnd = backEnd;
    }

    /** A set of amounts that can be listed has a period, which is quicker still. */
    @Override
    public @Nullable Shortcut shortcutFor(Ruleset game) {
        TakeSet set = game instanceof HeapGame heaps ? heaps.takeSet() : null;
        if (set != null) {
            return set instanceof TakeSet.Listed ? null : new Sieved(game, () -> AmountSets.of(set, context.budget()));
        }
        return game instanceof RuleGame
                ? new Sieved(game, () -> RuleAmounts.of(game.integerRules(), backEnd, context.budget()))
                : null;
    }

    private final class Sieved implements Shortcut.Outcomes, Shortcut.OutcomeTables, Shortcut.Tabulated {
        private final Ruleset game;
        private final Supplier<@Nullable AmountSets> finder;
        private boolean looked;
        private @Nullable GrowingSieve normal;
        private @Nullable GrowingSieve misere;

        Sieved(Ruleset game, Supplier<@Nullable AmountSets> finder) {
            this.game = game;
            this.finder = finder;
        }

        @Override
        public @Nullable Answer<Outcome> outcome(Value state) {
            return outcome(state, Convention.NORMAL);
        }

        @Override
        public @Nullable Answer<Outcome> misereOutcome(Value state) {
            return outcome(state, Convention.MISERE);
        }

        @Override
        public boolean isTheorem() {
            return false;
        }

        private @Nullable Answer<Outcome> outcome(Value state, Convention convention) {
            int[] point = looked && normal == null ? null : States.point(state);
            GrowingSieve sieve = point == null ? null : sieve(States.box(state), convention);
            if (point == null || sieve == null) {
                return null;
            }
            OutcomeTable table = sieve.holding(point);
            if (table == null && (isQuick(point) || !hasFormula(state, convention))) {
                table = sieve.upTo(point, 1);
            }
            return table == null ? null : table.isP(point) ? LOST : WON;
        }

        @Override
        public @Nullable OutcomeTable outcomes(int[] corner, double asked, Convention convention) {
            GrowingSieve sieve = sieve(asked, convention);
            return sieve == null || asked < new Box(corner).work() / Long.SIZE ? null : sieve.upTo(corner, asked);
        }

        @Override
        public @Nullable TableReader table(int[] first, Aspect aspect, Convention convention) {
            GrowingSieve sieve = convention.stuckPlayerWins() ? misere : normal;
            return sieve == null || aspect != Aspect.OUTCOMES || sieve.holding(first) == null
                    ? null
                    : TableReader.of(first.length, state -> {
                        OutcomeTable table = sieve.holding(state);
                        return table == null ? Shortcut.Values.NONE : table.isP(state) ? 0 : 1;
                    });
        }

        /** The sieve of one heap grows as quickly by itself, and a period may make it needless. */
        @Override
        public boolean expect(int[] corner, double asked, Aspect aspect, Convention convention) {
            return aspect == Aspect.OUTCOMES
                    && (corner.length == 1 ? sieve(asked, convention) : outcomes(corner, asked, convention)) != null;
        }

        private boolean isQuick(int[] point) {
            return point.length == 1 ? point[0] <= QUICK_HEAP : new Box(point).work() <= QUICK_WORK;
        }

        private boolean hasFormula(Value state, Convention convention) {
            Shortcuts all = context.shortcuts(game);
            return convention.stuckPlayerWins()
                    ? all.value(List.of(state), convention) != null
                    : all.outcomeByTheorem(state) != null || all.isQuickWithout(this, state);
        }

        /** The rules are looked at when a question is about so many states that it is worth it. */
        private @Nullable GrowingSieve sieve(double states, Convention convention) {
            if (!looked && context.repaysStart(states)) {
                AmountSets amounts = amounts();
                looked = true;
                if (amounts != null) {
                    normal = new GrowingSieve(amounts, Convention.NORMAL, context.budget());
                    misere = amounts.where().equals(Guard.NONE)
                                    && amounts.shear().isNone()
                            ? new GrowingSieve(amounts, Convention.MISERE, context.budget())
                            : null;
                }
            }
            return convention.stuckPlayerWins() ? misere : normal;
        }

        private @Nullable AmountSets amounts() {
            try {
                return finder.get();
            } catch (GaveUp cannotCompile) {
                return null;
            }
        }
    }
}
