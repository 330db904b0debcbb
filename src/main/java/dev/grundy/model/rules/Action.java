package dev.grundy.model.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a state's rules do. Every move that is reached is legal: the guards around it say so. */
public sealed interface Action {
    record Sequence(List<Action> actions) implements Action {}

    /** The variable runs from one bound in steps, which may be negative, while it does not pass the other. */
    record Loop(Term.Variable variable, Term from, Term to, long step, Action body) implements Action {}

    record When(Term condition, Action body) implements Action {}

    record Bind(Term.Variable variable, Term value, Action body) implements Action {}

    /** A move to the sum of some states, each given by its coordinates. */
    record Move(List<List<Term>> parts) implements Action {}

    /** A move to the sum of the heaps from one bound to the other, which may be none. Only stated rules have it. */
    record MoveToRun(Term from, Term to) implements Action {}

    /** The script's rule is an error here. */
    record Fail() implements Action {}

    /**
     * Moves to {@code count} states in a line, at least one: the first, and each later one a step further. No
     * step is negative. Lowering makes none; they are found in loops later.
     */
    record Ray(List<Term> first, List<Long> step, Term count) implements Action {
        public List<Term> last() {
            Term steps = Terms.subtract(count, Terms.ONE);
            return IntStream.range(0, step.size())
                    .mapToObj(i -> step.get(i) == 0
                            ? first.get(i)
                            : Terms.add(first.get(i), Terms.multiply(Terms.of(step.get(i)), steps)))
                    .toList();
        }

        /** How many states of its line come before its first. */
        public Term before() {
            return IntStream.range(0, step.size())
                    .filter(i -> step.get(i) != 0)
                    .mapToObj(i -> Terms.floorDivide(first.get(i), Terms.of(step.get(i))))
                    .reduce((a, b) -> Terms.apply(Op.MIN, a, b))
                    .orElseThrow();
        }
    }

    /** A move to the list that the actions build from nothing. It is left out if it is not a legal state. */
    record MoveToList(Action build) implements Action {}

    record Append(Term item) implements Action {}

    /** Replaces an item of the list being built. Fails outside it. */
    record Put(Term index, Term item) implements Action {}

    static Action when(Term condition, Action body) {
        return condition.equals(Terms.TRUE)
                ? body
                : condition.equals(Terms.FALSE) ? new Sequence(List.of()) : new When(condition, body);
    }

    static Action all(Action... actions) {
        return new Sequence(List.of(actions));
    }

    default List<Action> children() {
        if (this instanceof Sequence sequence) {
            return sequence.actions;
        } else if (this instanceof Loop loop) {
            return List.of(loop.body);
        } else if (this instanceof When when) {
            return List.of(when.body);
        } else if (this instanceof Bind bind) {
            return List.of(bind.body);
        }
        return this instanceof MoveToList move ? List.of(move.build) : List.of();
    }

    /** This action with a function of each child in its place. */
    default Action map(UnaryOperator<Action> rewrite) {
        if (this instanceof Sequence sequence) {
            return new Sequence(sequence.actions.stream().map(rewrite).toList());
        } else if (this instanceof Loop loop) {
            return new Loop(loop.variable, loop.from, loop.to, loop.step, rewrite.apply(loop.body));
        } else if (this instanceof When when) {
            return new When(when.condition, rewrite.apply(when.body));
        } else if (this instanceof Bind bind) {
            return new Bind(bind.variable, bind.value, rewrite.apply(bind.body));
        }
        return this instanceof MoveToList move ? new MoveToList(rewrite.apply(move.build)) : this;
    }

    /** This action with a function of each {@link Move} in its place. */
    default Action mapMoves(Function<Move, Action> rewrite) {
        return this instanceof Move move ? rewrite.apply(move) : map(child -> child.mapMoves(rewrite));
    }

    /** This action with a function of each appended item in its place. */
    default Action mapItems(Function<Term, Action> rewrite) {
        return this instanceof Append append ? rewrite.apply(append.item) : map(child -> child.mapItems(rewrite));
    }

    /** This action with a function of each term in its place, in the order of the text. A variable must stay one. */
    default Action mapTerms(UnaryOperator<Term> rewrite) {
        if (this instanceof Loop loop) {
            return new Loop(
                    (Term.Variable) rewrite.apply(loop.variable),
                    rewrite.apply(loop.from),
                    rewrite.apply(loop.to),
                    loop.step,
                    loop.body.mapTerms(rewrite));
        } else if (this instanceof When when) {
            return new When(rewrite.apply(when.condition), when.body.mapTerms(rewrite));
        } else if (this instanceof Bind bind) {
            return new Bind(
                    (Term.Variable) rewrite.apply(bind.variable),
                    rewrite.apply(bind.value),
                    bind.body.mapTerms(rewrite));
        } else if (this instanceof Move move) {
            return new Move(move.parts.stream()
                    .map(part -> part.stream().map(rewrite).toList())
                    .toList());
        } else if (this instanceof MoveToRun run) {
            return new MoveToRun(rewrite.apply(run.from), rewrite.apply(run.to));
        } else if (this instanceof Ray ray) {
            return new Ray(ray.first.stream().map(rewrite).toList(), ray.step, rewrite.apply(ray.count));
        } else if (this instanceof Put put) {
            return new Put(rewrite.apply(put.index), rewrite.apply(put.item));
        }
        return this instanceof Append append
                ? new Append(rewrite.apply(append.item))
                : map(child -> child.mapTerms(rewrite));
    }

    /** The terms of this action and of all those inside it. */
    default List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        mapTerms(term -> {
            terms.add(term);
            return term;
        });
        return terms;
    }

    /** Whether this action or one inside it is of a kind. */
    default boolean has(Class<? extends Action> kind) {
        return everyAction().anyMatch(kind::isInstance);
    }

    /** This action and all those inside it. */
    default Stream<Action> everyAction() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Action::everyAction));
    }
}
