package dev.grundy.method.proof.prose;

import dev.grundy.method.Argument;
import dev.grundy.method.Argument.Step;
import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.method.Period;
import dev.grundy.method.Prover;
import dev.grundy.method.Sentence;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Ranking;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.method.proof.logic.Subject;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.source.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a proof for a student. */
public final class Narration {
    private static final int MOST_LISTED = 12;
    private static final int MOST_SHOWN_VALUES = 100;
    private static final Step SUM_THEOREM = new Step(
            Sentence.of("By the Sprague-Grundy sum theorem, the value of a sum is the nim-sum of its parts' values."));

    private final FlatGame rules;
    private final Convention convention;
    private final Formula formula;
    private final Smt smt;
    private final Notation notation;
    private final String here;
    private final boolean ofValues;

    private Narration(Subject game, FlatGame rules, Formula formula, Smt smt) {
        this.rules = rules;
        this.convention = game.convention();
        this.formula = formula;
        this.smt = smt;
        this.notation = new Notation(game);
        this.here = notation.state(rules.state());
        this.ofValues = formula.kind() == Aspect.VALUES;
    }

    public static Argument ofPeriod(Subject game, Period period) {
        int start = period.preperiod();
        List<Sentence> sentences = new ArrayList<>();
        sentences.add(Sentence.of(
                "Period: $g(n + %s) = g(n)%s$ for all $n >= %s$, by %s.",
                period.period(), period.saltus() == 0 ? "" : " + " + period.saltus(), start, period.theorem()));
        if (period.checkedBelow() > 0) {
            sentences.add(Sentence.of(
                    "Window: the heaps below %s were computed, and it holds for $n$ from %s to %s, which is all that"
                            + " the theorem asks.",
                    English.grouped(period.checkedBelow()), start, period.checkedBelow() - period.period() - 1));
        }
        if (start > 0) {
            sentences.add(Sentence.of("Before the period: %s.", tabulate(game, 0, start)));
        }
        sentences.add(Sentence.of("One period, from %s: %s.", start, tabulate(game, start, period.period())));
        return new Argument(
                Argument.Kind.PERIOD, sentences.stream().map(Step::new).toList(), List.of());
    }

    private static String tabulate(Subject game, int from, int count) {
        return IntStream.range(from, from + Math.min(count, MOST_SHOWN_VALUES))
                .mapToObj(heap -> Long.toString(game.tabulatedValue(heap)))
                .collect(Collectors.joining(" ", "", count > MOST_SHOWN_VALUES ? " and so on" : ""));
    }

    /**
     * The last step of a proof.
     *
     * @param counterexample that the claim is false or an error, with the formulas in the place of its questions
     */
    public static Argument ofDeduction(Claim claim, Term counterexample) {
        List<Step> steps = new ArrayList<>();
        if (Stream.of(claim.given(), claim.holds())
                .flatMap(Term::subterms)
                .anyMatch(term -> term.is(Op.XOR)
                        && claim.questions().stream()
                                .anyMatch(asked -> term.children().contains(asked.answer())))) {
            steps.add(SUM_THEOREM);
        }
        if (!claim.questions().isEmpty()) {
            steps.add(new Step(Sentence.of("The claim follows from this, as the machine has checked.")));
        }
        return new Argument(
                Argument.Kind.DEDUCTION,
                steps,
                List.of(new Argument.Obligation(
                        "With each formula in the place of its game, the claim is defined and true in every case.",
                        counterexample,
                        List.of())));
    }

    public static Argument ofSum(List<? extends Prover.Result> parts) {
        List<Argument> proofs =
                parts.stream().map(part -> Objects.requireNonNull(part.proof())).toList();
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            steps.add(new Step(
                    Sentence.of("For every state, $%s$.", parts.get(i).formula()),
                    List.of(),
                    proofs.get(i).steps()));
        }
        steps.add(SUM_THEOREM);
        boolean isAllChecked =
                proofs.stream().noneMatch(proof -> proof.obligations().isEmpty());
        return new Argument(
                Argument.Kind.DEDUCTION,
                steps,
                isAllChecked
                        ? proofs.stream()
                                .flatMap(proof -> proof.obligations().stream())
                                .toList()
                        : List.of());
    }

    public static Argument ofInduction(Subject game, FlatGame rules, Formula formula, Induction.Holds proof, Smt smt) {
        try (smt) {
            Narration narration = new Narration(game, rules, formula, smt);
            List<Step> steps = new ArrayList<>(narration.opening(proof.ranking()));
            List<Step> cases = narration.byCases();
            steps.addAll(
                    cases != null
                            ? cases
                            : new MachineProse(rules, game.convention(), formula, narration.notation, smt).steps());
            return new Argument(Argument.Kind.INDUCTION, steps, proof.obligations());
        }
    }

    /** The options, why play ends, and the hypothesis. */
    private List<Step> opening(Ranking ranking) {
        List<Sentence> options = new ArrayList<>(rules.options().stream()
                .limit(MOST_LISTED)
                .filter(option -> !isSurelyImpossible(Terms.and(rules.legal(), option.guard())))
                .map(this::describe)
                .distinct()
                .toList());
        if (rules.options().size() > MOST_LISTED) {
            options.add(
                    Sentence.of("and %s more", English.grouped(rules.options().size() - MOST_LISTED)));
        }
        List<Step> steps = new ArrayList<>();
        List<Term> where = Algebra.restrictions(rules.legal(), rules.state());
        if (!where.isEmpty()) {
            steps.add(new Step(Sentence.of("The states are those with %s.", notation.conjunction(List.of(), where))));
        }
        steps.add(
                options.size() > 1
                        ? Step.listing(Sentence.of("The options of $%s$ are:", here), options)
                        : new Step(
                                options.isEmpty()
                                        ? Sentence.of("No state has an option.")
                                        : Sentence.of("The options of $%s$ are %s.", here, options.get(0))));
        steps.add(new Step(Sentence.of(
                "%s $%s$%s, so play ends. For an induction, assume that the formula gives the %s of %s.",
                rules.splits() ? "Each part that a move leaves has a lower" : "Every move lowers",
                notation.tuple(
                        ranking.ranks().size() > 1
                                ? ranking.ranks()
                                : List.of(changing(ranking.ranks().get(0)))),
                ranking.ranks().size() > 1 ? " in dictionary order" : "",
                ofValues ? Sentence.of("%s $%s$", convention.valueName(), notation.valueFunction()) : "outcome",
                rules.splits() ? "each such part" : "every option")));
        if (rules.splits()) {
            steps.add(SUM_THEOREM);
        }
        return steps;
    }

    /** A sum without the coordinates that no move changes, such as a family's parameter. */
    private Term changing(Term rank) {
        Term changing = rank;
        for (int i = 0; i < rules.state().size(); i++) {
            Term coordinate = rules.state().get(i);
            int place = i;
            if (rules.options().stream()
                    .flatMap(move -> move.parts().stream())
                    .allMatch(part -> part.get(place).equals(coordinate))) {
                changing = Terms.subtract(changing, Splitter.times(Splitter.weight(rank, coordinate), coordinate));
            }
        }
        return Splitter.summands(changing).isEmpty() ? rank : changing;
    }

    private Sentence describe(FlatGame.Option option) {
        Notation scope = notation.scope();
        option.variables().forEach(scope::of);
        List<Term> needed = new ArrayList<>(Terms.conjuncts(option.guard()));
        for (int i = needed.size() - 1; i >= 0; i--) {
            Term test = needed.remove(i);
            Term others = needed.stream().filter(Presburger::allows).reduce(Terms.TRUE, Terms::and);
            boolean isEndOfLoop = test.is(Op.AT_MOST)
                    && option.loops().stream()
                            .anyMatch(loop -> Terms.conjuncts(
                                            Terms.inRun(loop.variable(), loop.from(), loop.to(), loop.step()))
                                    .contains(test));
            if (!needed.contains(test)
                    && !Terms.conjuncts(rules.legal()).contains(test)
                    && (isEndOfLoop || !isSurelyImpossible(Algebra.all(rules.legal(), others, Terms.not(test))))) {
                needed.add(i, test);
            }
        }
        return Sentence.of("%s%s", MachineProse.target(option, scope), scope.clauses(option.variables(), needed));
    }

    private boolean isSurelyImpossible(Term condition) {
        try {
            return Presburger.allows(condition) && smt.isImpossible(condition);
        } catch (GaveUp unknown) {
            return false;
        }
    }

    /** The step of the induction, worked out; null if the formula is not linear or has too many cases. */
    private @Nullable List<Step> byCases() {
        if (!Presburger.allows(Terms.and(
                rules.legal(),
                rules.someMove(move -> Terms.equal(formula.after(move, convention), formula.value()))))) {
            return null;
        }
        try {
            return new CaseProse(rules, convention, formula, notation, new Splitter(smt)).steps();
        } catch (GaveUp tooLong) {
            return null;
        }
    }
}
