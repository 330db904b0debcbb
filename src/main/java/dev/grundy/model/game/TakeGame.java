package dev.grundy.model.game;

import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Focus;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A subtraction game: {@code take S}. */
public final class TakeGame extends HeapGame {
    /** A period is longer than the largest amount, so beyond this none is looked for. */
    static final int LARGEST_LISTED = 1 << 24;

    private final Value amounts;
    private final @Nullable TakeSet set;
    private @Nullable IntegerRules stated;

    public TakeGame(Value written) {
        amounts = Amounts.ofForm(written);
        set = asSet();
    }

    @Override
    public @Nullable TakeSet takeSet() {
        return set;
    }

    private @Nullable TakeSet asSet() {
        TakeSet all = this::forEachUpTo;
        if (amounts instanceof Items finite && !(finite instanceof Tuple)) {
            Value largest = finite instanceof Range range ? range.last() : last((SetValue) finite);
            if (isSmall(largest)) {
                return new TakeSet.Listed(all.upTo(LARGEST_LISTED), 0);
            }
        } else if (amounts instanceof EndlessSet endless
                && endless.base() instanceof EndlessSet.Progression run
                && run.step().equals(Int.ONE)) {
            Value lastException = last(SetValue.of(List.of(Arithmetic.subtract(run.first(), Int.ONE), Int.ZERO))
                    .union(SetValue.of(
                            endless.removed().list().stream().filter(run::has).toList())));
            if (isSmall(lastException)) {
                int m = (int) ((Int) lastException).value();
                return new TakeSet.Listed(all.upTo(m), m + 1);
            }
        }
        // With only huge amounts, a search reaches few of the heaps that a table would hold.
        return amounts instanceof Items && all.upTo(1 << 16).length == 0 ? null : all;
    }

    private static Value last(SetValue set) {
        return set.size() == 0 ? Int.ZERO : set.get(set.size() - 1);
    }

    private static boolean isSmall(Value amount) {
        return amount instanceof Int n && n.value() <= LARGEST_LISTED;
    }

    private void forEachUpTo(int bound, IntConsumer action) {
        Amounts.forEach(amounts, Int.of(bound), amount -> action.accept((int) ((Int) amount).value()));
    }

    @Override
    protected String form() {
        String text = Spelling.brief(amounts);
        if (amounts instanceof Range) {
            return "take <" + text + ">";
        }
        if (amounts instanceof Tuple runs) {
            return runs.list().stream().map(Spelling::brief).collect(Collectors.joining(", ", "take <", ">"));
        }
        boolean oneOperand = text.matches("\\{[^}]*\\}|\\w+");
        return "take " + (oneOperand ? text : "(" + text + ")");
    }

    @Override
    public @Nullable IntegerRules integerRules() {
        return TakeRules.of(amounts);
    }

    @Override
    public @Nullable IntegerRules statedRules() {
        if (stated == null) {
            IntegerRules runnable = integerRules();
            stated = runnable == null && amounts instanceof EndlessSet set ? TakeRules.stated(set) : runnable;
        }
        return stated;
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        moves(state, Focus.ALL, sink);
    }

    @Override
    public void moves(Value state, Focus focus, Consumer<Move> sink) {
        Amounts.forEach(focus.amounts(amounts), (Whole) state, amount -> sink.accept(taking(amount, (Whole) state)));
    }
}
