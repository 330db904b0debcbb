package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import dev.grundy.model.board.Cube;
import dev.grundy.model.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Shows that a board has no cycle. A play that uses up something that no play gives back is on no cycle. Without such
 * plays, other things may be given back by none, and so on until no play is left.
 */
final class Ending {
    private static final int MOST_NARROWED = 1 << 12;

    private final List<Board.Cell> cells;

    private final Budget budget;

    private Ending(List<Board.Cell> cells, Budget budget) {
        this.budget = budget;
        this.cells = cells;
    }

    static boolean isCertain(Board board, Budget budget) {
        Ending ending = new Ending(board.cells(), budget);
        List<Board.Play> left = new ArrayList<>(board.plays());
        do {
            budget.tick(left.size());
            budget.check();
        } while (ending.dropSpenders(left) || ending.dropCounters(left) || ending.narrow(left));
        return left.isEmpty();
    }

    /** Drops the plays that take a cell from a value that is never written to it. */
    private boolean dropSpenders(List<Board.Play> plays) {
        Map<Integer, BitSet> written = new HashMap<>();
        for (Board.Play play : plays) {
            play.writes()
                    .forEach((cell, value) -> written.computeIfAbsent(cell, unseen -> new BitSet())
                            .set(value == Board.OTHER ? 0 : value, value == Board.OTHER ? 2 : value + 1));
        }
        return plays.removeIf(play -> play.writes().keySet().stream().anyMatch(cell -> {
            BitSet before = play.needs().allowed().get(cell);
            return before != null && !before.intersects(Objects.requireNonNull(written.get(cell)));
        }));
    }

    /** Drops the plays that move the number of cells of some value in a way that no play undoes. */
    private boolean dropCounters(List<Board.Play> plays) {
        Set<Value> values = new LinkedHashSet<>();
        cells.forEach(cell -> values.addAll(cell.values()));
        for (Value value : values) {
            for (int sign : new int[] {1, -1}) {
                if (plays.stream().allMatch(play -> mostGain(play, value, sign) <= 0)
                        && plays.removeIf(play -> mostGain(play, value, sign) < 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * On a cycle each play follows another, so it needs whatever all those that may come before it leave true. A token
     * that marks the square that it leaves is thus seen to stand on an unmarked one.
     */
    private boolean narrow(List<Board.Play> plays) {
        if (plays.size() > MOST_NARROWED) {
            return false;
        }
        List<Cube> afters = plays.stream().map(Ending::after).distinct().toList();
        List<Board.Play> narrowed = new ArrayList<>();
        for (Board.Play play : plays) {
            budget.tick(afters.size() / 8);
            afters.stream()
                    .filter(play.needs()::meets)
                    .reduce(Cube::hull)
                    .map(play.needs()::and)
                    .ifPresent(needs -> narrowed.add(new Board.Play(
                            new Board.Guard(
                                    needs, play.guard().nogoods(), play.guard().others()),
                            play.writes())));
        }
        boolean changes = !narrowed.equals(plays);
        plays.clear();
        plays.addAll(narrowed);
        return changes;
    }

    private static Cube after(Board.Play play) {
        SortedMap<Integer, BitSet> allowed = new TreeMap<>(play.needs().allowed());
        play.writes().forEach((cell, value) -> {
            allowed.remove(cell);
            if (value != Board.OTHER) {
                allowed.putAll(Cube.of(cell, value).allowed());
            }
        });
        return new Cube(allowed);
    }

    /** The most that a play can add to the number of cells of a value, times a sign. */
    private int mostGain(Board.Play play, Value value, int sign) {
        int gain = 0;
        for (Map.Entry<Integer, Integer> write : play.writes().entrySet()) {
            int cell = write.getKey();
            int counted = cells.get(cell).values().indexOf(value);
            if (counted >= 0 && write.getValue() == Board.OTHER) {
                gain++;
            } else if (counted >= 0) {
                boolean had = sign > 0
                        ? play.needs().fixes(cell, counted)
                        : play.needs().allows(cell, counted);
                gain += sign * Boolean.compare(write.getValue() == counted, had);
            }
        }
        return gain;
    }
}
