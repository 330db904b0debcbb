package dev.grundy.method.proof.logic;

import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and rewrites the terms of sentences. */
public final class Algebra {

    private Algebra() {}

    public static List<Term> coordinates(int count) {
        return Terms.variables(0, count);
    }

    public static List<Term> constants(List<BigInteger> numbers) {
        return numbers.stream().<Term>map(Term.Constant::new).toList();
    }

    public static Term sum(List<? extends Term> terms) {
        return terms.stream().map(Term.class::cast).reduce(Terms.ZERO, Terms::add);
    }

    public static Term combination(List<Long> weights, List<Term> terms) {
        return sum(IntStream.range(0, weights.size())
                .filter(i -> weights.get(i) != 0)
                .mapToObj(i -> Terms.multiply(Terms.of(weights.get(i)), terms.get(i)))
                .toList());
    }

    public static Term all(Term... conditions) {
        return Stream.of(conditions).reduce(Terms.TRUE, Terms::and);
    }

    public static Term any(Stream<Term> conditions) {
        return conditions.reduce(Terms.FALSE, Terms::or);
    }

    public static Term mod(Term term, long modulus) {
        return Terms.apply(Op.MOD, term, Terms.of(modulus));
    }

    public static Term is(Term term, long value) {
        return Terms.equal(term, Terms.of(value));
    }

    public static Term among(Term term, Collection<Long> values) {
        return any(values.stream().map(value -> is(term, value)));
    }

    public static Term same(List<Term> these, List<Term> those) {
        return IntStream.range(0, these.size())
                .mapToObj(i -> Terms.equal(these.get(i), those.get(i)))
                .reduce(Terms.TRUE, Terms::and);
    }

    /** An operation on all of some terms, of which there is at least one. */
    public static Term fold(Op op, List<Term> terms) {
        return terms.stream().reduce((a, b) -> Terms.apply(op, a, b)).orElseThrow();
    }

    /** What a condition asks of natural numbers, without the parts that another plainly implies. */
    public static List<Term> restrictions(Term condition, List<Term> naturals) {
        List<Term> parts = Terms.conjuncts(condition).stream().distinct().toList();
        return parts.stream()
                .filter(part -> !Terms.conjuncts(Terms.areNatural(naturals)).contains(part))
                .filter(part -> !Terms.not(part).is(Op.AND)
                        || Terms.conjuncts(Terms.not(part)).stream()
                                .map(Terms::not)
                                .noneMatch(parts::contains))
                .toList();
    }
}
