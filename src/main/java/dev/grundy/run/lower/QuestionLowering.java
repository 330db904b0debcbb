package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.model.game.Placement;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** Lowers the expressions of a claim, in which each question about a state becomes a variable for its answer. */
final class QuestionLowering extends StatedLowering {
    private final Questions questions;
    private final Views views;

    QuestionLowering(Locals locals, Questions questions) {
        super(locals);
        this.questions = questions;
        this.views = new Views();
    }

    private QuestionLowering(Locals function, QuestionLowering caller) {
        super(function, caller.demands, caller.recursion);
        this.questions = caller.questions;
        this.views = caller.views;
    }

    @Override
    ExprLowering within(Locals function) {
        return new QuestionLowering(function, this);
    }

    @Override
    Operand lower(Expr written) {
        if (written.bare() instanceof Expr.Take form && locals().constant(form) == null) {
            return views.family(this, form);
        }
        return Operands.unfolded(super.lower(written));
    }

    @Override
    Operand call(Symbol symbol, List<Operand> arguments, Expr.Call call) {
        return symbol.declaration() instanceof Stmt.LetFunction
                ? super.call(symbol, arguments, call)
                : views.family(this, call);
    }

    @Override
    Operand operate(Operator operator, Operand left, Operand right, Span span) {
        List<Operand.Games.Member> these = Views.members(left);
        List<Operand.Games.Member> those = Views.members(right);
        return operator == Operator.PLUS && these != null && those != null
                ? new Operand.Games(
                        Stream.concat(these.stream(), those.stream()).toList(), Convention.NORMAL)
                : super.operate(operator, left, right, span);
    }

    @Override
    Operand placed(Operand game, Operand state, Span span) {
        return game instanceof Operand.Games games ? Views.placed(games, state, span) : super.placed(game, state, span);
    }

    /** A position may be named, but not put in a collection, where it would be compared entry by entry. */
    @Override
    Operand argument(Operand operand, Span span) {
        if (operand instanceof Operand.Placed placed) {
            placed.states().forEach(state -> keep(state, span));
            requireMade(placed, span);
            return placed;
        }
        return operand instanceof Operand.Games ? operand : super.argument(operand, span);
    }

    /** A position of the wrong form is an error as soon as it is made, though nothing may ask about it. */
    private void requireMade(Operand.Placed placed, Span span) {
        if (!placed.isNormal() && placed.games().size() != 1) {
            throw Operands.unfit(span);
        }
        for (Summand part : Summand.of(placed, span)) {
            if (!(part.state() instanceof Operand.Known)) {
                views.onIntegers(part, span).numbers(span).forEach(demands::computed);
            }
        }
    }

    @Override
    Operand misere(Operand position, Span span) {
        if (position instanceof Operand.Placed placed && placed.isNormal()) {
            return Views.placed(Summand.of(placed, span), Convention.MISERE, span);
        } else if (position instanceof Operand.Games games) {
            return new Operand.Games(games.members(), Convention.MISERE);
        }
        throw Operands.unfit(span);
    }

    @Override
    Term equal(Operand left, Operand right, Span span) {
        if (left instanceof Operand.Placed a && right instanceof Operand.Placed b && a.isNormal() && b.isNormal()) {
            return Terms.equal(ask(a, Aspect.VALUES, span), ask(b, Aspect.VALUES, span));
        }
        // That a value is 0 is a matter of outcomes, which may have a formula where values have none.
        Claim.Question asked = left instanceof Operand.Ratio number
                        && number.bottom().equals(BigInteger.ONE)
                        && right.equals(new Operand.Known(Int.ZERO))
                ? demands.answeredBy(number.top()).orElse(null)
                : null;
        if (asked != null) {
            return Terms.equal(answer(asked.game(), asked.convention(), Aspect.OUTCOMES, asked.state()), Terms.ZERO);
        }
        return super.equal(left, right, span);
    }

    /** Sprague-Grundy: in normal play, the value of a sum is the nim-sum of its parts' values. */
    @Override
    Term ask(Operand position, Aspect kind, Span span) {
        if (!(position instanceof Operand.Placed placed)) {
            throw Operands.unfit(span);
        }
        List<Summand> parts = Summand.of(placed, span);
        if (!placed.isNormal()) {
            if (placed.games().size() != 1 || placed.games().get(0).convention().allowsCycles()) {
                throw Operands.unfit(span);
            }
            return answer(views.joined(parts, span), placed.games().get(0).convention(), kind, span);
        }
        return parts.stream()
                .map(part -> part.state() instanceof Operand.Known known
                        ? value(part.game(), known.value(), span)
                        : answer(
                                views.onIntegers(part, span),
                                Convention.NORMAL,
                                parts.size() == 1 ? kind : Aspect.VALUES,
                                span))
                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                .orElse(Terms.ZERO);
    }

    private Term value(Ruleset game, Value state, Span span) {
        try {
            if (Placement.at(GameSum.of(game), state) instanceof Position position) {
                return new Term.Constant(((Whole) questions.grundy(position)).big());
            }
        } catch (Problem perhapsNeverReached) {
            // The engine reports it if a case gets there.
        }
        throw Operands.unfit(span);
    }

    private Term answer(Summand part, Convention convention, Aspect kind, Span span) {
        return answer(part.game(), convention, kind, part.numbers(span));
    }

    private Term answer(Ruleset game, Convention convention, Aspect kind, List<Term> state) {
        return demands.ask(game, convention, kind, state);
    }
}
