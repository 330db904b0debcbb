package dev.grundy.method.sieve;

import com.carrotsearch.hppc.LongArrayList;
import dev.grundy.backend.BackEnd;
import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.method.heap.Subtraction;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the amounts of a game's rules by running them once, at the corner of a box. */
final class RuleAmounts implements AmountSets {
    /** The coordinates are chosen from the amounts in a box of about so many states. */
    private static final int SAMPLE = 1 << 12;

    /** With two coordinates and no more amounts than this, a table by levels is as quick. */
    private static final int FEW_AMOUNTS = 16;

    private final Subtraction.Listing listing;
    private final BackEnd backEnd;
    private final Budget budget;
    private final MoveLister lister;
    private final Shear shear;
    private final Guard where;
    private final Map<Term, Guard> guards = new HashMap<>();

    private RuleAmounts(Term where, Subtraction.Listing listing, BackEnd backEnd, Budget budget) {
        this.listing = listing;
        this.backEnd = backEnd;
        this.budget = budget;
        this.lister = backEnd.lister(listing.rules(), budget);
        this.shear = chooseShear();
        this.where = guard(where);
    }

    private Shear chooseShear() {
        int coordinates = listing.rules().coordinates();
        long[] corner = new long[coordinates];
        Arrays.fill(corner, Math.round(Math.pow(SAMPLE, 1.0 / coordinates)));
        List<long[]> sample = new ArrayList<>();
        try {
            if (coordinates > 1) {
                list(corner, amount -> {
                    if (sample.size() < SAMPLE) {
                        sample.add(Arrays.copyOf(amount, coordinates));
                    }
                });
            }
            return coordinates > 2 || sample.size() > FEW_AMOUNTS ? Shear.suiting(sample, coordinates) : Shear.NONE;
        } catch (GaveUp | ArithmeticException perhapsBeyondTheQuestion) {
            return Shear.NONE;
        }
    }

    /** Each amount is followed by the number of its guard. */
    private void list(long[] state, Consumer<long[]> action) {
        lister.list(state, state.length, new MoveLister.MoveSink() {
            @Override
            public void option(int length) {
                action.accept(target);
            }
        });
    }

    /** Null unless the rules take from fixed sets. */
    static @Nullable AmountSets of(@Nullable IntegerRules rules, BackEnd backEnd, Budget budget) {
        Subtraction.Listing listing = rules == null ? null : Subtraction.guardedAmounts(rules);
        return rules == null || listing == null ? null : new RuleAmounts(rules.where(), listing, backEnd, budget);
    }

    @Override
    public Guard where() {
        return where;
    }

    @Override
    public Shear shear() {
        return shear;
    }

    @Override
    public List<Guarded> in(Box box) {
        List<LongArrayList> sets =
                listing.guards().stream().map(guard -> new LongArrayList()).toList();
        int[] amount = new int[box.last + 1];
        list(shear.above(box), listed -> {
            if (shear.carry(listed, box, amount)) {
                AmountSets.add(sets.get((int) listed[amount.length]), box.numberOf(amount));
            }
        });
        List<Guarded> all = new ArrayList<>();
        for (int i = 0; i < sets.size(); i++) {
            if (i == 0 || !sets.get(i).isEmpty()) {
                all.add(new Guarded(
                        guard(listing.guards().get(i)), ConeFinder.cover(box, distinct(sets.get(i)), budget)));
            }
        }
        return all;
    }

    /** A move that takes nothing is a cycle. */
    private static long[] distinct(LongArrayList listed) {
        long[] amounts = listed.toArray();
        Arrays.sort(amounts);
        int count = 0;
        for (long amount : amounts) {
            if (amount == 0) {
                throw GaveUp.failed();
            } else if (count == 0 || amounts[count - 1] != amount) {
                amounts[count++] = amount;
            }
        }
        return Arrays.copyOf(amounts, count);
    }

    private Guard guard(Term condition) {
        return guards.computeIfAbsent(
                condition,
                unseen -> shear.of(Guard.of(condition, listing.rules().coordinates(), backEnd, budget)));
    }
}
