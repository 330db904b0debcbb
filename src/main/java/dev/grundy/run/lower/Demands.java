package dev.grundy.run.lower;

import dev.grundy.method.Aspect;
import dev.grundy.method.Claim;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Ruleset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some text asks and computes, noted where the evaluator would do it. Lowering may copy or drop a term, or the
 * variable for an answer, but an error in either is the script's even if nothing reads the value.
 */
final class Demands {
    /** A term, and the conditions and loops in which it is computed. */
    private record Demand(Term term, UnaryOperator<Term> context) {}

    private final Supplier<Term.Variable> fresh;
    private final List<Claim.Question> questions = new ArrayList<>();
    private final List<Demand> demands = new ArrayList<>();

    /** The condition under which the evaluator gets to the text that is being lowered. */
    private Term reached = Terms.TRUE;

    /** A further variable of the claim, up to which an endless loop asks its questions. */
    private Term.@Nullable Variable horizon;

    Demands(Supplier<Term.Variable> fresh) {
        this.fresh = fresh;
    }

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

    /** Lowers text that is evaluated for each value of a variable between two bounds. */
    <T> T forEach(Term.Variable variable, Term from, Term to, Supplier<T> lowering) {
        return enclose(lowering, term -> new Term.Total(variable, from, to, term));
    }

    /** Lowers text that may be evaluated for any value of a variable. */
    <T> T forEvery(Term.Variable variable, Supplier<T> lowering) {
        return enclose(lowering, term -> {
            if (!asks(term)) {
                return Failure.when(new Term.Exists(variable, Failure.of(term)), Terms.ZERO);
            }
            horizon = horizon != null ? horizon : fresh.get();
            return new Term.Total(variable, Terms.subtract(Terms.ZERO, horizon), horizon, term);
        });
    }

    private <T> T enclose(Supplier<T> lowering, UnaryOperator<Term> loop) {
        List<Demand> inside = new ArrayList<>();
        T result = apart(lowering, inside);
        inside.forEach(demand -> add(demand.term, term -> loop.apply(demand.context.apply(term))));
        return result;
    }

    /** Lowers text that asks no question, and joins the result with the condition under which it is an error. */
    <T> T checked(Supplier<T> lowering, BiFunction<Term, T, T> join) {
        List<Demand> inside = new ArrayList<>();
        T result = apart(lowering, inside);
        Term broken = inside.stream()
                .map(demand -> demand.context.apply(demand.term))
                .distinct()
                .map(Failure::of)
                .reduce(Terms.FALSE, Terms::or);
        return broken.equals(Terms.FALSE) ? result : join.apply(broken, result);
    }

    private <T> T apart(Supplier<T> lowering, List<Demand> inside) {
        Term outer = reached;
        int before = demands.size();
        reached = Terms.TRUE;
        try {
            return lowering.get();
        } finally {
            reached = outer;
            List<Demand> added = demands.subList(before, demands.size());
            inside.addAll(added);
            added.clear();
        }
    }

    /** Notes a term if it can fail. */
    Term computed(Term term) {
        if (term.canFail()) {
            add(term, UnaryOperator.identity());
        }
        return term;
    }

    private void add(Term term, UnaryOperator<Term> context) {
        Term when = reached;
        if (!when.equals(Terms.FALSE)) {
            demands.add(new Demand(term, inner -> Terms.apply(Op.IF, when, context.apply(inner), Terms.ZERO)));
        }
    }

    /** Whether a term reads an answer, whose state may have variables that the term does not show. */
    boolean asks(Term term) {
        return questions.stream().anyMatch(question -> term.mentions(question.answer()));
    }

    Term reached() {
        return reached;
    }

    /** Whether some case that has come this far may have met an error. */
    boolean canFail() {
        return reached.canFail() || !demands.isEmpty();
    }

    /** The variable for the answer to a question. */
    Term ask(Ruleset game, Convention convention, Aspect aspect, List<Term> state) {
        Claim.Question question = questions.stream()
                .filter(asked -> asked.equals(new Claim.Question(asked.answer(), game, convention, aspect, state)))
                .findFirst()
                .orElse(null);
        if (question == null) {
            question = new Claim.Question(fresh.get(), game, convention, aspect, state);
            questions.add(question);
        }
        add(question.answer(), UnaryOperator.identity());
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
                .map(demand -> demand.context.apply(standIn(demand.term, read)))
                .distinct()
                .toList();
        List<Term> all =
                Stream.concat(Stream.of(reached, holds), computed.stream()).toList();
        List<Term.Variable> free =
                Stream.concat(variables.stream(), Stream.ofNullable(horizon)).toList();
        return new Claim(free, reached, holds, computed, mentionedIn(all));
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
