package dev.grundy.method.sieve;

import dev.grundy.engine.Budget;
import dev.grundy.method.OutcomeTable;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Convention;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sieve that starts again, on a larger box, when it is asked about a state outside its own. */
final class GrowingSieve {
    /** In the units of {@link Box#work}: what is too little to think about, and what would take many minutes. */
    private static final double LITTLE_WORK = 1 << 20;

    private static final double MOST_WORK = 1L << 36;

    /** What a row takes in the table, with room to grow. */
    private static final int BYTES_IN_ROW = 32;

    /** A sieve does about so many words while a search does one state. */
    private static final int WORDS_IN_STATE = 32;

    private final AmountSets amounts;
    private final Shear shear;
    private final Convention convention;
    private final Budget budget;
    private @Nullable Sieve sieve;
    private double spent;

    /** No box of so much work is tried, as one has failed. */
    private double refused = MOST_WORK;

    GrowingSieve(AmountSets amounts, Convention convention, Budget budget) {
        this.amounts = amounts;
        this.shear = amounts.shear();
        this.convention = convention;
        this.budget = budget;
    }

    /** The table, if it holds a state already. */
    @Nullable
    OutcomeTable holding(int[] state) {
        return sieve != null && sieve.knows(shear.of(state)) ? shear.back(sieve) : null;
    }

    /** A table that holds a state and all below it, of which so many will be asked about; null if none is worth it. */
    @Nullable
    OutcomeTable upTo(int[] corner, double asked) {
        int[] state = shear.of(corner);
        Sieve roomy = sieve != null && sieve.box.holds(state) ? sieve : start(state, asked);
        if (roomy == null) {
            return null;
        }
        // A sieve that is stopped halfway through a row is of no more use.
        sieve = null;
        try {
            budget.following(roomy.statesLeftTo(state), () -> {
                roomy.sieveTo(state);
                return roomy;
            });
        } catch (GaveUp | ArithmeticException tooLarge) {
            refused = 0;
            return null;
        }
        sieve = roomy;
        return shear.back(roomy);
    }

    private @Nullable Sieve start(int[] state, double asked) {
        Box own = new Box(state);
        if (!hasRoomFor(own)) {
            return null;
        }
        // The first coordinate is sieved only as far as it is asked about, so it may grow the most.
        for (Box box : sieve == null
                ? List.of(own)
                : List.of(grown(sieve.box, state, 4, 1.5), grown(sieve.box, state, 1.2, 1.2), own)) {
            if (hasRoomFor(box) && box.work() <= LITTLE_WORK + 16 * (spent + own.work())) {
                try {
                    List<AmountSets.Guarded> sets = amounts.in(box);
                    if (box.work() <= LITTLE_WORK + WORDS_IN_STATE * (spent + asked + reach(sets, box))) {
                        spent += box.work();
                        return new Sieve(box, sets, amounts.where(), shear, convention, budget);
                    }
                    refused = box.work();
                } catch (GaveUp | ArithmeticException unsuited) {
                    // Questions that come one after another would each start a sieve just short of this one.
                    refused = box.work() / 2;
                }
            }
        }
        return null;
    }

    private boolean hasRoomFor(Box box) {
        return box.work() < refused
                && Arrays.stream(box.corner).allMatch(n -> n <= Shear.LARGEST)
                && BYTES_IN_ROW * (box.rows() + box.width)
                        < Math.min(budget.machine().memory() / 2.0, 4.0 * Integer.MAX_VALUE);
    }

    private static Box grown(Box box, int[] state, double first, double others) {
        int[] corner = box.corner.clone();
        for (int i = 0; i < corner.length; i++) {
            double roomy = Math.min(Shear.LARGEST, corner[i] * (i == 0 ? first : others) + 8);
            corner[i] = state[i] <= corner[i] ? corner[i] : Math.max(state[i], (int) roomy);
        }
        return new Box(corner);
    }

    /** About how many states play can reach, at most: the ways to take some of each amount fill a simplex. */
    private static double reach(List<AmountSets.Guarded> sets, Box box) {
        double ways = 1;
        int count = 0;
        for (AmountSets.Guarded set : sets) {
            for (Cone cone : set.cones()) {
                int lead = Cone.lead(cone.base());
                ways *= cone.steps().isEmpty()
                        ? 1 + (double) box.corner[lead] / cone.base()[lead] / ++count
                        : Double.POSITIVE_INFINITY;
            }
        }
        return ways;
    }
}
