package dev.grundy.engine;

/**
 * Steinhaus's remoteness, which is even exactly at P-positions. The winner takes the quickest way
 * to one; with none in reach, the loser takes the slowest way out.
 */
final class Remoteness implements Tally {
    private int quickestWin = Integer.MAX_VALUE;
    private int slowestLoss = -1;

    @Override
    public void add(int remoteness) {
        if (remoteness % 2 == 0) {
            quickestWin = Math.min(quickestWin, remoteness);
        } else {
            slowestLoss = Math.max(slowestLoss, remoteness);
        }
    }

    @Override
    public int result() {
        return 1 + (quickestWin < Integer.MAX_VALUE ? quickestWin : slowestLoss);
    }
}
