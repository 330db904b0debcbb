package dev.grundy.method.proof;

import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and rewrites the terms of sentences. */
public final class Algebra {

    private Algebra() {}

    static List<Term> coordinates(int count) {
        return IntStream.range(0, count).<Term>mapToObj(Term.Variable::new).toList();
    }

    static List<Term> constants(List<BigInteger> numbers) {
        return numbers.stream().<Term>map(Term.Constant::new).toList();
    }

    static Term sum(List<? extends Term> terms) {
        return terms.stream().map(Term.class::cast).reduce(Terms.ZERO, Terms::add);
    }

    static Term combination(List<Long> weights, List<Term> terms) {
        return sum(IntStream.range(0, weights.size())
                .filter(i -> weights.get(i) != 0)
                .mapToObj(i -> Terms.multiply(Terms.of(weights.get(i)), terms.get(i)))
                .toList());
    }

    static Term all(Term... conditions) {
        return Stream.of(conditions).reduce(Terms.TRUE, Terms::and);
    }

    static Term any(Stream<Term> conditions) {
        return conditions.reduce(Terms.FALSE, Terms::or);
    }

    static Term choose(Term condition, Term then, Term otherwise) {
        return Terms.apply(Op.IF, condition, then, otherwise);
    }

    static Term mod(Term term, long modulus) {
        return Terms.apply(Op.MOD, term, Terms.of(modulus));
    }

    static Term is(Term term, long value) {
        return Terms.equal(term, Terms.of(value));
    }

    static Term among(Term term, Collection<Long> values) {
        return any(values.stream().map(value -> is(term, value)));
    }

    static Term same(List<Term> these, List<Term> those) {
        return IntStream.range(0, these.size())
                .mapToObj(i -> Terms.equal(these.get(i), those.get(i)))
                .reduce(Terms.TRUE, Terms::and);
    }

    /** A term in the coordinates, at another state. */
    static Term at(Term term, List<Term> state) {
        Map<Term.Variable, Term> values = new HashMap<>();
        for (int i = 0; i < state.size(); i++) {
            values.put(new Term.Variable(i), state.get(i));
        }
        return Terms.substitute(term, values);
    }

    /** The condition under which a term fails. An operand that is not evaluated cannot make it fail. */
    static Term fails(Term term) {
        if (!term.canFail()) {
            return Terms.FALSE;
        }
        List<Term> operands = term.children();
        if (term instanceof Term.Lookup lookup) {
            Term index = lookup.index();
            return any(Stream.of(
                    fails(index),
                    Terms.less(index, Terms.ZERO),
                    Terms.atMost(Terms.of(lookup.table().size()), index)));
        }
        if (term instanceof Term.Call call) {
            return Terms.or(
                    any(operands.stream().map(Algebra::fails)), call.function().failure(operands));
        } else if (term instanceof Term.Total total) {
            Term.Variable i = Terms.freshFor(List.of(total));
            Term inside = Terms.and(
                    Terms.inRun(i, total.from(), total.to(), 1),
                    fails(Terms.substitute(total.body(), Map.of(total.variable(), i))));
            return any(Stream.of(
                    fails(total.from()),
                    fails(total.to()),
                    total.body().canFail() ? new Term.Exists(i, inside) : Terms.FALSE));
        }
        Op op = ((Term.Apply) term).op();
        Term inside = any(IntStream.range(0, operands.size())
                .mapToObj(i -> Terms.and(fails(operands.get(i)), op.evaluates(i, operands))));
        return Terms.or(inside, op.failure(operands));
    }
}
