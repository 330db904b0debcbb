package dev.grundy.run.lower;

import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Ruleset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a case of a claim asks and computes, noted where the evaluator would do it. An answer is a mere variable, which
 * lowering may copy or drop, but the question is an error at a wrong state even if nothing reads its answer.
 */
final class Demands {
    private record Demand(Term when, Term term) {}

    private final List<Claim.Question> questions = new ArrayList<>();
    private final List<Demand> demands = new ArrayList<>();

    /** The condition under which the evaluator gets to the text that is being lowered. */
    private Term reached = Terms.TRUE;

    /** Lowers text that is evaluated only if a condition holds. */
    <T> T assuming(Term condition, Supplier<T> lowering) {
        Term outer = reached;
        reached = Terms.and(outer, condition);
        try {
            return lowering.get();
        } finally {
            reached = outer;
        }
    }

    /** Lowers the later clauses for the cases that pass a condition. What they demand is nothing to any other case. */
    void inCases(Term condition, Runnable lowering) {
        int before = demands.size();
        assuming(condition, () -> {
            lowering.run();
            return condition;
        });
        demands.subList(before, demands.size()).clear();
    }

    void add(Term term) {
        if (!reached.equals(Terms.FALSE)) {
            demands.add(new Demand(reached, term));
        }
    }

    /** Whether some case that has come this far may have met an error. */
    boolean canFail() {
        return reached.canFail() || !demands.isEmpty();
    }

    /** The variable for the answer to a question. */
    Term ask(Ruleset game, Convention convention, Aspect aspect, List<Term> state, Supplier<Term.Variable> fresh) {
        Claim.Question question = questions.stream()
                .filter(asked -> asked.equals(new Claim.Question(asked.answer(), game, convention, aspect, state)))
                .findFirst()
                .orElse(null);
        if (question == null) {
            question = new Claim.Question(fresh.get(), game, convention, aspect, state);
            questions.add(question);
        }
        add(question.answer());
        return question.answer();
    }

    /** The question whose answer a term is. */
    Optional<Claim.Question> answeredBy(Term term) {
        return questions.stream().filter(asked -> asked.answer().equals(term)).findFirst();
    }

    /** That a condition holds in each case that has come this far. */
    Claim claim(List<Term.Variable> variables, Term holds) {
        List<Claim.Question> read = mentionedIn(List.of(reached, holds));
        List<Term> computed = demands.stream()
                .map(demand -> Terms.apply(Op.IF, demand.when, standIn(demand.term, read), Terms.ZERO))
                .distinct()
                .toList();
        List<Term> all =
                Stream.concat(Stream.of(reached, holds), computed.stream()).toList();
        return new Claim(variables, reached, holds, computed, mentionedIn(all));
    }

    /** A state has a value just if it has an outcome, so the one that is read spares the other a formula. */
    private Term standIn(Term term, List<Claim.Question> read) {
        return answeredBy(term)
                .flatMap(asked -> read.stream().filter(asked::hasStateOf).findFirst())
                .<Term>map(Claim.Question::answer)
                .orElse(term);
    }

    /** The questions that some terms need, and those that their states need, in the order in which they were asked. */
    private List<Claim.Question> mentionedIn(List<Term> terms) {
        List<Term> used = new ArrayList<>(terms);
        List<Claim.Question> needed = new ArrayList<>();
        for (int i = questions.size() - 1; i >= 0; i--) {
            Claim.Question question = questions.get(i);
            if (used.stream().anyMatch(term -> term.mentions(question.answer()))) {
                needed.add(0, question);
                used.addAll(question.state());
            }
        }
        return needed;
    }
}
