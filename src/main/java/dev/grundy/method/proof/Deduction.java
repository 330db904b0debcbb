package dev.grundy.method.proof;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.z3.Z3Terms;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives a claim from proved formulas for the games that it asks about. */
public final class Deduction {
    private static final int MOST_SUSPECTS = 24;

    /** How the attempt ended. */
    public sealed interface Conclusion {}

    /**
     * The claim is true.
     *
     * @param hasCases whether any values of its variables satisfy its clauses
     */
    public record Follows(List<Lemma> lemmas, boolean hasCases) implements Conclusion {}

    /**
     * The claim is not proved.
     *
     * @param suspects values of its variables at which it may be false, for the engine to try
     */
    public record Doubted(String why, List<List<BigInteger>> suspects) implements Conclusion {}

    /** A formula that the claim rests on. */
    public record Lemma(FormulaFinder about, Finding.Proved finding) {}

    private final Claim claim;
    private final Smt smt;
    private final Budget budget;
    private final Map<Term.Variable, Term> answers = new HashMap<>();

    private Deduction(Claim claim, Smt smt, Budget budget) {
        this.budget = budget;
        this.claim = claim;
        this.smt = smt;
    }

    public static Conclusion of(Claim claim, Budget budget) {
        try (Smt smt = new Smt(budget)) {
            return new Deduction(claim, smt, budget).run();
        } catch (NoProof noProof) {
            return new Doubted(noProof.reason(), List.of());
        }
    }

    private Conclusion run() {
        Term statement = Terms.or(Terms.not(claim.given()), claim.holds());
        Stream.concat(Stream.of(statement), claim.questions().stream().flatMap(question -> question.state().stream()))
                .forEach(term -> Presburger.requireButForXor(term, "the claim is not linear: it has"));
        Set<Lemma> lemmas = new LinkedHashSet<>();
        for (Claim.Question question : claim.questions()) {
            List<Term> state = Terms.substitute(question.state(), answers);
            Finding finding = find(question);
            if (!(finding instanceof Finding.Proved proved)) {
                return new Doubted(
                        "no formula is proved for " + question.about().game().name() + ": " + finding.why(),
                        finding instanceof Finding.Broken broken ? casesFrom(broken.state(), state) : List.of());
            }
            lemmas.add(new Lemma(question.about(), proved));
            // A question about what is not a state is an error.
            Term answer =
                    Algebra.choose(legal(question.about()), proved.formula().value(), Algebra.UNDEFINED);
            answers.put(question.answer(), Algebra.at(answer, state));
        }
        Term answered = Terms.substitute(statement, answers);
        List<BigInteger> suspect = leastCase(Terms.or(Algebra.fails(answered), Terms.not(answered)));
        if (suspect == null) {
            return new Follows(List.copyOf(lemmas), hasCases(Terms.substitute(claim.given(), answers)));
        }
        return new Doubted(
                Presburger.hasUnboundedXor(answered)
                        ? "the claim is not linear: it has " + Presburger.UNBOUNDED_XOR
                        : "the solver doubts a case that the engine did not confirm",
                List.of(suspect));
    }

    private boolean hasCases(Term given) {
        return Z3Terms.hasLongTable(given) ? leastCase(given) != null : !smt.isImpossible(given);
    }

    /** Values of the variables that may satisfy a condition; null only if none do. */
    private @Nullable List<BigInteger> leastCase(Term condition) {
        List<BigInteger> least = smt.least(condition, List.of(), claim.variables());
        boolean isSpurious = least != null
                && least.size() == 1
                && Z3Terms.hasLongTable(condition)
                && !Evaluation.everywhere(least.get(0)).holds(condition);
        return isSpurious
                ? Recurrence.least(condition, claim.variables().get(0), smt, budget)
                        .map(List::of)
                        .orElse(null)
                : least;
    }

    /** On one heap a guess is cheap, and brings its cases with it; otherwise the claim is the better guess. */
    private Finding find(Claim.Question question) {
        FormulaFinder about = question.about();
        Formula stated = claim.asFormula();
        if (stated == null || (question.state().size() == 1 && about.find(question.kind()) instanceof Finding.Proved)) {
            return about.find(question.kind());
        }
        Finding own = about.offer(stated);
        return own instanceof Finding.Proved
                        || (!(about.find(question.kind()) instanceof Finding.Proved) && !(own instanceof Finding.None))
                ? own
                : about.find(question.kind());
    }

    /** A game without lowered rules has its formula from a period, which covers every heap. */
    private static Term legal(FormulaFinder about) {
        IntegerRules rules = about.game().rules();
        Term where = rules == null ? Terms.TRUE : rules.where();
        Presburger.require(where, "the game's `where` is not linear: it has");
        return Terms.and(
                Algebra.coordinates(about.game().coordinateNames().size()).stream()
                        .map(x -> Terms.atMost(Terms.ZERO, x))
                        .reduce(Terms.TRUE, Terms::and),
                where);
    }

    /** The first cases that ask about a state at or beyond one where an induction broke. */
    private List<List<BigInteger>> casesFrom(List<BigInteger> broken, List<Term> state) {
        Term wanted = Terms.substitute(claim.given(), answers);
        for (int i = 0; i < state.size(); i++) {
            wanted = Terms.and(wanted, Terms.atMost(new Term.Constant(broken.get(i)), state.get(i)));
        }
        List<Term> variables = List.copyOf(claim.variables());
        List<List<BigInteger>> cases = new ArrayList<>();
        while (cases.size() < MOST_SUSPECTS) {
            List<BigInteger> next = smt.least(wanted, List.of(), variables);
            if (next == null) {
                break;
            }
            cases.add(next);
            wanted = Terms.and(wanted, Terms.not(Algebra.same(variables, Algebra.constants(next))));
        }
        return cases;
    }
}
