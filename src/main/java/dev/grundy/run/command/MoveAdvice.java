package dev.grundy.run.command;

import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.question.MoveMatcher;
import dev.grundy.question.Moves;
import dev.grundy.question.Questions;
import java.util.ArrayList;
import java.util.List;

/** Says what is wrong with a claimed move: whether it is illegal, or merely does not win. */
final class MoveAdvice {
    private static final int MOST_SHOWN = 5;

    private final Questions questions;
    private final Position position;
    private final MoveMatcher matcher;

    MoveAdvice(Questions questions, Position position) {
        this.questions = questions;
        this.position = position;
        this.matcher = new MoveMatcher(questions, position);
    }

    List<String> about(Value state) {
        String text = Spelling.brief(state);
        Position after = matcher.moveTo(state);
        if (after == null) {
            String illegal =
                    text + " is not a legal move from " + Placement.title(position.entry(), position.convention());
            return isAction(state)
                    ? List.of(
                            illegal,
                            "a move is named by the state that it leaves; for what is taken, write `" + text
                                    + " in winning_choices(p)` or `" + text + " in choices(p)`")
                    : List.of(illegal);
        }
        return List.of(text + " is a legal move"
                + switch (questions.outcome(after)) {
                    case P -> ", and it wins";
                    case DRAW -> ", but it only draws";
                    case N ->
                        ", but it loses: it leaves an N-position, of value " + Spelling.brief(questions.grundy(after));
                });
    }

    /** About a set that was claimed to be all the moves, or all the winning ones. */
    List<String> aboutAll(Items states, boolean winning) {
        MoveMatcher.Difference difference = matcher.compare(states, winning);
        List<String> notes = new ArrayList<>();
        difference.wrong().stream().limit(MOST_SHOWN).forEach(state -> notes.addAll(about(state)));
        if (!difference.missing().isEmpty()) {
            notes.add("missing: "
                    + Spelling.brief(
                            SetValue.of(difference.missing().stream()
                                    .map(step -> step.from(position).entry().written())
                                    .toList()),
                            200));
        }
        return notes;
    }

    /** Whether the state would make sense as an action, such as the amount taken. */
    private boolean isAction(Value state) {
        return Moves.byAction(questions).all(position, 10_000).shown().stream()
                .anyMatch(step -> step.action(position.entry()).equals(state));
    }
}
