package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.method.Aspect;
import dev.grundy.model.game.NimGame;
import dev.grundy.model.game.Placement;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.LongFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lowers the clauses and the item of a loop for a back end. Each question in them becomes a call of an {@link Oracle}. */
public final class LoopLowering extends ExprLowering {
    /**
     * A lowered loop. For each case it appends {@code width} numbers, and it fails at an item that is sought.
     *
     * @param item what makes an item of those numbers
     */
    public record Lowered(Action cases, int width, Mould item, List<Oracle> oracles) {}

    private final Questions questions;
    private final List<Oracle> oracles;

    private LoopLowering(Locals locals, Questions questions, List<Oracle> oracles) {
        super(locals);
        this.questions = questions;
        this.oracles = oracles;
    }

    /**
     * Lowers a loop.
     *
     * @param given for each slot that is filled outside the clauses, its operand, in the first {@code variables}
     * @throws GaveUp if it does not fit
     */
    public static Lowered lower(
            List<? extends Clause> clauses,
            Expr item,
            Gist gist,
            Map<Integer, Operand> given,
            int variables,
            Unit unit,
            Host host,
            Questions questions) {
        Locals locals = new Locals(unit, host, variables);
        given.forEach(locals::set);
        return new LoopLowering(locals, questions, new ArrayList<>()).loop(clauses, item, gist);
    }

    private Lowered loop(List<? extends Clause> written, Expr item, Gist gist) {
        ClauseLowering clauses = ClauseLowering.inOrder(this);
        Action counted = new Action.Append(Terms.ONE);
        List<Lowered> yields = new ArrayList<>();
        Action cases = clauses.lower(written, () -> switch (gist) {
            case ITEMS, DISTINCT -> appended(item, yields);
            case COUNT -> clauses.after(lower(item), counted, item.span());
            case SUM, NIM_SUM, LEAST, GREATEST -> new Action.Append(whole(item));
            case FIRST -> new Action.Fail();
            case FIRST_TRUE -> GameLowering.failingIf(truth(item), counted);
            case FIRST_FALSE -> GameLowering.failingIf(Terms.not(truth(item)), counted);
        });
        return yields.isEmpty()
                ? new Lowered(cases, 1, numbers -> Int.of(numbers.getAsLong()), oracles)
                : new Lowered(cases, yields.get(0).width, yields.get(0).item, oracles);
    }

    /** A short loop is unrolled, and each copy of its item must then be made in the same way. */
    private Action appended(Expr item, List<Lowered> yields) {
        List<Term> terms = new ArrayList<>();
        Mould mould = Mould.of(varying(lower(item), item.span()), terms, item.span());
        if (terms.isEmpty()
                || !yields.stream().allMatch(other -> other.item.cast(() -> 0).equals(mould.cast(() -> 0)))) {
            throw Operands.unfit(item.span());
        }
        Action action = new Action.Sequence(
                terms.stream().<Action>map(Action.Append::new).toList());
        yields.add(new Lowered(action, terms.size(), mould, oracles));
        return action;
    }

    /** The same value, with a term for each constant. */
    private static Operand varying(Operand operand, Span span) {
        if (operand instanceof Operand.Several several) {
            return new Operand.Several(
                    several.brackets(),
                    several.items().stream().map(item -> varying(item, span)).toList());
        } else if (Operands.isTruth(operand)) {
            return new Operand.Truth(Operands.truth(operand, span));
        }
        return Operands.isOutcome(operand)
                ? new Operand.Winner(Operands.isP(operand, span))
                : Operands.ratio(operand, span);
    }

    @Override
    ExprLowering within(Locals function) {
        return new LoopLowering(function, questions, oracles);
    }

    @Override
    Operand lower(Expr written) {
        return Operands.unfolded(super.lower(written));
    }

    /** A state of the wrong kind is an error as soon as the position is made, so each number in it must be whole. */
    @Override
    Operand placed(Operand game, Operand state, Span span) {
        return super.placed(game, whole(state, span), span);
    }

    private static Operand whole(Operand state, Span span) {
        if (state instanceof Operand.Several several) {
            return new Operand.Several(
                    several.brackets(),
                    several.items().stream().map(item -> whole(item, span)).toList());
        }
        return state instanceof Operand.Known ? state : new Operand.Ratio(Operands.whole(state, span));
    }

    /** A position may be named, but not put in a collection, where it would be compared entry by entry. */
    @Override
    Operand argument(Operand operand, Span span) {
        if (operand instanceof Operand.Placed placed) {
            placed.states().forEach(state -> keep(state, span));
            ask(placed, Aspect.VALUES, span);
            return placed;
        }
        return super.argument(operand, span);
    }

    @Override
    Term equal(Operand left, Operand right, Span span) {
        return left instanceof Operand.Placed a && right instanceof Operand.Placed b && a.isNormal() && b.isNormal()
                ? Terms.equal(ask(a, Aspect.VALUES, span), ask(b, Aspect.VALUES, span))
                : super.equal(left, right, span);
    }

    @Override
    Operand misere(Operand position, Span span) {
        if (position instanceof Operand.Placed placed && placed.isNormal()) {
            return Views.placed(Summand.of(placed, span), Convention.MISERE, span);
        }
        throw Operands.unfit(span);
    }

    /** Sprague-Grundy: in normal play, the value of a sum is the nim-sum of its parts' values. */
    @Override
    Term ask(Operand position, Aspect aspect, Span span) {
        if (!(position instanceof Operand.Placed placed)
                || (!placed.isNormal() && placed.games().size() != 1)) {
            throw Operands.unfit(span);
        } else if (!placed.isNormal()) {
            return ask(placed.games().get(0), placed.states().get(0), aspect, span);
        }
        List<Summand> parts = Summand.of(placed, span);
        return parts.stream()
                .map(part ->
                        ask(GameSum.of(part.game()), part.state(), parts.size() == 1 ? aspect : Aspect.VALUES, span))
                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                .orElse(Terms.ZERO);
    }

    private Term ask(GameSum game, Operand state, Aspect aspect, Span span) {
        List<Term> point = point(state, span);
        if (point.size() == 1 && game.equals(GameSum.of(NimGame.NIM))) {
            return Failure.when(Terms.less(point.get(0), Terms.ZERO), point.get(0));
        }
        List<Term> terms = new ArrayList<>();
        Mould mould = Mould.of(point.isEmpty() ? state : Operands.of(point), terms, span);
        if (terms.size() > LongFunction.MOST_ARGUMENTS || !isPosition(game, mould.cast(() -> 0))) {
            throw Operands.unfit(span);
        }
        Oracle oracle = new Oracle(game, mould, point.size(), aspect, questions);
        oracles.add(oracle);
        return new Term.External(oracle, new Interval(0, Long.MAX_VALUE), terms);
    }

    /** The terms of a state that is a number, or a tuple of several; otherwise none. */
    private static List<Term> point(Operand state, Span span) {
        try {
            return Operands.numbers(state, span);
        } catch (GaveUp isMore) {
            return List.of();
        }
    }

    private static boolean isPosition(GameSum game, Value state) {
        try {
            return Placement.at(game, state) instanceof Position;
        } catch (Problem perhapsNeverReached) {
            return false;
        }
    }
}
