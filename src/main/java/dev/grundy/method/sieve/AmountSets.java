package dev.grundy.method.sieve;

import com.carrotsearch.hppc.LongArrayList;
import dev.grundy.engine.Budget;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.source.Problem;
import java.util.List;

/** What a game's moves take: a set of amounts for each guard. */
interface AmountSets {
    /** The most amounts that are listed. */
    int MOST = 1 << 23;

    /** Amounts that may be taken where a guard holds. */
    record Guarded(Guard guard, List<Cone> cones) {}

    /**
     * The amounts up to a box's corner. The first set has no guard, and only it may be empty.
     *
     * @throws GaveUp if some state of the box might meet an error or a cycle, or the amounts are too many
     */
    List<Guarded> in(Box box);

    /** The game's {@code where}. */
    default Guard where() {
        return Guard.NONE;
    }

    /** The coordinates that the boxes, the amounts and the guards are in. */
    default Shear shear() {
        return Shear.NONE;
    }

    static AmountSets of(TakeSet set, Budget budget) {
        return box -> {
            LongArrayList amounts = new LongArrayList();
            try {
                set.forEachUpTo(box.corner[0], amount -> add(amounts, amount));
            } catch (Problem beyondTheQuestion) {
                throw GaveUp.failed();
            }
            return List.of(new Guarded(Guard.NONE, ConeFinder.cover(box, amounts.toArray(), budget)));
        };
    }

    static void add(LongArrayList amounts, long amount) {
        if (amounts.size() == MOST) {
            throw GaveUp.failed();
        }
        amounts.add(amount);
    }
}
