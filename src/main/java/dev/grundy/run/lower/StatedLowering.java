package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Num;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Lowers expressions for the provers, who also read sets, recursive functions and lists of a fixed length. A term that
 * may fail is noted as a demand, after which it can be copied or dropped.
 */
class StatedLowering extends ExprLowering {
    final Demands demands;
    final Recursion recursion;

    StatedLowering(Locals locals) {
        this(locals, new Demands(locals::newVariable), new Recursion());
    }

    StatedLowering(Locals locals, Demands demands, Recursion recursion) {
        super(locals);
        this.demands = demands;
        this.recursion = recursion;
    }

    @Override
    ExprLowering within(Locals function) {
        return new StatedLowering(function, demands, recursion);
    }

    @Override
    final boolean isStated() {
        return true;
    }

    @Override
    final <T> T assuming(Term condition, Supplier<T> lowering) {
        return demands.assuming(condition, lowering);
    }

    @Override
    final <T> T inLoop(Term.Variable item, Operand.Run run, Supplier<T> lowering) {
        Term end = Objects.requireNonNull(run.to());
        Term isItem = Math.abs(run.step()) == 1 ? Terms.TRUE : Terms.inRun(item, run.from(), end, run.step());
        boolean ascends = run.step() > 0;
        return demands.forEach(
                item, ascends ? run.from() : end, ascends ? end : run.from(), () -> assuming(isItem, lowering));
    }

    @Override
    final <T> T checked(Supplier<T> lowering, BiFunction<Term, T, T> join) {
        return demands.checked(lowering, join);
    }

    @Override
    final boolean keeps(Term term) {
        return demands.computed(term).size() <= LARGEST_TERM;
    }

    @Override
    final Operand keep(Operand operand, Span span) {
        if (operand instanceof Operand.Several several) {
            several.items().forEach(item -> keep(item, span));
        } else if (!terms(operand, span).allMatch(this::keeps)) {
            throw Operands.unfit(span);
        }
        return operand;
    }

    /** The terms that are computed for an operand. Those of a set were noted when it was made. */
    private static Stream<Term> terms(Operand operand, Span span) {
        if (operand instanceof Operand.Ratio ratio) {
            return Stream.of(ratio.top());
        } else if (operand instanceof Operand.Truth truth) {
            return Stream.of(truth.test());
        } else if (operand instanceof Operand.Winner winner) {
            return Stream.of(winner.isP());
        } else if (operand instanceof Operand.Run run) {
            return Stream.concat(Stream.of(run.from()), Stream.ofNullable(run.to()));
        } else if (operand instanceof Operand.Irrational number) {
            return Stream.of(number.whole(), number.roots());
        } else if (operand instanceof Operand.Summands summands) {
            return Stream.of(Terms.call(DigitFunction.SUMMANDS, summands.number()));
        } else if (operand instanceof Operand.Known || Sets.isMade(operand)) {
            return Stream.of();
        }
        throw Operands.unfit(span);
    }

    @Override
    Operand lower(Expr written) {
        Operand operand = written.bare() instanceof Expr.Comprehension set
                        && set.brackets() == Expr.Brackets.SET
                        && locals().constant(set) == null
                ? Generator.set(this, set)
                : super.lower(written);
        if (operand instanceof Operand.Ratio ratio && folded(ratio.top()) instanceof Term.Constant top) {
            return new Operand.Known(Num.ratio(top.value(), ratio.bottom()));
        } else if (operand instanceof Operand.Truth truth && folded(truth.test()) instanceof Term.Constant test) {
            return new Operand.Known(Bool.of(test.value().signum() != 0));
        }
        return operand;
    }

    /** The length of a list is known though its items are not, and so is what follows from it. */
    private static Term folded(Term term) {
        Evaluation constants = Evaluation.at(List.of());
        if (term.subterms().allMatch(part -> part instanceof Term.Constant || part instanceof Term.Apply)) {
            return constants.holds(Failure.of(term)) ? term : new Term.Constant(constants.of(term));
        }
        Term settling = term.is(Op.AND) ? Terms.FALSE : Terms.TRUE;
        boolean isSettled = (term.is(Op.AND) || term.is(Op.OR))
                && !term.children().get(0).canFail()
                && folded(term.children().get(1)).equals(settling);
        return isSettled ? settling : term;
    }

    @Override
    Operand operate(Operator operator, Operand left, Operand right, Span span) {
        if (Sets.isSet(left) && Sets.isSet(right)) {
            return new Sets(this, span).operate(operator, left, right);
        }
        List<Operand> these = FixedLists.ofList(left);
        List<Operand> those = FixedLists.ofList(right);
        return operator == Operator.PLUS && these != null && those != null
                ? FixedLists.list(Stream.concat(these.stream(), those.stream()).toList())
                : super.operate(operator, left, right, span);
    }

    @Override
    final Term round(Operand number, boolean up, Span span) {
        boolean isQuotient = number instanceof Operand.Ratio ratio
                && ratio.bottom().equals(BigInteger.ONE)
                && ratio.top().is(Op.EXACT_DIVIDE);
        if (isQuotient) {
            List<Term> sides = ((Operand.Ratio) number).top().children();
            UnaryOperator<Term> turn = term -> up ? Terms.subtract(Terms.ZERO, term) : term;
            return turn.apply(Terms.floorDivide(turn.apply(sides.get(0)), sides.get(1)));
        }
        return super.round(number, up, span);
    }

    @Override
    Term equal(Operand left, Operand right, Span span) {
        List<Operand> these = FixedLists.ofList(left);
        List<Operand> those = FixedLists.ofList(right);
        return these != null && those != null
                ? new FixedLists(this, span).equal(these, those)
                : super.equal(left, right, span);
    }

    @Override
    final Term member(Operand item, Operand collection, Span span) {
        if (List.of().equals(Operands.items(collection))) {
            keep(item, span);
            return Terms.FALSE;
        }
        return Sets.needsSearch(collection, span)
                ? new Sets(this, span).member(item, collection)
                : super.member(item, collection, span);
    }

    @Override
    final Operand display(Expr.Display display) {
        boolean splices = display.brackets() == Expr.Brackets.SET
                && display.items().stream().anyMatch(Sets::isSpliced);
        return splices ? new Sets(this, display.span()).spliced(display.items()) : super.display(display);
    }

    @Override
    final Operand index(Operand sequence, Operand index, Span span) {
        if (sequence instanceof Operand.Summands summands && index.equals(new Operand.Known(Int.ZERO))) {
            return new Operand.Ratio(Terms.call(DigitFunction.GREATEST_SUMMAND, summands.number()));
        }
        return sequence instanceof Operand.Several several && several.brackets() != Expr.Brackets.SET
                ? new FixedLists(this, span).index(several, index)
                : super.index(sequence, index, span);
    }

    @Override
    final Operand build(Expr.Comprehension list) {
        return FixedLists.settled((Operand.Built) super.build(list));
    }

    @Override
    Operand call(Symbol symbol, List<Operand> arguments, Expr.Call call) {
        return symbol.declaration() instanceof Stmt.LetFunction && !isInlined(symbol, arguments)
                ? recursion.call(symbol, arguments, locals().host, call.span())
                : super.call(symbol, arguments, call);
    }

    /** A recursion on a list of fixed length ends as the list does. */
    @Override
    final boolean isInlined(Symbol function, List<Operand> arguments) {
        return super.isInlined(function, arguments) || arguments.stream().anyMatch(Operand.Several.class::isInstance);
    }
}
