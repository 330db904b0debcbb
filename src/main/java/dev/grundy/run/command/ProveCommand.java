package dev.grundy.run.command;

import dev.grundy.engine.Stopped;
import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import dev.grundy.method.Sentence;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Value;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Proof;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.run.lower.ClaimLowering;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code prove CLAIM CLAUSES}: the first cases, then a proof, and failing that a longer search for a counterexample. */
public final class ProveCommand {
    private static final int FIRST_STEPS = 100;
    private static final int MOST_ENDLESS_STEPS = 20_000;
    private static final Duration GLANCE = Duration.ofSeconds(1);
    private static final Duration SEARCH = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final Evaluator evaluator;
    private final Sentence statement;
    private final CaseSearch search;
    private final Set<Prover.Result> lemmas = new LinkedHashSet<>();
    private final List<Argument> deductions = new ArrayList<>();

    /** Why there is no proof; null if there is one. */
    private @Nullable String doubt;

    private List<List<Value>> suspects = List.of();
    private Supplier<List<String>> grounds = List::of;
    private final Set<String> methods = new LinkedHashSet<>();
    private boolean hasCases;

    public ProveCommand(Call call) {
        this.evaluator = call.evaluator();
        this.statement = ClaimWording.of(call.command());
        this.search = new CaseSearch(call);
    }

    /** In a key, the lack of time for a proof is no fault of the answer. The lack of time for a single case is. */
    public Proof run() {
        try {
            return attempt();
        } catch (Stopped stopped) {
            if (evaluator.unit().isQuestion()
                    && stopped.reason() == Stopped.Reason.TIME
                    && search.verdict().cases() > 0) {
                return result(Proof.Ruling.UNDECIDED, "the time limit passed before a proof was found");
            }
            throw stopped;
        }
    }

    private Proof attempt() {
        search.search(FIRST_STEPS, GLANCE);
        if (!search.isEndless()) {
            search.search(100_000, GLANCE);
        }
        if (!search.isRefuted() && !search.isComplete()) {
            if (!evaluator.questions().budget().finishesWithin(PATIENCE.multipliedBy(2), this::deduce)) {
                doubt = "the solver ran out of time";
            }
            if (doubt == null) {
                return hasCases ? proved() : noCases();
            }
            search.confirm(suspects, PATIENCE);
            if (search.isRefuted()) {
                return result(
                        Proof.Ruling.REFUTED,
                        grounds.get().stream()
                                .map(ground -> "so large a case rests on a proof, and not on a search: " + ground)
                                .collect(Collectors.joining("; ")));
            }
            search.search(
                    search.isEndless() ? MOST_ENDLESS_STEPS : Long.MAX_VALUE, search.isEndless() ? SEARCH : PATIENCE);
        }
        if (search.isRefuted()) {
            return result(Proof.Ruling.REFUTED, "");
        } else if (search.isComplete()) {
            return search.verdict().cases() == 0 ? noCases() : result(Proof.Ruling.PROVED, "checking every case");
        }
        if (evaluator.unit().isQuestion()) {
            search.requireAnswersToEnd();
        }
        return result(Proof.Ruling.UNDECIDED, Objects.requireNonNull(doubt));
    }

    private void deduce() {
        try {
            for (ClaimLowering.Instance instance :
                    ClaimLowering.lower(evaluator.unit(), evaluator.interpreter(), evaluator.questions())) {
                Prover.Conclusion conclusion = evaluator.questions().planner().decide(instance.claim());
                if (conclusion instanceof Prover.Proved proved) {
                    lemmas.addAll(proved.lemmas());
                    methods.add(proved.method());
                    deductions.add(proved.deduction());
                    hasCases |= proved.hasCases();
                } else if (conclusion instanceof Prover.Suspects doubted) {
                    doubt = doubted.why();
                    grounds = doubted.grounds();
                    suspects = doubted.cases().stream().map(instance::items).toList();
                    return;
                } else {
                    doubt = ((Prover.Unknown) conclusion).why();
                    return;
                }
            }
        } catch (GaveUp unusual) {
            doubt = unusual.reason();
        }
    }

    private Proof proved() {
        Stream<String> reasons =
                lemmas.isEmpty() ? methods.stream() : lemmas.stream().map(Prover.Result::reason);
        return new Proof(
                statement,
                Proof.Ruling.PROVED,
                Prover.together(reasons.toList()),
                search.verdict(),
                lemmas.stream().map(ClosedFormReport::of).distinct().toList(),
                deductions);
    }

    private Proof noCases() {
        return result(Proof.Ruling.UNDECIDED, "the clauses yield no case, so there is nothing to prove");
    }

    private Proof result(Proof.Ruling ruling, String reason) {
        return new Proof(statement, ruling, reason, search.verdict(), List.of(), List.of());
    }
}
