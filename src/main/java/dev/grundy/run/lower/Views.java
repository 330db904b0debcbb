package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.game.View;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the positions of one claim as states of integers. Equal games have one view, and so one formula. */
final class Views {
    private record OfLength(RuleGame game, int length) {}

    private final Map<FamilyLowering.Key, FamilyLowering.Family> families = new HashMap<>();
    private final Map<OfLength, View> lists = new HashMap<>();
    private final Map<List<Ruleset>, View> sums = new HashMap<>();

    /** A game that depends on the claim's variables. */
    Operand.Games family(StatedLowering exprs, Expr game) {
        FamilyLowering lowering = new FamilyLowering(exprs.locals(), game, exprs.demands.reached());
        FamilyLowering.Family family = families.computeIfAbsent(lowering.key(), unseen -> lowering.lower());
        lowering.arguments().forEach(exprs.demands::computed);
        exprs.demands.computed(Failure.when(Terms.not(Terms.at(family.exists(), lowering.arguments())), Terms.ZERO));
        return new Operand.Games(
                List.of(new Operand.Games.Member(family.view(), family.likeness(), lowering.arguments())),
                family.convention());
    }

    /** The games of an operand that is a sum of some, in normal play; otherwise null. */
    static @Nullable List<Operand.Games.Member> members(Operand operand) {
        if (operand instanceof Operand.Known known && known.value() instanceof GameSum sum) {
            return sum.convention().isNormal()
                    ? sum.games().stream()
                            .map(game -> new Operand.Games.Member(game, game, List.of()))
                            .toList()
                    : null;
        }
        return operand instanceof Operand.Games games && games.convention().isNormal() ? games.members() : null;
    }

    /** Puts each game's parameters before the coordinates of each of its parts. */
    static Operand.Placed placed(Operand.Games games, Operand written, Span span) {
        List<Operand.Games.Member> members = games.members();
        List<Operand> states = members.size() == 1 ? List.of(written) : Operands.tuple(written);
        if (states == null || states.size() != members.size()) {
            throw Operands.unfit(span);
        }
        List<Summand> parts = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            Operand.Games.Member member = members.get(i);
            for (Summand part : Summand.of(GameSum.of(member.likeness()), states.get(i), span)) {
                if (member.parameters().isEmpty()) {
                    parts.add(part);
                } else if (isWrittenOut(states.get(i))) {
                    parts.add(Summand.at(
                            member.game(),
                            Stream.concat(member.parameters().stream(), part.numbers(span).stream())
                                    .toList()));
                } else {
                    throw Operands.unfit(span);
                }
            }
        }
        return placed(parts, games.convention(), span);
    }

    /** Whether a state holds no position, which would be of its own game. */
    private static boolean isWrittenOut(Operand state) {
        List<Operand> items = Operands.items(state);
        return items == null
                ? !(state instanceof Operand.Placed)
                : items.stream().allMatch(Views::isWrittenOut);
    }

    static Operand.Placed placed(List<Summand> parts, Convention convention, Span span) {
        if (parts.isEmpty()) {
            throw Operands.unfit(span);
        }
        List<Operand> states = parts.stream().map(Summand::state).toList();
        return new Operand.Placed(
                List.of(new GameSum(parts.stream().map(Summand::game).toList(), convention)),
                List.of(states.size() == 1 ? states.get(0) : new Operand.Several(Expr.Brackets.TUPLE, states)));
    }

    /** The same part, with the items of a list as its coordinates. */
    Summand onIntegers(Summand part, Span span) {
        List<Operand> items = FixedLists.ofList(part.state());
        if (items == null || !(part.game() instanceof RuleGame game)) {
            return part;
        }
        return Summand.at(
                lists.computeIfAbsent(new OfLength(game, items.size()), unseen -> View.ofLists(game, items.size())),
                items.stream().map(item -> Operands.whole(item, span)).toList());
    }

    /** Some parts as one. */
    Summand joined(List<Summand> written, Span span) {
        List<Summand> parts =
                written.stream().map(part -> onIntegers(part, span)).toList();
        if (parts.size() == 1) {
            return parts.get(0);
        } else if (parts.isEmpty()) {
            throw Operands.unfit(span);
        }
        return Summand.at(
                sums.computeIfAbsent(parts.stream().map(Summand::game).toList(), View::ofSum),
                parts.stream().flatMap(part -> part.numbers(span).stream()).toList());
    }
}
