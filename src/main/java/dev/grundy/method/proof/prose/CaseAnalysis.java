package dev.grundy.method.proof.prose;

import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.prose.Splitter.Region;
import dev.grundy.method.proof.prose.Splitter.Role;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the step of an induction that is known to hold: it divides the states into cases, and lists all the options
 * in each, with what the formula gives them.
 */
final class CaseAnalysis {
    private static final int MOST_CASES = 24;
    private static final int MOST_OPTIONS = 12;
    private static final int MOST_IN_BASE = 24;

    /**
     * Some states.
     *
     * @param region its terms are their coordinates
     * @param options all of them; but where a state of several coordinates is N, only those that are P
     * @param winning for a formula of outcomes, an option that is P and that all of them have
     */
    record Case(
            Region region,
            Term value,
            List<Option> options,
            @Nullable Option winning) {}

    /**
     * An option for all values of the indices that meet the bounds.
     *
     * @param values those of its parts
     * @param reasons for a formula of outcomes, why it meets or fails the condition
     */
    record Option(List<List<Term>> parts, List<Term> bounds, List<Term> values, Term value, List<Term> reasons) {
        Option with(Term.Variable index, Term term) {
            Map<Term.Variable, Term> change = Map.of(index, term);
            return new Option(
                    parts.stream().map(part -> Terms.substitute(part, change)).toList(),
                    Terms.substitute(bounds, change),
                    Terms.substitute(values, change),
                    Terms.substitute(value, change),
                    Terms.substitute(reasons, change));
        }
    }

    private final FlatGame game;
    private final Convention convention;
    private final Formula formula;
    private final Splitter splitter;
    private final @Nullable Term modulus;
    private final List<Case> cases;
    private BigInteger start = BigInteger.ZERO;
    private int worked;

    /**
     * Finds the cases.
     *
     * @throws GaveUp if they are too many or too involved
     */
    CaseAnalysis(FlatGame game, Convention convention, Formula formula, Splitter splitter) {
        this.game = game;
        this.convention = convention;
        this.formula = formula;
        this.splitter = splitter;
        modulus = namedModulus();
        cases = splitter.inCases(new Region(game.state(), game.legal(), List.of()), false, this::work);
        if (cases.size() > MOST_CASES
                || cases.stream().anyMatch(each -> each.winning == null && each.options.size() > MOST_OPTIONS)) {
            throw Splitter.tooLong();
        }
    }

    /** A remainder gets a letter if it is the value and the moves come in a range, or if it has too many cases. */
    private @Nullable Term namedModulus() {
        boolean hasRange =
                game.options().stream().anyMatch(move -> !move.loops().isEmpty());
        return formula.value()
                .subterms()
                .filter(term -> term.is(Op.MOD)
                        && term.children().get(1) instanceof Term.Constant divisor
                        && divisor.value()
                                        .compareTo(BigInteger.valueOf(
                                                hasRange && term.equals(formula.value()) ? 2 : MOST_CASES))
                                > 0)
                .map(term -> term.children().get(1))
                .findFirst()
                .orElse(null);
    }

    /** They cover all states, but for the heaps below the {@link #start}. */
    List<Case> cases() {
        return cases;
    }

    BigInteger start() {
        return start;
    }

    /** A case for each heap below the start; null if they are too many. */
    @Nullable
    List<Case> base() {
        if (start.compareTo(BigInteger.valueOf(MOST_IN_BASE)) > 0) {
            return null;
        }
        worked = 0;
        List<Case> base = Grids.box(1, start.intValue()).stream()
                .filter(heap -> Evaluation.at(heap).holds(game.legal()))
                .map(heap -> work(new Region(Algebra.constants(heap), Terms.TRUE, List.of())))
                .toList();
        return base.stream().allMatch(heap -> heap.options.size() <= MOST_OPTIONS) ? base : null;
    }

    private Case work(Region states) {
        if (++worked > 8 * MOST_CASES) {
            throw Splitter.tooLong();
        }
        Unfolding here = unfolding(states, states);
        Term value = here.number(Terms.at(formula.value(), states.terms()));
        splitter.requireNoFixedVariable(states, false);
        boolean needsOneMove = formula.kind() == Aspect.OUTCOMES && !value.equals(Terms.ZERO);
        // A table of heaps shows every option.
        boolean skipsN = needsOneMove && states.terms().size() > 1;
        List<Option> options = game.options().stream()
                .flatMap(move -> rejoined(options(move, states, skipsN), states).stream())
                .distinct()
                .toList();
        Option winning = null;
        if (needsOneMove) {
            winning = certain(
                    options.stream()
                            .filter(option -> option.value.equals(Terms.ZERO))
                            .toList(),
                    states);
            winning = winning == null ? null : least(winning, states);
        } else if (convention.stuckPlayerWins()) {
            certain(options, states);
        }
        return new Case(states, value, options, winning);
    }

    /** One of some options that all the states have; null if they have none. Otherwise the case is split. */
    private @Nullable Option certain(List<Option> options, Region states) {
        return Stream.concat(
                        options.stream()
                                .filter(option -> splitter.withoutIndices(option.bounds).stream()
                                        .allMatch(bound -> splitter.implies(states, bound))),
                        options.stream().filter(option -> exists(option.bounds, states)))
                .findFirst()
                .orElse(null);
    }

    private boolean exists(List<Term> bounds, Region states) {
        return splitter.withoutIndices(bounds).stream().allMatch(unfolding(states, states)::isBound);
    }

    private List<Option> options(FlatGame.Option move, Region states, boolean skipsN) {
        List<Term> indices = move.loops().stream()
                .<Term>map(loop -> splitter.fresh(Role.INDEX))
                .toList();
        return splitter.inCases(new Region(indices, states.condition(), List.of()), true, moves -> {
            Map<Term.Variable, Term> values = new HashMap<>();
            for (int i = 0; i < game.state().size(); i++) {
                values.put(new Term.Variable(i), states.terms().get(i));
            }
            for (int i = 0; i < indices.size(); i++) {
                values.put(move.variables().get(i), moves.terms().get(i));
            }
            unroll(move.loops(), values, states);
            return option(move, values, moves, states, skipsN);
        });
    }

    /** A move that was divided into cases is one again, if it is always there and always has the same value. */
    private List<Option> rejoined(List<Option> options, Region states) {
        List<Option> whole = options.stream()
                .map(option -> new Option(option.parts, List.of(), option.values, option.value, option.reasons))
                .distinct()
                .toList();
        Term isThere = Algebra.any(
                options.stream().map(option -> new Region(List.of(), Terms.TRUE, option.bounds).condition()));
        return options.size() > 1
                        && whole.size() == 1
                        && isThere.subterms().noneMatch(splitter::isIndex)
                        && splitter.isImpossible(Terms.and(states.condition(), Terms.not(isThere)))
                ? whole
                : options;
    }

    /** A short loop of fixed length is read as that many moves, unless a remainder has a letter. */
    private void unroll(List<Action.Loop> loops, Map<Term.Variable, Term> values, Region states) {
        boolean isOneState = states.terms().stream().allMatch(Term.Constant.class::isInstance);
        for (Action.Loop loop : loops) {
            if (values.get(loop.variable()) instanceof Term.Variable index && (modulus == null || isOneState)) {
                Long least = limit(Terms.substitute(loop.step() > 0 ? loop.from() : loop.to(), values), Op.MAX);
                Long most = limit(Terms.substitute(loop.step() > 0 ? loop.to() : loop.from(), values), Op.MIN);
                if (least != null && most != null && most - least < (isOneState ? MOST_IN_BASE : MOST_OPTIONS)) {
                    throw splitter.byValues(index, least, most);
                }
            }
        }
    }

    /** A constant that the end of a loop does not pass: the end itself, or an operand of its min or max. */
    private static @Nullable Long limit(Term end, Op extreme) {
        if (end.subterms().noneMatch(Term.Variable.class::isInstance)) {
            return new Term.Constant(Evaluation.at(List.of()).of(end)).small();
        }
        return end.children().stream()
                .map(operand -> end.is(extreme) ? limit(operand, extreme) : null)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Option option(
            FlatGame.Option move, Map<Term.Variable, Term> values, Region moves, Region states, boolean skipsN) {
        Unfolding there = unfolding(moves, states);
        if (!moves.bounds().stream().allMatch(there::isBound) || !there.holds(Terms.substitute(move.guard(), values))) {
            return null;
        }
        List<List<Term>> parts = move.parts().stream()
                .map(part -> Terms.substitute(part, values).stream()
                        .map(there::number)
                        .toList())
                .toList();
        List<Term> worths = parts.stream()
                .map(part -> there.number(Terms.at(formula.value(), part)))
                .toList();
        Term value = there.number(
                worths.stream().reduce((a, b) -> Terms.apply(Op.XOR, a, b)).orElse(Terms.of(convention.sinkValue())));
        if (skipsN && !value.equals(Terms.ZERO)) {
            return null;
        }
        splitter.requireNoFixedVariable(moves, true);
        List<Term> reasons = formula.kind() == Aspect.OUTCOMES && parts.size() == 1
                ? there.reasons(Terms.at(formula.isP(), parts.get(0)))
                : List.of();
        List<Term> bounds = moves.bounds().stream()
                .filter(bound -> inLargeHeaps(bound, states) == null)
                .toList();
        bounds = splitter.needed(new Region(List.of(), moves.given(), bounds));
        bounds.forEach(this::requireWholeEnd);
        if (heapVariable(states) != null && !exists(bounds, states)) {
            return null;
        }
        List<List<Term>> shown = parts.stream()
                .map(part -> part.stream().map(there::divided).toList())
                .toList();
        return byValue(new Option(shown, bounds, worths, value, reasons));
    }

    /** A bound such as 2k <= x is read in each residue class of x, where it gives k itself a bound. */
    private void requireWholeEnd(Term bound) {
        List<Term> summands = Splitter.summands(bound);
        BigInteger stride =
                Splitter.weight(bound, summands.get(summands.size() - 1)).abs();
        if (summands.stream().filter(splitter::isIndex).count() == 1) {
            for (Term summand : summands) {
                BigInteger classes = stride.divide(stride.gcd(Splitter.weight(bound, summand)));
                if (summand instanceof Term.Variable variable && !classes.equals(BigInteger.ONE)) {
                    throw splitter.byResidues(variable, classes);
                }
            }
        }
    }

    /** An index that gives the value, or else a remainder, is replaced by that, so that the bounds show its range. */
    private Option byValue(Option option) {
        Term key = option.reasons.stream()
                .filter(reason ->
                        reason.is(Op.EQUAL) && reason.children().get(0).is(Op.MOD))
                .map(reason -> reason.children().get(1))
                .findFirst()
                .orElse(option.value);
        for (Term summand : Splitter.summands(key)) {
            if (summand instanceof Term.Variable index && splitter.isIndex(index) && Splitter.isUnit(key, index)) {
                return option.with(index, splitter.solve(Terms.subtract(key, splitter.value()), index));
            }
        }
        return option;
    }

    /** Of a family of options that all the states have, the one with the least index, if there is just one index. */
    private Option least(Option option, Region states) {
        List<Term> indices = option.bounds.stream()
                .flatMap(Term::subterms)
                .filter(splitter::isIndex)
                .distinct()
                .toList();
        if (indices.size() != 1 || !(indices.get(0) instanceof Term.Variable index)) {
            return option;
        }
        List<Term> lower = option.bounds.stream()
                .filter(bound -> Splitter.weight(bound, index).signum() < 0)
                .toList();
        if (lower.isEmpty() || !lower.stream().allMatch(bound -> Splitter.isUnit(bound, index))) {
            return option;
        }
        Term least = lower.stream()
                .map(bound -> splitter.solve(bound, index))
                .reduce((a, b) -> Terms.apply(Op.MAX, a, b))
                .orElseThrow();
        Option one = option.with(index, unfolding(states, states).number(least));
        return new Option(one.parts, List.of(), one.values, one.value, one.reasons);
    }

    private Unfolding unfolding(Region region, Region states) {
        return new Unfolding(splitter, region, modulus, bound -> inLargeHeaps(bound, states));
    }

    /** The r of a case that holds the heaps ar + b, for all large r. */
    Term.@Nullable Variable heapVariable(Region states) {
        List<Term> summands = Splitter.summands(states.terms().get(0));
        return modulus == null
                        && states.terms().size() == 1
                        && summands.size() == 1
                        && summands.get(0) instanceof Term.Variable r
                ? r
                : null;
    }

    /** Whether a bound on the heap alone holds in all large heaps of a case. The others are left to the base. */
    private @Nullable Boolean inLargeHeaps(Term bound, Region states) {
        Term.Variable r = heapVariable(states);
        if (r == null || !Splitter.summands(bound).equals(List.of(r))) {
            return null;
        }
        boolean holds = Splitter.weight(bound, r).signum() < 0;
        BigInteger constant = Splitter.weight(bound, Terms.ONE);
        BigInteger lastOther = holds ? constant.subtract(BigInteger.ONE) : constant.negate();
        start = start.max(
                Evaluation.everywhere(lastOther).of(states.terms().get(0)).add(BigInteger.ONE));
        return holds;
    }
}
