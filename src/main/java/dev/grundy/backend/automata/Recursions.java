package dev.grundy.backend.automata;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Grids;
import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives recursive functions automata. One is learned from a function's values, and another from where it returns.
 * Where the second accepts, the body must not fail, each call must stay there and lower a rank, and the first must
 * satisfy the function's equation. By induction on that rank, it is the function.
 */
final class Recursions {
    private static final int LARGEST_TABLE = 20_000;

    /** Terms in the parameters. */
    private record Solution(Term domain, Term value) {}

    private final Numeration numeration;
    private final Predicate<Term> isImpossible;
    private final Budget budget;
    private final Map<Definition, Optional<Solution>> solutions = new HashMap<>();

    Recursions(Numeration numeration, Predicate<Term> isImpossible, Budget budget) {
        this.numeration = numeration;
        this.isImpossible = isImpossible;
        this.budget = budget;
    }

    /** A call of a recursive function, or the test whether it returns, in terms of automata. */
    Term meaning(Definition definition, Term.Call call) {
        Solution solution = solution(definition);
        Term value = Terms.at(call.function() instanceof Definition ? solution.value : Terms.TRUE, call.arguments());
        Term unknown = new Primitive(Primitive.Kind.UNKNOWN, numeration).of(call);
        return solution.domain.equals(Terms.TRUE)
                ? value
                : Terms.apply(Op.IF, Terms.at(solution.domain, call.arguments()), value, unknown);
    }

    /** While it is being solved a function has no solution, so two that call each other get none. */
    private Solution solution(Definition definition) {
        if (solutions.putIfAbsent(definition, Optional.empty()) == null) {
            solutions.put(definition, Optional.ofNullable(learn(definition)));
        }
        return Objects.requireNonNull(solutions.get(definition))
                .orElseThrow(() ->
                        new GaveUp("no automaton was found for the recursive function `" + definition.name() + "`"));
    }

    private @Nullable Solution learn(Definition definition) {
        int arity = definition.arity();
        for (int length = 3;
                arity > 0 && Math.pow(numeration.place(length).doubleValue(), arity) <= LARGEST_TABLE;
                length++) {
            List<List<BigInteger>> box =
                    Grids.box(arity, numeration.place(length).intValueExact());
            Map<List<BigInteger>, BigInteger> table = new LinkedHashMap<>();
            for (List<BigInteger> arguments : box) {
                budget.check();
                if (definition.returnsAt(arguments)) {
                    table.put(arguments, definition.at(arguments));
                }
            }
            Learner learner = new Learner(numeration, arity, length, budget);
            Term domain = table.size() == box.size() ? Terms.TRUE : learner.set(table.keySet());
            Term value = learner.function(table);
            if (domain != null && value != null && solves(definition, new Solution(domain, value))) {
                return new Solution(domain, value);
            }
        }
        return null;
    }

    private boolean solves(Definition definition, Solution solution) {
        Term body = definition.body();
        if (body.subterms().anyMatch(Term.Exists.class::isInstance)) {
            return false;
        }
        List<Term> parameters = Terms.variables(0, definition.arity());
        Predicate<Term> never = condition -> isImpossible.test(Terms.and(
                Terms.and(Terms.areNatural(parameters), solution.domain), assuming(definition, solution, condition)));
        // A call whose result is dropped is left only as the demand that it returns.
        Predicate<Term> isRank = rank -> never.test(Failure.reaching(
                body,
                term -> term instanceof Term.Call call
                                && Set.of(definition, new Definition.Returns(definition))
                                        .contains(call.function())
                        ? Terms.atMost(rank, Terms.at(rank, call.arguments()))
                        : Terms.FALSE));
        return never.test(Failure.of(body))
                && never.test(Terms.not(Terms.equal(body, solution.value)))
                && Stream.concat(Stream.of(parameters.stream().reduce(Terms.ZERO, Terms::add)), parameters.stream())
                        .anyMatch(isRank);
    }

    private static Term assuming(Definition definition, Solution solution, Term term) {
        List<Term> children = term.children().stream()
                .map(child -> assuming(definition, solution, child))
                .toList();
        IntegerFunction function = term instanceof Term.Call call ? call.function() : null;
        return definition.equals(function)
                ? Terms.at(solution.value, children)
                : new Definition.Returns(definition).equals(function)
                        ? Terms.at(solution.domain, children)
                        : term.with(children);
    }
}
