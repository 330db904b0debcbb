package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.Goal;
import dev.grundy.backend.RowFiller;
import dev.grundy.engine.Budget;
import dev.grundy.method.TableReader;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A triangular table for a game of two coordinates in which one may grow, as long as no move raises
 * the level: a weight times one coordinate, plus the other.
 */
final class LevelTable extends DenseTable {
    private final int weight;
    private final int along;
    /** The first cell of each level, and the end of the last. */
    private int[] starts = {0};

    /** How many levels are filled. */
    private int level;

    private @Nullable Integer skew;

    LevelTable(IntegerRules rules, Goal goal, int weight, int along, BackEnd backEnd, Budget budget) {
        super(rules, goal, weight, along, backEnd, budget);
        this.weight = weight;
        this.along = along;
    }

    private long levelOf(int[] state) {
        return (long) weight * state[along] + state[1 - along];
    }

    @Override
    public int known(int[] state) {
        return levelOf(state) < level ? cells.get(starts[(int) levelOf(state)] + state[along]) : -1;
    }

    @Override
    public TableReader reader(int coordinates) {
        Object array = cells.array();
        int[] first = starts;
        long levels = level;
        long slope = weight;
        return along == 0
                ? (x, y, c, d) -> slope * x + y < levels ? RowFiller.valueAt(array, first[(int) slope * x + y] + x) : -1
                : (x, y, c, d) ->
                        slope * y + x < levels ? RowFiller.valueAt(array, first[(int) slope * y + x] + y) : -1;
    }

    @Override
    public double size(int[] state) {
        return cellsBelow(levelOf(state) + 1.0);
    }

    private double cellsBelow(double levels) {
        return levels * (levels / (2 * weight) + 1);
    }

    @Override
    public void fillTo(int[] state) {
        int wanted = (int) levelOf(state) + 1;
        if (wanted >= starts.length) {
            int roomy = starts.length + starts.length / 4;
            grow(Math.max(wanted, cells.canHold(cellsBelow(roomy)) ? roomy : 0));
        }
        while (level < wanted) {
            List<Row> rows = IntStream.range(level, Math.min(wanted, level + BATCH))
                    .mapToObj(at -> new Row(new int[] {at}, starts[at], 0, at / weight + 1))
                    .toList();
            try {
                fill(rows, starts, wanted);
            } finally {
                level += (int)
                        rows.stream().takeWhile(row -> row.reached == row.end).count();
            }
        }
    }

    /** With a skew of k, no move may raise the place plus k times the level. */
    @Override
    int skew() {
        if (skew == null) {
            Term place = new Term.Variable(along);
            Term height = Terms.add(Terms.multiply(Terms.of(weight), place), new Term.Variable(1 - along));
            Descent descent = new Descent(rules);
            skew = IntStream.of(0, 1, 4)
                    .filter(k -> descent.neverRaises(Terms.add(place, Terms.multiply(Terms.of(k), height))))
                    .findFirst()
                    .orElse(IN_ORDER);
        }
        return skew;
    }

    private void grow(int levels) {
        int[] more = new int[levels + 1];
        for (int i = 0; i < levels; i++) {
            more[i + 1] = more[i] + i / weight + 1;
        }
        Object old = cells.replace(more[levels]);
        System.arraycopy(old, 0, cells.array(), 0, starts[starts.length - 1]);
        starts = more;
    }

    @Override
    void count(int[] low, int[] high, long[] histogram) {
        for (int at = (int) levelOf(low); at <= levelOf(high); at++) {
            int from = Math.max(low[along], -Math.floorDiv(high[1 - along] - at, weight));
            int to = Math.min(high[along], Math.floorDiv(at - low[1 - along], weight));
            cells.count(starts[at] + from, starts[at] + to + 1, histogram);
        }
    }
}
