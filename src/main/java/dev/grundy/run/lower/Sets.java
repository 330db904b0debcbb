package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.SetValue;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Lowers the sets of integers, or of tuples of them, whose items cannot be listed. */
final class Sets {
    private final StatedLowering exprs;
    private final Span span;

    Sets(StatedLowering exprs, Span span) {
        this.exprs = exprs;
        this.span = span;
    }

    /** Whether it is one of the collections that are made here. */
    static boolean isMade(Operand operand) {
        return operand instanceof Operand.Union
                || operand instanceof Operand.Sieve
                || operand instanceof Operand.Generated;
    }

    /** Whether it is a collection that is neither a range nor written out. */
    static boolean needsSearch(Operand operand, Span span) {
        return isMade(operand) || (isEndless(operand) && Operands.run(operand, span) == null);
    }

    static boolean isEndless(Operand operand) {
        return (operand instanceof Operand.Run run && run.to() == null)
                || (operand instanceof Operand.Known known && known.value() instanceof EndlessSet)
                || (operand instanceof Operand.Generated set && set.isEndless())
                || (operand instanceof Operand.Sieve sieve && isEndless(sieve.collection()))
                || (operand instanceof Operand.Union union
                        && union.parts().stream().anyMatch(Sets::isEndless));
    }

    static boolean isSet(Operand operand) {
        return operand instanceof Operand.Union
                || operand instanceof Operand.Generated
                || isEndless(operand)
                || (operand instanceof Operand.Several several && several.brackets() == Expr.Brackets.SET)
                || (operand instanceof Operand.Known known && known.value() instanceof SetValue);
    }

    static boolean isSpliced(Expr item) {
        return item instanceof Expr.Interval || item instanceof Expr.Progression;
    }

    /** A set that is written with ranges among its items. */
    Operand spliced(List<Expr> items) {
        return union(items.stream()
                .map(item -> isSpliced(item)
                        ? exprs.lower(item)
                        : new Operand.Several(Expr.Brackets.SET, List.of(exprs.lower(item))))
                .toList());
    }

    Operand operate(Operator operator, Operand left, Operand right) {
        if (operator == Operator.PLUS && !(isEndless(left) && isEndless(right))) {
            return union(List.of(left, right));
        } else if (operator != Operator.MINUS || isEndless(right)) {
            throw Operands.unfit(span);
        }
        exprs.keep(right, span);
        return union(List.of(new Operand.Sieve(
                union(List.of(left)), n -> Terms.not(exprs.member(new Operand.Ratio(n), right, span)))));
    }

    /** A variable can stand for any item of a union, so each must be whole. */
    Operand union(List<Operand> parts) {
        for (Operand part : parts) {
            for (Operand item : Objects.requireNonNullElse(Operands.items(part), List.<Operand>of())) {
                Operands.numbers(item, span).forEach(exprs.demands::computed);
            }
            exprs.keep(part, span);
        }
        return new Operand.Union(parts);
    }

    Term member(Operand item, Operand collection) {
        exprs.keep(item, span);
        if (item instanceof Operand.Ratio ratio && !ratio.bottom().equals(BigInteger.ONE)) {
            Term isWhole = Terms.equal(Terms.apply(Op.MOD, ratio.top(), new Term.Constant(ratio.bottom())), Terms.ZERO);
            return Terms.and(isWhole, member(new Operand.Ratio(Operands.floor(ratio)), collection));
        }
        List<Term> numbers = Operands.numbers(item, span).stream()
                .map(exprs.demands::computed)
                .toList();
        if (collection instanceof Operand.Union union) {
            return union.parts().stream()
                    .map(part -> exprs.member(item, part, span))
                    .reduce(Terms.FALSE, Terms::or);
        } else if (collection instanceof Operand.Sieve sieve) {
            return Terms.and(
                    exprs.member(item, sieve.collection(), span), sieve.test().apply(EndlessSet.number(numbers)));
        } else if (collection instanceof Operand.Generated set) {
            return member(numbers, set);
        }
        EndlessSet set = (EndlessSet) ((Operand.Known) collection).value();
        return exprs.demands.computed(set.membership(numbers, exprs.locals()::newVariable));
    }

    private Term member(List<Term> numbers, Operand.Generated set) {
        if (numbers.size() != set.item().size()) {
            throw Operands.unfit(span);
        }
        // A set that only filters its variable needs no search.
        if (numbers.size() == 1 && set.item().equals(set.variables()) && !exprs.demands.asks(set.domain())) {
            return Terms.substitute(set.domain(), Map.of(set.variables().get(0), numbers.get(0)));
        }
        // The set's variables would capture themselves in an item that was found in it.
        if (numbers.stream().anyMatch(number -> set.variables().stream().anyMatch(number::mentions))) {
            throw Operands.unfit(span);
        }
        Term found = set.domain();
        for (int i = 0; i < numbers.size(); i++) {
            found = Terms.and(found, Terms.equal(numbers.get(i), set.item().get(i)));
        }
        return Terms.exists(set.variables(), found);
    }

    /** New variables for the names of a pattern, which can stand for any item of a collection. */
    List<Term.Variable> variables(Pattern pattern, Operand collection) {
        if (!needsSearch(collection, span) && Operands.run(collection, span) == null) {
            throw Operands.unfit(span);
        }
        return Stream.generate(exprs.locals()::newVariable)
                .limit(pattern.names().size())
                .toList();
    }
}
