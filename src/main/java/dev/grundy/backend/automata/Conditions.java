package dev.grundy.backend.automata;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns conditions into automata, in one numeration. Each free variable is a natural number, on the track of its index.
 * A comparison with a term that fails is false.
 */
final class Conditions {
    private static final BigInteger LARGE = BigInteger.valueOf(Construction.MOST_NODES);

    /** Above the index of any variable, and below the tracks of {@link Numbers}. */
    private static final int FIRST_CONSTANT = 1 << 29;

    private final Relations relations;
    private final Leniency leniency = new Leniency();
    private final Comparisons comparisons;
    private final Rewriting rewriting;
    private final Numbers numbers;
    private final Readings readings;
    private final Function<Term, Automaton> compiled = leniency.remembering(this::compile);

    /** A search for all solutions adds one condition at a time, so each start of a conjunction is remembered. */
    private final Function<Term, Automaton> conjoined = leniency.remembering(this::conjoin);

    Conditions(Numeration numeration, Budget budget) {
        relations = new Relations(numeration, budget);
        comparisons = new Comparisons(relations, leniency);
        rewriting = new Rewriting(numeration, new Recursions(numeration, this::isImpossible, budget));
        numbers = new Numbers(relations, comparisons, rewriting, leniency, this::of);
        readings = new Readings(numeration, rewriting);
    }

    /**
     * The wanted terms in some solution in integers; null if there is none.
     *
     * @throws GaveUp if no automaton tells
     */
    @Nullable
    List<BigInteger> solve(Term condition, List<Term> wanted) {
        List<Term.Variable> kept = Terms.freeIn(wanted);
        List<Term.Variable> hidden = new ArrayList<>(Terms.freeIn(List.of(condition)));
        hidden.removeAll(kept);
        Term closed = Scopes.exists(hidden, condition);
        if (leniency.erring(true, () -> solve(closed, kept, wanted)) == null) {
            return null;
        }
        List<BigInteger> solution = leniency.erring(false, () -> solve(closed, kept, wanted));
        if (solution == null) {
            throw new GaveUp(leniency.reason());
        }
        return solution;
    }

    /**
     * Whether a condition holds at some natural numbers.
     *
     * @throws GaveUp if no automaton tells
     */
    boolean holds(Term condition, Evaluation at) {
        Predicate<Automaton> accepts =
                found -> found.accepts(relations.numeration(), track -> at.of(new Term.Variable(track)));
        boolean may = accepts.test(leniency.erring(true, () -> of(condition)));
        if (may && !accepts.test(leniency.erring(false, () -> of(condition)))) {
            throw new GaveUp(leniency.reason());
        }
        return may;
    }

    /** It is asked in the midst of other work, which may be under a negation. */
    private boolean isImpossible(Term condition) {
        Term closed = Scopes.exists(Terms.freeIn(List.of(condition)), condition);
        return leniency.erring(true, () -> of(closed)).isEmpty();
    }

    /** The open variables are still integers. Most choices of their signs are ruled out by some bound at once. */
    private @Nullable List<BigInteger> solve(Term condition, List<Term.Variable> open, List<Term> wanted) {
        Automaton settled = conjoined.apply(Terms.conjuncts(condition).stream()
                .filter(part -> open.stream().noneMatch(part::mentions))
                .reduce(Terms.TRUE, Terms::and));
        if (settled.isEmpty()) {
            return null;
        } else if (open.isEmpty()) {
            Map<Integer, BigInteger> tracks = settled.shortest(relations.numeration());
            Evaluation there = new Evaluation(variable -> tracks.getOrDefault(variable.index(), BigInteger.ZERO));
            return wanted.stream().map(there::of).toList();
        }
        for (Term reading : readings.of(open.get(0), condition)) {
            Map<Term.Variable, Term> choice = Map.of(open.get(0), reading);
            List<BigInteger> solution = solve(
                    Terms.substitute(condition, choice),
                    open.subList(1, open.size()),
                    Terms.substitute(wanted, choice));
            if (solution != null) {
                return solution;
            }
        }
        return null;
    }

    private Automaton conjoin(Term condition) {
        if (!condition.is(Op.AND)) {
            return and(Automaton.TRUE, condition);
        }
        Automaton known = conjoined.apply(condition.children().get(0));
        return known.isEmpty() ? known : and(known, condition.children().get(1));
    }

    /**
     * Each large constant is read from a track that is hidden only once the earlier conditions bound the variables.
     * Alone, x - k == 10^20 would need a state for each set of places at which the constant might have begun.
     */
    private Automaton and(Automaton known, Term condition) {
        Map<Term, Term.Variable> constants = new LinkedHashMap<>();
        Term general =
                condition.subterms().anyMatch(Term.Exists.class::isInstance) ? condition : hoist(condition, constants);
        Automaton both = known;
        for (Map.Entry<Term, Term.Variable> each : constants.entrySet()) {
            both = relations.and(
                    both, comparisons.among(each.getValue().index(), List.of(((Term.Constant) each.getKey()).value())));
        }
        return relations.exists(track -> track >= FIRST_CONSTANT, relations.and(both, of(general)));
    }

    private static Term hoist(Term term, Map<Term, Term.Variable> constants) {
        boolean isAdditive =
                Stream.of(Op.ADD, Op.SUBTRACT, Op.EQUAL, Op.AT_MOST).anyMatch(term::is);
        return term.with(term.children().stream()
                .map(child -> isAdditive
                                && child instanceof Term.Constant constant
                                && constant.value().compareTo(LARGE) > 0
                        ? constants.computeIfAbsent(
                                child, unseen -> new Term.Variable(FIRST_CONSTANT + constants.size()))
                        : hoist(child, constants))
                .toList());
    }

    private Automaton of(Term condition) {
        return compiled.apply(condition);
    }

    private Automaton compile(Term condition) {
        Term simpler = rewriting.of(condition);
        List<Term> parts = condition.children();
        if (simpler != null) {
            return of(simpler);
        } else if (condition instanceof Term.Constant constant) {
            return Automaton.of(constant.value().signum() != 0);
        } else if (condition instanceof Term.Exists exists) {
            return exists(exists);
        } else if (condition.is(Op.NOT)) {
            return relations.not(leniency.reversed(() -> of(parts.get(0))));
        } else if (condition.is(Op.AND)) {
            Automaton first = of(parts.get(0));
            return first.isEmpty() ? first : relations.and(first, of(parts.get(1)));
        } else if (condition.is(Op.OR)) {
            return relations.or(of(parts.get(0)), of(parts.get(1)));
        } else if (!condition.isCondition()) {
            return of(Terms.not(Terms.equal(condition, Terms.ZERO)));
        }
        return numbers.where(
                Terms.subtract(parts.get(0), parts.get(1)),
                condition.is(Op.EQUAL) ? comparisons::isZero : comparisons::isAtMostZero);
    }

    private Automaton exists(Term.Exists sentence) {
        Term.Variable variable = sentence.variable();
        Term narrowed = Scopes.exists(List.of(variable), sentence.condition());
        if (!narrowed.equals(sentence)) {
            return of(narrowed);
        }
        return readings.of(variable, sentence.condition()).stream()
                .map(reading -> of(Terms.substitute(sentence.condition(), Map.of(variable, reading))))
                .map(found -> relations.exists(track -> track == variable.index(), found))
                .reduce(Automaton.FALSE, relations::or);
    }
}
