package dev.grundy.method.proof.logic;

import dev.grundy.backend.SmtSolver;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Rules, with their loops and guards flattened into conditions.
 *
 * @param legal what makes the coordinates a state
 * @param error holds, for some values of the loops' variables, if a rule is an error in the state
 */
public record FlatGame(List<Term> state, Term legal, List<Option> options, Term error) {
    private static final int MOST_INDICES = 300;

    /**
     * A family of moves: one for each value of the loops' variables that passes the guard.
     *
     * @param isRun whether the two parts stand for all the heaps from one to the other. No rank is higher between them.
     */
    public record Option(List<Action.Loop> loops, Term guard, List<List<Term>> parts, boolean isRun) {
        Option(List<Action.Loop> loops, Term guard, List<List<Term>> parts) {
            this(loops, guard, parts, false);
        }

        public List<Term.Variable> variables() {
            return loops.stream().map(Action.Loop::variable).toList();
        }

        /** The first values of its one loop's variable in a state; 0 alone if it has no loop, and none if it has several. */
        public long[] indices(Evaluation at) {
            if (loops.size() != 1) {
                return new long[loops.isEmpty() ? 1 : 0];
            }
            Action.Loop loop = loops.get(0);
            long from = at.of(loop.from()).longValue();
            long steps = Math.floorDiv(at.of(loop.to()).longValue() - from, loop.step());
            return LongStream.rangeClosed(0, Math.min(steps, MOST_INDICES))
                    .map(i -> from + i * loop.step())
                    .toArray();
        }

        /** The one move of a family with one loop at which its variable has a value. */
        public Option at(Term value) {
            Map<Term.Variable, Term> choice = Map.of(loops.get(0).variable(), value);
            return new Option(
                    List.of(),
                    Terms.substitute(guard, choice),
                    parts.stream().map(part -> Terms.substitute(part, choice)).toList(),
                    isRun);
        }
    }

    /**
     * Flattens rules.
     *
     * @throws GaveUp if their states are not integers
     */
    public static FlatGame of(IntegerRules rules) {
        List<Term> state = Algebra.coordinates(rules.coordinates());
        Flattening flattening = new Flattening();
        Term where = flattening.evaluate(rules.where(), Terms.TRUE);
        flattening.walk(rules.moves(), List.of(), where);
        Term natural = Terms.areNatural(state);
        return new FlatGame(state, Terms.and(natural, where), flattening.options, Terms.and(natural, flattening.error));
    }

    /** A term that has all those of the rules inside it. */
    public Term everyTerm() {
        return Algebra.sum(Stream.concat(
                        Stream.of(legal, error),
                        options.stream()
                                .flatMap(option -> Stream.concat(
                                        Stream.of(option.guard),
                                        option.parts.stream().flatMap(List::stream))))
                .toList());
    }

    public boolean splits() {
        return options.stream().anyMatch(option -> option.parts.size() > 1);
    }

    /** Holds, for some values of the loops' variables, if some move passes the test. */
    public Term someMove(Function<Option, Term> test) {
        return Algebra.any(options.stream().map(option -> Terms.and(option.guard, test.apply(option))));
    }

    public List<SmtSolver.Never> noMove(Function<Option, Term> test) {
        return options.stream()
                .map(option -> new SmtSolver.Never(option.variables(), Terms.and(option.guard, test.apply(option))))
                .toList();
    }

    private static final class Flattening {
        final List<Option> options = new ArrayList<>();
        final Map<Term.Variable, Term> bound = new HashMap<>();
        Term error = Terms.FALSE;

        void walk(Action action, List<Action.Loop> loops, Term reached) {
            if (action instanceof Action.Sequence sequence) {
                sequence.actions().forEach(each -> walk(each, loops, reached));
            } else if (action instanceof Action.When when) {
                walk(when.body(), loops, Terms.and(reached, evaluate(when.condition(), reached)));
            } else if (action instanceof Action.Bind bind) {
                bound.put(bind.variable(), evaluate(bind.value(), reached));
                walk(bind.body(), loops, reached);
            } else if (action instanceof Action.Loop loop) {
                Term from = evaluate(loop.from(), reached);
                Term to = evaluate(loop.to(), reached);
                List<Action.Loop> inner = new ArrayList<>(loops);
                inner.add(new Action.Loop(loop.variable(), from, to, loop.step(), Action.all()));
                walk(loop.body(), inner, Terms.and(reached, Terms.inRun(loop.variable(), from, to, loop.step())));
            } else if (action instanceof Action.Move move) {
                List<List<Term>> parts = move.parts().stream()
                        .map(part ->
                                part.stream().map(x -> evaluate(x, reached)).toList())
                        .toList();
                options.add(new Option(loops, reached, parts));
            } else if (action instanceof Action.MoveToRun run) {
                Term from = evaluate(run.from(), reached);
                Term to = evaluate(run.to(), reached);
                options.add(new Option(
                        loops, Terms.and(reached, Terms.atMost(from, to)), List.of(List.of(from), List.of(to)), true));
                options.add(new Option(loops, Terms.and(reached, Terms.less(to, from)), List.of()));
            } else if (action instanceof Action.Fail) {
                error = Terms.or(error, reached);
            } else {
                throw new GaveUp("its states are not integers");
            }
        }

        /** The term without bound names. Where it is reached and fails, the rule is an error. */
        Term evaluate(Term written, Term reached) {
            Term term = Terms.substitute(written, bound);

            error = Terms.or(error, Terms.and(Failure.of(term), reached));
            return term;
        }
    }
}
