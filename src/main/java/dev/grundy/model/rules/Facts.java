package dev.grundy.model.rules;

import static dev.grundy.model.rules.Terms.atMost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Conditions that are known to hold at some point of the rules. What follows from them is found by cases and linear
 * inequalities, with little effort: much that is true is not shown, but nothing that is false.
 */
public final class Facts {
    /** The most cases that one question looks at. */
    private static final int MOST_CASES = 200;

    /** The latest first, as it is the most likely to matter. */
    private final List<Term> known;

    private Facts(List<Term> known) {
        this.known = known;
    }

    /** That so many coordinates are natural numbers. */
    public static Facts ofState(int coordinates) {
        return new Facts(List.of(Terms.areNatural(Terms.variables(0, coordinates))));
    }

    public Facts and(Term condition) {
        return condition.equals(Terms.TRUE)
                ? this
                : new Facts(Stream.concat(Stream.of(condition), known.stream()).toList());
    }

    /** Whether a condition is sure to hold. */
    public boolean show(Term condition) {
        return ruleOut(Terms.not(condition));
    }

    /** Whether a condition is sure not to hold. */
    public boolean ruleOut(Term condition) {
        if (condition.equals(Terms.FALSE)) {
            return true;
        }
        Case all = new Case(new int[] {MOST_CASES});
        and(condition).known.forEach(fact -> all.assume(fact, true));
        return all.isImpossible();
    }

    /** Whether a term is sure not to fail. */
    public boolean keepSafe(Term term) {
        if (term instanceof Term.Lookup lookup) {
            return keepSafe(lookup.index())
                    && show(between(
                            Terms.ZERO, lookup.index(), Terms.of(lookup.table().size() - 1L)));
        }
        if (!(term instanceof Term.Apply apply) || !term.canFail()) {
            return !term.canFail();
        }
        List<Term> operands = apply.operands();
        return IntStream.range(0, operands.size())
                        .allMatch(i -> and(apply.op().evaluates(i, operands)).keepSafe(operands.get(i)))
                && ruleOut(apply.op().failure(operands))
                && (!term.is(Op.POWER) || isModest(operands.get(1)));
    }

    /** Whether an exponent is small, or about the length of some number, so that a power is within the limit on numbers. */
    private boolean isModest(Term exponent) {
        return show(atMost(exponent, Terms.of(1 << 10)))
                || known.stream()
                        .flatMap(Term::subterms)
                        .filter(term -> term.is(Op.BIT_LENGTH))
                        .anyMatch(bits -> show(atMost(exponent, Terms.add(bits, Terms.of(Long.SIZE)))));
    }

    /** Some inequalities, and the choices that are still to be gone through. */
    private static final class Case {
        private final int[] casesLeft;
        private final List<LinearForm> naturals = new ArrayList<>();
        private final List<List<Term>> choices = new ArrayList<>();
        private final Set<Term> described = new HashSet<>();

        Case(int[] casesLeft) {
            this.casesLeft = casesLeft;
        }

        void assume(Term condition, boolean holds) {
            List<Term> parts = condition.children();
            if (condition.is(Op.NOT)) {
                assume(parts.get(0), !holds);
            } else if (condition.is(holds ? Op.AND : Op.OR)) {
                parts.forEach(part -> assume(part, holds));
            } else if (condition.is(holds ? Op.OR : Op.AND)) {
                choices.add(holds ? parts : parts.stream().map(Terms::not).toList());
            } else if (condition.is(Op.AT_MOST)) {
                Term gap = Terms.subtract(parts.get(1), parts.get(0));
                assumeNatural(holds ? gap : Terms.subtract(Terms.of(-1), gap));
            } else if (condition.is(Op.EQUAL)) {
                assume(Terms.and(atMost(parts.get(0), parts.get(1)), atMost(parts.get(1), parts.get(0))), holds);
            } else if (condition instanceof Term.Constant && condition.equals(Terms.FALSE) == holds) {
                assumeNatural(Terms.of(-1));
            }
        }

        private void assumeNatural(Term term) {
            LinearForm form = LinearForm.of(term);
            naturals.add(form);
            for (Term summand : form.weights().keySet()) {
                if (described.add(summand)) {
                    assume(description(summand), true);
                }
            }
        }

        boolean isImpossible() {
            if (--casesLeft[0] < 0) {
                return false;
            }
            return Inequalities.contradict(naturals)
                    || (!choices.isEmpty()
                            && choices.get(0).stream()
                                    .allMatch(way -> taking(way).isImpossible()));
        }

        private Case taking(Term way) {
            Case next = new Case(casesLeft);
            next.naturals.addAll(naturals);
            next.described.addAll(described);
            next.assume(way, true);
            next.choices.addAll(choices.subList(1, choices.size()));
            return next;
        }
    }

    /** Something that is true of a term that is no sum. Some value satisfies it even where the term fails. */
    private static Term description(Term t) {
        if (t instanceof Term.Lookup lookup && !lookup.table().isEmpty()) {
            return between(Terms.of(Collections.min(lookup.table())), t, Terms.of(Collections.max(lookup.table())));
        }
        if (t.is(Op.LENGTH) || t.is(Op.ITEM)) {
            return atMost(Terms.ZERO, t);
        }
        if (!(t instanceof Term.Apply apply)) {
            return Terms.TRUE;
        }
        Term a = apply.operands().get(0);
        Term b = apply.operands().get(apply.operands().size() - 1);
        Term areNatural = Terms.areNatural(List.of(a, b));
        return switch (apply.op()) {
            case MIN -> Terms.and(Terms.and(atMost(t, a), atMost(t, b)), Terms.or(atMost(a, t), atMost(b, t)));
            case MAX -> Terms.and(Terms.and(atMost(a, t), atMost(b, t)), Terms.or(atMost(t, a), atMost(t, b)));
            case IF ->
                Terms.or(
                        Terms.and(a, Terms.equal(t, apply.operands().get(1))),
                        Terms.and(Terms.not(a), Terms.equal(t, b)));
            case FLOOR_DIVIDE, EXACT_DIVIDE ->
                implies(isPositive(b), between(Terms.multiply(b, t), a, below(Terms.add(Terms.multiply(b, t), b))));
            case MOD ->
                implies(
                        isPositive(b),
                        Terms.and(between(Terms.ZERO, t, below(b)), implies(atMost(Terms.ZERO, a), atMost(t, a))));
            case MULTIPLY ->
                Terms.and(
                        implies(areNatural, atMost(Terms.ZERO, t)),
                        implies(Terms.and(isPositive(a), isPositive(b)), atMost(below(Terms.add(a, b)), t)));
            case POWER -> implies(isPositive(a), isPositive(t));
            case XOR, BIT_AND, BIT_OR -> implies(areNatural, between(Terms.ZERO, t, Terms.add(a, b)));
            case ISQRT, POPCOUNT, BIT_LENGTH ->
                Terms.and(atMost(Terms.ZERO, t), implies(isPositive(a), between(Terms.ONE, t, a)));
            case GCD -> Terms.and(atMost(Terms.ZERO, t), implies(isPositive(a), between(Terms.ONE, t, a)));
            default -> Terms.TRUE;
        };
    }

    private static Term isPositive(Term term) {
        return atMost(Terms.ONE, term);
    }

    private static Term below(Term term) {
        return Terms.subtract(term, Terms.ONE);
    }

    private static Term between(Term low, Term term, Term high) {
        return Terms.and(atMost(low, term), atMost(term, high));
    }

    private static Term implies(Term condition, Term consequence) {
        return Terms.or(Terms.not(condition), consequence);
    }
}
