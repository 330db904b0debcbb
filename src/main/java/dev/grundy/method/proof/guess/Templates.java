package dev.grundy.method.proof.guess;

import dev.grundy.engine.Budget;
import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses a formula of the kind that the books have: a function of the digits of a simple combination of the
 * coordinates, scaled for a value, or compared for an outcome. Each is tried on a few inland states first.
 */
final class Templates {
    private static final int TRIALS = 48;
    private static final int MOST_MENDED = 2;

    /** A term, and its value in each trial. */
    private static final class Column {
        final Term term;
        final long[] values;

        Column(Term term, long[] values) {
            this.term = term;
            this.values = values;
        }

        /** The parity of a power only says whether its exponent is 0. */
        boolean hasParity() {
            return !term.is(Op.POWER);
        }
    }

    private final Samples samples;

    private final Budget budget;
    private final List<Term> state;
    private final List<List<BigInteger>> trials = new ArrayList<>();
    private final List<List<BigInteger>> inland;
    private final List<Column> bases;
    private final List<Column> features;

    Templates(Samples samples, Budget budget) {
        this.samples = samples;

        this.budget = budget;
        this.state = Algebra.coordinates(samples.coordinates());
        inland = new ArrayList<>(samples.inland());
        Collections.shuffle(inland, new Random(0));
        for (boolean isP : List.of(true, false)) {
            inland.stream()
                    .filter(each -> (samples.value(Aspect.OUTCOMES, each) == 0) == isP)
                    .limit(TRIALS)
                    .forEach(trials::add);
        }
        bases = trials.size() < TRIALS / 2 ? List.of() : columns(Vocabulary.combinations(state));
        features = columns(bases.stream().flatMap(base -> Vocabulary.functions(base.term)));
    }

    /** The shortest formula that fits. A feature that equals a constant is preferred, as in a xor b xor c == 0. */
    @Nullable
    Term find(Aspect kind) {
        long[] wanted =
                trials.stream().mapToLong(each -> samples.value(kind, each)).toArray();
        if (kind == Aspect.VALUES) {
            return best(kind, feature -> values(feature, wanted));
        }
        List<Column> constants = columns(Stream.of(Terms.ZERO, Terms.ONE, Vocabulary.TWO));
        Term simple = best(kind, feature -> outcomes(feature, constants, wanted));
        return simple != null ? simple : best(kind, feature -> outcomes(feature, bases, wanted));
    }

    private @Nullable Term best(Aspect kind, Function<Column, Stream<Term>> formulas) {
        Patches patches = new Patches(samples, kind);
        return features.stream()
                .flatMap(formulas)
                .sorted(Comparator.comparingInt(Term::size))
                .filter(value -> samples.misfits(kind, value, inland, 1).isEmpty())
                .limit(MOST_MENDED)
                .flatMap(value -> Stream.ofNullable(patches.mend(value)))
                .min(Comparator.comparingInt(Term::size))
                .orElse(null);
    }

    /** The shortest term for each list of values, among those that fail in no trial. */
    private List<Column> columns(Stream<Term> terms) {
        Map<List<Long>, Column> distinct = new LinkedHashMap<>();
        for (Term term : terms.sorted(Comparator.comparingInt(Term::size)).toList()) {
            budget.check();
            Term fails = Failure.of(term);
            if (trials.stream().noneMatch(each -> Evaluation.at(each).holds(fails))) {
                long[] values = trials.stream()
                        .mapToLong(each -> Evaluation.at(each).of(term).longValue())
                        .toArray();
                distinct.putIfAbsent(LongStream.of(values).boxed().toList(), new Column(term, values));
            }
        }
        return List.copyOf(distinct.values());
    }

    /** A small multiple of the feature or of its parity, plus one of a base, plus a constant. */
    private Stream<Term> values(Column feature, long[] wanted) {
        List<Term> found = new ArrayList<>();
        for (Column base : bases) {
            for (long slope = -1; slope <= 2; slope++) {
                long[] rest = combine(wanted, -slope, base.values);
                Term line = slope == 0 ? Terms.ZERO : Terms.multiply(Terms.of(slope), base.term);
                for (long scale : List.of(1L, -1L, 2L)) {
                    long[] constant = combine(rest, -scale, feature.values);
                    if (all(i -> constant[i] == constant[0])) {
                        found.add(Terms.add(
                                Terms.add(line, Terms.multiply(Terms.of(scale), feature.term)), Terms.of(constant[0])));
                    }
                }
                long[] byParity = new long[2];
                IntStream.range(0, rest.length).forEach(i -> byParity[(int) (feature.values[i] & 1)] = rest[i]);
                if (feature.hasParity() && all(i -> rest[i] == byParity[(int) (feature.values[i] & 1)])) {
                    found.add(Terms.choose(
                            Algebra.is(Algebra.mod(feature.term, 2), 1),
                            Terms.add(line, Terms.of(byParity[1])),
                            Terms.add(line, Terms.of(byParity[0]))));
                }
            }
        }
        return found.stream().distinct();
    }

    /** The feature's parity, or what it equals, or else what it exceeds. */
    private Stream<Term> outcomes(Column feature, List<Column> others, long[] wanted) {
        List<Term> found = new ArrayList<>();
        BiConsumer<Term, IntPredicate> offer = (condition, holds) -> {
            if (all(i -> holds.test(i) == (wanted[i] == 0))) {
                found.add(condition);
            } else if (all(i -> holds.test(i) != (wanted[i] == 0))) {
                found.add(Terms.not(condition));
            }
        };
        if (feature.hasParity()) {
            offer.accept(Algebra.is(Algebra.mod(feature.term, 2), 0), i -> feature.values[i] % 2 == 0);
        }
        for (Column other : others) {
            offer.accept(equality(other.term, feature.term), i -> other.values[i] == feature.values[i]);
        }
        for (Column other : found.isEmpty() ? others : List.<Column>of()) {
            offer.accept(Terms.atMost(other.term, feature.term), i -> other.values[i] <= feature.values[i]);
            offer.accept(Terms.less(other.term, feature.term), i -> other.values[i] < feature.values[i]);
        }
        return found.stream().map(Formula::outcome);
    }

    /** A number with a single digit 1 is better said to be a power, or a Fibonacci number. */
    private Term equality(Term other, Term feature) {
        Term.Variable k = Terms.freshFor(state);
        Term n = feature.children().stream().findFirst().orElse(feature);
        if (other.equals(Terms.ONE) && feature.is(Op.POPCOUNT)) {
            return isAmong(n, k, 0, Vocabulary.power(Vocabulary.TWO, k));
        } else if (other.equals(Terms.ONE) && feature.equals(Terms.call(DigitFunction.SUMMANDS, n))) {
            return isAmong(n, k, 2, Terms.call(DigitFunction.FIB, k));
        } else if (other instanceof Term.Constant && feature.equals(Vocabulary.halfOddPart(n))) {
            Term odd = Terms.add(Terms.multiply(Vocabulary.TWO, other), Terms.ONE);
            return isAmong(n, k, 0, Terms.multiply(odd, Vocabulary.power(Vocabulary.TWO, k)));
        } else if (feature.equals(Vocabulary.power(Vocabulary.THREE, Vocabulary.valuation(other, Vocabulary.THREE)))) {
            return isAmong(other, k, 0, Vocabulary.power(Vocabulary.THREE, k));
        }
        return other instanceof Term.Constant ? Terms.equal(feature, other) : Terms.equal(other, feature);
    }

    private static Term isAmong(Term n, Term.Variable k, long first, Term item) {
        return new Term.Exists(k, Terms.and(Terms.atMost(Terms.of(first), k), Terms.equal(n, item)));
    }

    private boolean all(IntPredicate holdsInTrial) {
        budget.tick();
        return IntStream.range(0, trials.size()).allMatch(holdsInTrial);
    }

    private static long[] combine(long[] values, long weight, long[] others) {
        long[] sums = new long[values.length];
        Arrays.setAll(sums, i -> values[i] + weight * others[i]);
        return sums;
    }
}
