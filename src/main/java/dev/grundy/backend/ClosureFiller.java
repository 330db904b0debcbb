package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Fills a table by closures. That each option lies in an earlier cell is checked as it runs. */
final class ClosureFiller extends RowFiller {
    /** What {@link #fill} was given. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Row(Object cells, int[] seen, int[] geometry, RaySink rays) {}

    private final Closures closures = new Closures(this);
    private final IntegerRules rules;
    private final TableShape shape;
    private final long[] own;
    private final LongSupplier where;
    private final Runnable moves;
    private int rayCount;
    private @Nullable Row current;
    private int cell;

    /** The cell's outcome, by the moves so far: once it is N by a move, the later ones are not looked up. */
    private int outcome;

    private boolean isSettled;

    ClosureFiller(IntegerRules rules, TableShape shape, Budget budget) {
        this.budget = budget;
        this.rules = rules;
        this.shape = shape;
        this.own = new long[rules.coordinates()];
        this.closures.state = own;
        this.where = closures.term(rules.where());
        this.moves = closures.action(
                rules.moves(),
                leaf -> leaf instanceof Action.Ray ray ? ray(ray, rayCount++) : move((Action.Move) leaf));
    }

    @Override
    public RowFiller twin(Budget own) {
        return new ClosureFiller(rules, shape, own);
    }

    @Override
    public int fill(Object cells, int[] seen, int[] geometry, int[] row, int base, int from, int to, RaySink rays) {
        current = new Row(cells, seen, geometry, rays);
        for (int place = from; place < to; place++) {
            cell = base + place;
            enter(row, place);
            if (where.getAsLong() != 0) {
                outcome = shape.goal().atSink();
                isSettled = false;
                moves.run();
                int value = shape.goal().isOutcome() ? outcome : rayCount > 0 ? rays.mex(cell) : mex(seen, cell + 1);
                if (value + 1 >= seen.length) {
                    return ~place;
                }
                store(cells, cell, value);
            }
        }
        return to;
    }

    private void enter(int[] row, int place) {
        if (shape.isBox()) {
            Arrays.setAll(own, i -> i < own.length - 1 ? row[i] : place);
        } else {
            own[shape.along()] = place;
            own[1 - shape.along()] = row[0] - (long) shape.weight() * place;
        }
    }

    private Row row() {
        return Objects.requireNonNull(current);
    }

    private Runnable move(Action.Move move) {
        List<LongSupplier[]> parts = move.parts().stream().map(closures::terms).toList();
        if (shape.goal().isOutcome()) {
            return settling(() -> valueAt(row().cells, earlierCell(parts.get(0))) == 0);
        }
        return () -> {
            int nimSum = 0;
            for (LongSupplier[] part : parts) {
                nimSum ^= valueAt(row().cells, earlierCell(part));
            }
            row().seen[nimSum] = cell + 1;
        };
    }

    /** No step is negative, so the whole ray is in the table if its last state is. */
    private Runnable ray(Action.Ray ray, int number) {
        LongSupplier[] last = closures.terms(ray.last());
        LongSupplier before = closures.term(ray.before());
        LongSupplier count = closures.term(ray.count());
        if (shape.goal().isOutcome()) {
            return settling(() ->
                    row().rays.holdsZero(number, earlierCell(last), (int) before.getAsLong(), (int) count.getAsLong()));
        }
        return () -> row().rays.ray(number, earlierCell(last), (int) before.getAsLong(), (int) count.getAsLong(), cell);
    }

    private Runnable settling(BooleanSupplier wins) {
        return () -> {
            isSettled = isSettled || wins.getAsBoolean();
            outcome = isSettled ? 1 : 0;
        };
    }

    private int earlierCell(LongSupplier[] state) {
        int found = shape.isBox() ? cellInBox(state) : cellInLevels(state);
        if (found >= cell) {
            throw outOfOrder();
        }
        return found;
    }

    private int cellInBox(LongSupplier[] state) {
        int found = 0;
        for (int i = 0; i < own.length; i++) {
            long coordinate = state[i].getAsLong();
            if (coordinate > own[i]) {
                throw outOfOrder();
            }
            found += (int) coordinate * row().geometry[i];
        }
        return found;
    }

    private int cellInLevels(LongSupplier[] state) {
        long place = state[shape.along()].getAsLong();
        long level = levelOf(place, state[1 - shape.along()].getAsLong());
        if (level > levelOf(own[shape.along()], own[1 - shape.along()])) {
            throw outOfOrder();
        }
        return row().geometry[(int) level] + (int) place;
    }

    private long levelOf(long weighted, long other) {
        return Math.addExact(Math.multiplyExact(weighted, shape.weight()), other);
    }
}
