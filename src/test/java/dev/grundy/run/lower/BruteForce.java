package dev.grundy.run.lower;

import dev.grundy.method.Claim;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Convention;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The meaning of stated terms and rules on small numbers, with every quantifier searched and every answer computed. */
record BruteForce(Map<Term.Variable, BigInteger> values, List<Claim.Question> questions) {
    /** A term or a rule is an error. */
    static final class Fails extends RuntimeException {
        private static final long serialVersionUID = 1;

        Fails() {
            super(null, null, false, false);
        }
    }

    private static final int REACH = 20;

    BruteForce with(Term.Variable variable, long value) {
        return with(variable, BigInteger.valueOf(value));
    }

    BruteForce with(Term.Variable variable, BigInteger value) {
        Map<Term.Variable, BigInteger> more = new HashMap<>(values);
        more.put(variable, value);
        return new BruteForce(more, questions);
    }

    BruteForce at(List<BigInteger> state) {
        BruteForce result = new BruteForce(Map.of(), List.of());
        for (int i = 0; i < state.size(); i++) {
            result = result.with(new Term.Variable(i), state.get(i));
        }
        return result;
    }

    boolean holds(Term condition) {
        return of(condition).signum() != 0;
    }

    BigInteger of(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.value();
        } else if (term instanceof Term.Variable variable) {
            return values.containsKey(variable) ? values.get(variable) : answer(variable);
        } else if (term instanceof Term.Total total) {
            return range(total.from(), total.to(), 1)
                    .mapToObj(i -> with(total.variable(), i).of(total.body()))
                    .reduce(BigInteger.ZERO, BigInteger::add);
        } else if (term instanceof Term.Exists exists) {
            return LongStream.rangeClosed(-3, REACH)
                            .anyMatch(i -> with(exists.variable(), i).isTrue(exists.condition()))
                    ? BigInteger.ONE
                    : BigInteger.ZERO;
        } else if (term.is(Op.IF) || term.is(Op.AND) || term.is(Op.OR)) {
            return ((Term.Apply) term).op().exact(i -> of(term.children().get(i)));
        }
        List<BigInteger> operands = of(term.children());
        Term plain = term.with(operands.stream().<Term>map(Term.Constant::new).toList());
        if (Evaluation.at(List.of()).holds(Failure.of(plain))) {
            throw new Fails();
        }
        return term instanceof Term.Call call && call.function() instanceof Definition definition
                ? at(operands).of(definition.body())
                : Evaluation.at(List.of()).of(plain);
    }

    /** Under a quantifier, an error that nothing guards must be among the demands. */
    private boolean isTrue(Term condition) {
        try {
            return holds(condition);
        } catch (Fails unguarded) {
            return false;
        }
    }

    private List<BigInteger> of(List<Term> terms) {
        return terms.stream().map(this::of).toList();
    }

    private LongStream range(Term from, Term to, long step) {
        long last = of(to).longValueExact();
        return LongStream.iterate(of(from).longValueExact(), i -> step > 0 ? i <= last : i >= last, i -> i + step);
    }

    private BigInteger answer(Term.Variable variable) {
        Claim.Question question = questions.stream()
                .filter(asked -> asked.answer().equals(variable))
                .findFirst()
                .orElseThrow(() -> new AssertionError(variable + " is free"));
        IntegerRules rules = Objects.requireNonNull(question.game().statedRules());
        List<BigInteger> state = of(question.state());
        if (state.stream().anyMatch(n -> n.signum() < 0) || !at(state).holds(rules.where())) {
            throw new Fails();
        }
        return BigInteger.valueOf(value(rules, question.convention(), state, new HashMap<>()));
    }

    /** The mex, by the stated rules alone. */
    private int value(
            IntegerRules rules, Convention convention, List<BigInteger> state, Map<List<BigInteger>, Integer> known) {
        if (!known.containsKey(state)) {
            Set<Integer> seen = new HashSet<>();
            for (List<List<BigInteger>> option : at(state).options(rules.moves())) {
                seen.add(option.stream()
                        .mapToInt(part -> value(rules, convention, part, known))
                        .reduce(0, (a, b) -> a ^ b));
            }
            int mex = IntStream.iterate(0, v -> v + 1)
                    .filter(v -> !seen.contains(v))
                    .findFirst()
                    .orElseThrow();
            known.put(state, seen.isEmpty() ? convention.sinkValue() : mex);
        }
        return Objects.requireNonNull(known.get(state));
    }

    /** Each option, as the coordinates of its parts. */
    Set<List<List<BigInteger>>> options(Action action) {
        Set<List<List<BigInteger>>> options = new HashSet<>();
        if (action instanceof Action.Sequence sequence) {
            sequence.actions().forEach(each -> options.addAll(options(each)));
        } else if (action instanceof Action.When when) {
            return holds(when.condition()) ? options(when.body()) : options;
        } else if (action instanceof Action.Bind bind) {
            return with(bind.variable(), of(bind.value())).options(bind.body());
        } else if (action instanceof Action.Loop loop) {
            range(loop.from(), loop.to(), loop.step())
                    .forEach(i -> options.addAll(with(loop.variable(), i).options(loop.body())));
        } else if (action instanceof Action.Move move) {
            options.add(move.parts().stream().map(this::of).toList());
        } else if (action instanceof Action.MoveToRun run) {
            options.add(range(run.from(), run.to(), 1)
                    .mapToObj(heap -> List.of(BigInteger.valueOf(heap)))
                    .toList());
        } else {
            throw new Fails();
        }
        return options;
    }
}
