package dev.grundy.backend.automata;

import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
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
        Numeration numeration = Objects.requireNonNullElse(Hints.numeration(whole), Numeration.BINARY);
        return compilers
                .computeIfAbsent(numeration, unseen -> new Conditions(numeration, budget))
                .solve(whole, List.copyOf(wanted));
    }

    @Override
    public void close() {
        compilers.clear();
    }
}
