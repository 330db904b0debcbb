package dev.grundy.playground.play;

import dev.grundy.render.scene.Spot;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to make a move on the table, by the numbers of spots.
 *
 * @param picks what the player points at, in any order
 * @param marks those, and all else that the move takes or changes
 */
record Way(List<Integer> picks, List<Integer> marks) {
    /** Of the other spots, those that the panel lacks are left out. */
    static Way in(Panel panel, List<? extends Spot> picks, List<? extends Spot> others) {
        List<Integer> ids = picks.stream().map(panel::idOf).distinct().toList();
        return new Way(
                ids,
                Stream.concat(ids.stream(), others.stream().map(panel::idOf).filter(id -> id >= 0))
                        .distinct()
                        .toList());
    }

    Way and(Way other) {
        return new Way(
                Stream.concat(picks.stream(), other.picks.stream()).toList(),
                Stream.concat(marks.stream(), other.marks.stream()).toList());
    }

    /** Whether there is something to pick, and all of it is on the table. */
    boolean isPossible() {
        return !picks.isEmpty() && picks.stream().allMatch(id -> id >= 0);
    }
}
