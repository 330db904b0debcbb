package dev.grundy.model.game;

import dev.grundy.method.Period;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nim, with Bouton's theory for heaps of any size. */
public final class NimGame extends HeapGame implements Theory {
    public static final NimGame NIM = new NimGame();

    private NimGame() {
        offerName("Nim");
    }

    @Override
    protected String form() {
        return "take <1..>";
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        Whole heap = (Whole) state;
        Amounts.forEach(Range.of(Int.ONE, heap), heap, amount -> sink.accept(taking(amount, heap)));
    }

    @Override
    public Listing<Move> moves(Value state, int most) {
        Whole heap = (Whole) state;
        List<Move> first = new ArrayList<>();
        Range.of(Int.ONE, Arithmetic.min(heap, Int.of(most))).forEach(k -> first.add(taking((Whole) k, heap)));
        return new Listing<>(first, heap.big());
    }

    @Override
    public IntegerRules integerRules() {
        return TakeRules.ofNim();
    }

    @Override
    public Theory closedForm() {
        return this;
    }

    @Override
    public BigInteger value(Value state) {
        return ((Whole) state).big();
    }

    @Override
    public String reason(Value state) {
        return "a Nim heap's value is its size";
    }

    @Override
    public Listing<Move> movesTo(Value state, BigInteger value, int most) {
        Whole amount = Arithmetic.subtract((Whole) state, Whole.of(value));
        return Listing.of(amount.signum() > 0 ? List.of(taking(amount, (Whole) state)) : List.of(), most);
    }

    @Override
    public Boolean canLeave(Value state, List<Value> left) {
        return left.size() <= 1 && Order.compare(left.isEmpty() ? Int.ZERO : left.get(0), state) < 0;
    }

    /** Misère Nim is played as normal Nim until no heap is above 1; then the parity is reversed. */
    @Override
    public BigInteger misereValue(List<Value> heaps) {
        boolean allSmall = heaps.stream().allMatch(heap -> value(heap).bitLength() <= 1);
        return allSmall ? nimSum(heaps).flipBit(0) : nimSum(heaps);
    }

    @Override
    public List<Move> misereCandidates(List<Value> heaps, int index) {
        Value heap = heaps.get(index);
        return Stream.of(nimSum(heaps).xor(value(heap)), BigInteger.ONE, BigInteger.ZERO)
                .flatMap(left -> movesTo(heap, left, 1).shown().stream())
                .toList();
    }

    /**
     * From a P-position the loser can make every chip last a move: taking one from a heap with the lowest
     * set bit forces a reply of one. So the winner takes as many as will leave a P-position.
     */
    @Override
    public BigInteger remoteness(List<Value> heaps) {
        BigInteger nimSum = nimSum(heaps);
        BigInteger chips = heaps.stream().map(this::value).reduce(BigInteger.ZERO, BigInteger::add);
        BigInteger largestTake = heaps.stream()
                .map(heap -> value(heap).subtract(value(heap).xor(nimSum)))
                .reduce(BigInteger.ZERO, BigInteger::max);
        return nimSum.signum() == 0 ? chips : chips.subtract(largestTake).add(BigInteger.ONE);
    }

    @Override
    public Period period(boolean misere, @Nullable Integer bound) {
        return knownPeriod(misere);
    }

    @Override
    public Period knownPeriod(boolean misere) {
        return new Period(misere ? 2 : 0, 1, 1, "Bouton's theorem", 0);
    }

    private BigInteger nimSum(List<Value> heaps) {
        return heaps.stream().map(this::value).reduce(BigInteger.ZERO, BigInteger::xor);
    }
}
