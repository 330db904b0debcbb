package dev.grundy.method.heap;

import dev.grundy.engine.Budget;
import dev.grundy.method.Answer;
import dev.grundy.method.Period;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.HeapGame;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The table of a subtraction game. Where almost any amount may be taken, moves are found without listing them. */
final class TakeTable extends HeapTable implements Shortcut.MoveCounts, Shortcut.MovesByValue, Shortcut.MoveTests {
    private final TakeSet.@Nullable Listed listed;

    private final HeapGame heaps;
    private boolean faulty;

    TakeTable(HeapGame game, TakeSet set, Budget budget) {
        super(game, set, budget);
        this.heaps = game;
        this.listed = set instanceof TakeSet.Listed all ? all : null;
    }

    @Override
    public @Nullable Answer<BigInteger> value(Value state) {
        return unlessFaulty(() -> super.value(state));
    }

    @Override
    public @Nullable BigInteger misereValue(List<Value> states) {
        return unlessFaulty(() -> super.misereValue(states));
    }

    @Override
    public @Nullable List<BigInteger> histogram(Value states) {
        return unlessFaulty(() -> super.histogram(states));
    }

    @Override
    public int smallValue(Value state) {
        return listed != null
                ? super.smallValue(state)
                : Objects.requireNonNullElse(unlessFaulty(() -> super.smallValue(state)), NONE);
    }

    /** A set that is not listed has no periodicity theorem, and may cost a step for each of its amounts. */
    @Override
    public boolean isQuick(Value state) {
        return listed != null;
    }

    /** The table reads an endless set further than a question needs, so a fault there is the plain solver's to find. */
    private <T> @Nullable T unlessFaulty(Supplier<@Nullable T> answer) {
        try {
            return faulty ? null : answer.get();
        } catch (Problem problem) {
            faulty = true;
            return null;
        }
    }

    @Override
    public @Nullable Listing<Move> moves(Value state, int most) {
        Whole heap = (Whole) state;
        if (listed == null || !isPastExceptions(listed, heap)) {
            return null;
        }
        Whole total = Arithmetic.subtract(heap, Int.of(listed.andFrom() - 1L - listed.amounts().length));
        int bound = ((Int) Arithmetic.min(heap, Int.of((long) listed.andFrom() + most)))
                .big()
                .intValueExact();
        return new Listing<>(
                Arrays.stream(listed.upTo(bound))
                        .limit(most)
                        .mapToObj(amount -> heaps.taking(Int.of(amount), heap))
                        .toList(),
                total.big());
    }

    /** With a saltus, a value occurs at most once in each residue class after the preperiod. */
    @Override
    public @Nullable Listing<Move> movesTo(Value state, BigInteger value, int most) {
        Whole heap = (Whole) state;
        Period period = listed == null || !isPastExceptions(listed, heap) ? null : values.period();
        if (listed == null || period == null) {
            return null;
        }
        SortedSet<BigInteger> amounts = new TreeSet<>();
        for (int n = 0; n < period.preperiod() + period.period(); n++) {
            BigInteger rise = value.subtract(BigInteger.valueOf(values.value(n)));
            BigInteger[] turns = rise.divideAndRemainder(BigInteger.valueOf(period.saltus()));
            if (rise.signum() == 0 || (n >= period.preperiod() && rise.signum() > 0 && turns[1].signum() == 0)) {
                BigInteger left =
                        turns[0].multiply(BigInteger.valueOf(period.period())).add(BigInteger.valueOf(n));
                amounts.add(heap.big().subtract(left));
            }
        }
        return Listing.of(
                amounts.stream()
                        .filter(listed::has)
                        .map(amount -> heaps.taking(Whole.of(amount), heap))
                        .toList(),
                most);
    }

    @Override
    public @Nullable Boolean canLeave(Value state, List<Value> left) {
        if (listed == null) {
            return null;
        }
        Whole rest = left.isEmpty() ? Int.ZERO : (Whole) left.get(0);
        return left.size() <= 1
                && listed.has(Arithmetic.subtract((Whole) state, rest).big());
    }

    private static boolean isPastExceptions(TakeSet.Listed set, Whole heap) {
        return set.andFrom() > 0 && Arithmetic.compare(heap, Int.of(set.andFrom())) >= 0;
    }
}
