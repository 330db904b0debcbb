package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Lists moves by closures. */
final class ClosureLister extends MoveLister {
    private final Closures closures = new Closures(this);
    private final LongSupplier where;
    private final Runnable moves;
    private @Nullable MoveSink sink;

    /** How many items of the sink's target are built. */
    private int built;

    ClosureLister(IntegerRules rules, Budget budget) {
        this.budget = budget;
        this.where = closures.term(rules.where());
        this.moves = closures.action(rules.moves(), this::leaf);
    }

    @Override
    public void list(long[] state, int length, MoveSink options) {
        enter(state, length);
        sink = options;
        moves.run();
    }

    @Override
    public boolean admits(long[] state, int length) {
        enter(state, length);
        return where.getAsLong() != 0;
    }

    private void enter(long[] state, int length) {
        closures.state = state;
        closures.length = length;
    }

    private MoveSink sink() {
        return Objects.requireNonNull(sink);
    }

    private Runnable leaf(Action action) {
        if (action instanceof Action.Move move) {
            List<LongSupplier[]> parts =
                    move.parts().stream().map(closures::terms).toList();
            return parts.isEmpty() ? () -> sink().nothing() : () -> tell(parts);
        } else if (action instanceof Action.MoveToList move) {
            Runnable build = closures.action(move.build(), this::leaf);
            return () -> {
                built = 0;
                build.run();
                sink().option(built);
            };
        } else if (action instanceof Action.Put put) {
            LongSupplier index = closures.term(put.index());
            LongSupplier item = closures.term(put.item());
            return () -> sink().target[LongMath.index(index.getAsLong(), built)] = item.getAsLong();
        }
        LongSupplier item = closures.term(((Action.Append) action).item());
        return () -> append(item);
    }

    private void tell(List<LongSupplier[]> parts) {
        for (int i = 0; i < parts.size(); i++) {
            built = 0;
            for (LongSupplier coordinate : parts.get(i)) {
                append(coordinate);
            }
            if (i < parts.size() - 1) {
                sink().part(built);
            } else {
                sink().option(built);
            }
        }
    }

    private void append(LongSupplier item) {
        sink().target[MoveSink.place(built++)] = item.getAsLong();
    }
}
