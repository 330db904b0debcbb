package dev.grundy.run.eval;

import dev.grundy.backend.LongMath;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Value;
import dev.grundy.run.lower.Gist;
import dev.grundy.run.lower.LoopLowering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Takes the numbers that a compiled loop appends, and keeps their gist. What follows a mark can be taken back. */
final class Tally implements LongConsumer {
    /** Compiled code fails when so many numbers are kept, and they are then handed on. */
    private static final int MOST_KEPT = 1 << 20;

    private static final int RECENT = 1 << 12;

    private final Gist gist;
    private final LoopLowering.Lowered loop;
    private final boolean keepsItems;
    /** For each residue of a number, the place at which such a number was last kept. */
    private final int @Nullable [] recent;

    private long[] kept = new long[0];
    private long count;
    private long total;
    private long markedCount;
    private long markedTotal;

    Tally(Gist gist, LoopLowering.Lowered loop) {
        this.gist = gist;
        this.loop = loop;
        this.keepsItems = gist == Gist.ITEMS || gist == Gist.DISTINCT;
        this.recent = gist == Gist.DISTINCT && loop.width() == 1 ? new int[RECENT] : null;
    }

    @Override
    public void accept(long number) {
        if (keepsItems) {
            keep(number);
            return;
        } else if (gist == Gist.SUM) {
            total = Math.addExact(total, number);
        } else if (gist == Gist.NIM_SUM) {
            total = LongMath.xor(total, number);
        } else if (gist == Gist.LEAST || gist == Gist.GREATEST) {
            total = count == 0 || (gist == Gist.LEAST ? number < total : number > total) ? number : total;
        }
        count++;
    }

    private void keep(long number) {
        int size = (int) count;
        if (recent != null) {
            int residue = (int) number & (RECENT - 1);
            if (recent[residue] < size && kept[recent[residue]] == number) {
                return;
            }
            recent[residue] = size;
        }
        if (size == MOST_KEPT) {
            throw GaveUp.failed();
        } else if (size == kept.length) {
            kept = Arrays.copyOf(kept, Math.max(16, 2 * size));
        }
        kept[size] = number;
        count++;
    }

    void mark() {
        markedCount = count;
        markedTotal = total;
    }

    /** The cases up to the mark, and then no more. */
    Cases.Batch take() {
        long cases = markedCount / loop.width();
        List<Value> items = switch (gist) {
            case ITEMS, DISTINCT -> items((int) cases);
            case COUNT -> List.of(Int.of(cases));
            case SUM, NIM_SUM, LEAST, GREATEST -> cases == 0 ? List.of() : List.of(Int.of(markedTotal));
            case FIRST, FIRST_TRUE, FIRST_FALSE -> List.of();
        };
        count = 0;
        total = 0;
        mark();
        return new Cases.Batch(cases, items);
    }

    private List<Value> items(int size) {
        int[] next = {0};
        LongSupplier numbers = () -> kept[next[0]++];
        List<Value> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(loop.item().cast(numbers));
        }
        return items;
    }
}
