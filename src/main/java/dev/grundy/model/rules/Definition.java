package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A function that calls itself. Its body is a term in its parameters, which are the first variables. A call fails if
 * an argument is negative, if the body fails there, or if it never returns.
 */
public final class Definition implements IntegerFunction {
    private static final int DEEPEST = 2_000;

    /** Whether a call on natural numbers returns. Where that takes too long to see, its value is 0. */
    public record Returns(Definition definition) implements IntegerFunction {
        @Override
        public Term failure(List<Term> arguments) {
            return Terms.FALSE;
        }

        @Override
        public BigInteger at(List<BigInteger> arguments) {
            return definition.returnsAt(arguments) ? BigInteger.ONE : BigInteger.ZERO;
        }

        @Override
        public String spell(List<String> arguments) {
            return "returns(" + definition.spell(arguments) + ")";
        }
    }

    private final String name;
    private final List<Optional<String>> fixed;
    private final Map<List<BigInteger>, BigInteger> results = new HashMap<>();
    private final Map<List<BigInteger>, Boolean> returns = new HashMap<>();
    private Term body = Terms.UNDEFINED;
    private int depth;

    public Definition(String name, int arity) {
        this(name, Collections.nCopies(arity, Optional.empty()));
    }

    /**
     * A function of the script, with some of its arguments filled in.
     *
     * @param fixed for each argument, its spelling, unless it is a parameter of this function
     */
    public Definition(String name, List<Optional<String>> fixed) {
        this.name = name;
        this.fixed = fixed;
    }

    /** Gives the body, which is made after the function as it mentions it. */
    public void define(Term body) {
        this.body = body;
    }

    public String name() {
        return name;
    }

    public int arity() {
        return Collections.frequency(fixed, Optional.empty());
    }

    public Term body() {
        return body;
    }

    @Override
    public Term failure(List<Term> arguments) {
        return Terms.not(Terms.and(Terms.areNatural(arguments), new Term.Call(new Returns(this), arguments)));
    }

    /** A call that comes back to itself finds that it does not return. */
    public boolean returnsAt(List<BigInteger> arguments) {
        if (depth < DEEPEST && returns.putIfAbsent(arguments, false) == null) {
            try {
                depth++;
                returns.put(arguments, !Evaluation.at(arguments).holds(Failure.of(body)));
            } catch (GaveUp tooLong) {
                return false;
            } finally {
                depth--;
            }
        }
        return returns.getOrDefault(arguments, false);
    }

    @Override
    public BigInteger at(List<BigInteger> arguments) {
        BigInteger result = arguments.stream().anyMatch(n -> n.signum() < 0) ? BigInteger.ZERO : results.get(arguments);
        if (result == null) {
            try {
                if (++depth > DEEPEST) {
                    throw new GaveUp("the recursion of `" + name + "` goes too deep");
                }
                result = Evaluation.at(arguments).of(body);
            } finally {
                depth--;
            }
            results.put(arguments, result);
        }
        return result;
    }

    @Override
    public String spell(List<String> arguments) {
        Iterator<String> next = arguments.iterator();
        return fixed.stream()
                .map(argument -> argument.orElseGet(() -> IntegerFunction.bare(next.next())))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }
}
