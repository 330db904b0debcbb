package dev.grundy.backend.automata;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides each sentence in the numeration that it asks for. It is plain Java, so every platform has it. */
public final class AutomataSolver implements SmtSolver.Connection {
    private final Budget budget;
    private final Map<Numeration, Conditions> compilers = new HashMap<>();

    public AutomataSolver(Budget budget) {
        this.budget = budget;
    }

    @Override
    public @Nullable List<BigInteger> find(Term condition, List<SmtSolver.Never> nevers, List<? extends Term> wanted) {
        Term whole = nevers.stream()
                .map(never -> Terms.not(Scopes.exists(never.variables(), never.condition())))
                .reduce(condition, Terms::and);
        return compilerFor(whole).solve(whole, List.copyOf(wanted));
    }

    /** Whether a condition holds where its variables are some natural numbers. Its automaton is made only once. */
    public boolean holds(Term condition, Evaluation at) {
        return compilerFor(condition).holds(condition, at);
    }

    private Conditions compilerFor(Term term) {
        Numeration numeration = Objects.requireNonNullElse(Hints.numeration(term), Numeration.BINARY);
        return compilers.computeIfAbsent(numeration, unseen -> new Conditions(numeration, budget));
    }

    @Override
    public void close() {
        compilers.clear();
    }
}
