package dev.grundy.builtin;

import dev.grundy.game.MoveMatcher;
import dev.grundy.game.Moves;
import dev.grundy.game.Reach;
import dev.grundy.game.Regions;
import dev.grundy.source.Problem;
import dev.grundy.source.Words;
import dev.grundy.value.Bool;
import dev.grundy.value.Entry;
import dev.grundy.value.Expect;
import dev.grundy.value.Limits;
import dev.grundy.value.ListValue;
import dev.grundy.value.Outcome;
import dev.grundy.value.Position;
import dev.grundy.value.Region;
import dev.grundy.value.SetValue;
import dev.grundy.value.Value;
import dev.grundy.value.Whole;
import java.util.List;
import java.util.function.Function;

/** Built-ins that ask about a position or a region. */
final class Questions {
    private Questions() {}

    static List<Builtin> all() {
        return List.of(
                new Builtin(
                        "grundy(p)",
                        "The Sprague-Grundy value. For a region, a list, nested once for each range.",
                        "grundy(take <1, 2> at 0..4) == [0, 1, 2, 0, 1]",
                        a -> each(a, a.oracle()::grundy)),
                new Builtin(
                        "outcome(p)",
                        "`N` if the player to move wins, `P` if that player loses, or `Draw`. For a region, a list.",
                        "outcome(Nim at (1, 2, 3)) == P",
                        a -> each(a, a.oracle()::outcome)),
                new Builtin(
                        "wins(p)",
                        "Whether the player to move wins. For a region, a list.",
                        "wins(Nim at (1, 2))",
                        a -> each(a, p -> Bool.of(a.oracle().outcome(p) == Outcome.N))),
                new Builtin(
                        "remoteness(p)",
                        "The number of moves left if the winner hurries and the loser delays; `infinity` for a draw.",
                        "remoteness(Nim at (2, 2)) == 4",
                        a -> each(a, a.oracle()::remoteness)),
                new Builtin(
                        "moves(p)",
                        "The set of states that one move can reach.",
                        "moves(take <1, 3> at 5) == {2, 4}",
                        a -> Moves.byTarget(a.oracle()).states(a.position(), false)),
                new Builtin(
                        "winning_moves(p)",
                        "The set of states that one move can reach and that are P.",
                        "winning_moves(Nim at (3, 4, 5)) == {(1, 4, 5)}",
                        a -> Moves.byTarget(a.oracle()).states(a.position(), true)),
                new Builtin(
                        "choices(p)",
                        "The moves as actions: the label, else the amount taken, else the target. In a sum, `(part, action)`.",
                        "choices(take <1, 3> at 5) == {1, 3}",
                        a -> actions(a, false)),
                new Builtin(
                        "winning_choices(p)",
                        "The winning moves as actions.",
                        "winning_choices(Nim at (3, 4, 5)) == {(1, 2)}",
                        a -> actions(a, true)),
                new Builtin(
                        "is_move(p, s)",
                        "Whether one move reaches the state `s`, in any order of one game's heaps, with or without zeros.",
                        "is_move(Nim at (1, 2, 3), (3, 2))",
                        a -> Bool.of(new MoveMatcher(a.oracle(), a.position()).isMove(a.get(1), false))),
                new Builtin(
                        "is_winning_move(p, s)",
                        "Whether one move reaches the state `s`, and wins.",
                        "is_winning_move(take <1, 2> at 7, 6)",
                        a -> Bool.of(new MoveMatcher(a.oracle(), a.position()).isMove(a.get(1), true))),
                new Builtin(
                        "reachable(p)",
                        "The set of all states that play can reach, the position's own included.",
                        "reachable(take <2> at 5) == {1, 3, 5}",
                        Questions::reachable),
                new Builtin(
                        "p_positions(region)",
                        "The list of the region's states that are P, last range fastest.",
                        "p_positions(take <1, 2> at 0..7) == [0, 3, 6]",
                        a -> Regions.pPositions(region(a), a.oracle())),
                new Builtin(
                        "histogram(region)",
                        "A list whose item `v` counts the region's positions of value `v`.",
                        "histogram(take <1, 2> at 0..7) == [3, 3, 2]",
                        a -> ListValue.of(Regions.histogram(region(a), a.oracle()).stream()
                                .map(Whole::of)
                                .toList())),
                new Builtin("N", "The outcome in which the Next player wins.", "outcome(*1) == N", a -> Outcome.N),
                new Builtin("P", "The outcome in which the Previous player wins.", "outcome(*0) == P", a -> Outcome.P),
                new Builtin(
                        "Draw",
                        "The outcome of a loopy position that neither player can win.",
                        "outcome(loopy(digraph { a -> a }) at a) == Draw",
                        a -> Outcome.DRAW));
    }

    private static Value each(Arguments a, Function<Position, Value> question) {
        return a.get(0) instanceof Region region
                ? Regions.map(region, a.budget(), question)
                : question.apply(a.position());
    }

    private static Value actions(Arguments a, boolean winning) {
        Position position = a.position();
        return SetValue.of(Moves.byAction(a.oracle()).every(position, winning).stream()
                .map(step -> step.action(position.entry()))
                .toList());
    }

    private static Value reachable(Arguments a) {
        Reach reach = Reach.from(
                List.of(a.position()),
                a.oracle(),
                Limits.MOST_ITEMS / 5,
                () -> Problem.limit(
                                "play reaches more states than the limit of " + Words.grouped(Limits.MOST_ITEMS / 5))
                        .help("ask about a smaller position"));
        return SetValue.of(reach.states().stream().map(Entry::written).toList());
    }

    private static Region region(Arguments a) {
        if (a.get(0) instanceof Region region) {
            return region;
        }
        Problem problem = Expect.wrong(a.get(0), a.role(), "a region");
        if (a.get(0) instanceof Position position && position.parts().size() > 1) {
            problem.note(
                    "that is one position of " + Words.count(position.parts().size(), "part")
                            + "; a range inside `[ ]` is spliced into its numbers");
        }
        throw problem.help("a region has a range in place of a number: `G at 0..20`, or `G at (0..3, 0..3, 0..3)`");
    }
}
