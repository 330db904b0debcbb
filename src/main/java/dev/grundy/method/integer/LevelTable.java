package dev.grundy.method.integer;

import dev.grundy.backend.BackEnd;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.IntegerRules;

/**
 * A triangular table for a game of two coordinates in which one may grow, as long as no move raises
 * the level: a weight times one coordinate, plus the other.
 */
final class LevelTable extends DenseTable {
    private final int weight;
    private final int along;
    /** The first cell of each level, and the end of the last. */
    private int[] starts = {0};

    private int level;
    private int place;

    LevelTable(IntegerRules rules, int weight, int along, BackEnd backEnd, Budget budget) {
        super(rules, weight, along, backEnd, budget);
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
        int[] row = new int[1];
        for (; level < wanted; level++, place = 0) {
            row[0] = level;
            while (place <= level / weight) {
                place = fillSome(starts, row, starts[level], place, level / weight + 1, level);
            }
        }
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
            budget.tick();
            int from = Math.max(low[along], -Math.floorDiv(high[1 - along] - at, weight));
            int to = Math.min(high[along], Math.floorDiv(at - low[1 - along], weight));
            cells.count(starts[at] + from, starts[at] + to + 1, histogram);
        }
    }
}
