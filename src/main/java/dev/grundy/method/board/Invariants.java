package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import dev.grundy.model.board.Cube;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Drops the nogoods that play can never bring about, such as a line that was complete before the move. */
final class Invariants {
    private Invariants() {}

    /** The same game on those states that, like this one, are outside all such nogoods. */
    static Board assumed(Board board, int[] state, Budget budget) {
        Map<Integer, List<Board.Play>> writers = new HashMap<>();
        Set<Cube> never = new HashSet<>();
        for (Board.Play play : board.plays()) {
            play.writes()
                    .keySet()
                    .forEach(cell -> writers.computeIfAbsent(cell, unseen -> new ArrayList<>())
                            .add(play));
            never.addAll(play.guard().nogoods());
        }
        never.removeIf(nogood -> nogood.holds(state)
                || nogood.allowed().keySet().stream()
                        .flatMap(cell -> writers.getOrDefault(cell, List.of()).stream())
                        .anyMatch(play -> mayEnter(play, nogood, budget)));
        if (never.isEmpty()) {
            return board;
        }
        List<Board.Play> plays = board.plays().stream()
                .map(play -> {
                    Set<Cube> nogoods = new LinkedHashSet<>(play.guard().nogoods());
                    nogoods.removeIf(never::contains);
                    return new Board.Play(
                            new Board.Guard(play.needs(), nogoods, play.guard().others()), play.writes());
                })
                .toList();
        return new Board(board.cells(), plays, board.traps(), value -> {
            int[] cells = board.reader().read(value);
            return cells == null || never.stream().anyMatch(nogood -> nogood.holds(cells)) ? null : cells;
        });
    }

    private static boolean mayEnter(Board.Play play, Cube nogood, Budget budget) {
        budget.tick();
        SortedMap<Integer, BitSet> before = new TreeMap<>(nogood.allowed());
        before.keySet().removeAll(play.writes().keySet());
        Cube from = play.needs().and(new Cube(before));
        return from != null
                && play.writes().entrySet().stream()
                        .allMatch(write ->
                                write.getValue() == Board.OTHER || nogood.allows(write.getKey(), write.getValue()))
                && play.guard().nogoods().stream().noneMatch(barred -> from.equals(from.and(barred)));
    }
}
