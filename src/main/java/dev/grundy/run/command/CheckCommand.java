package dev.grundy.run.command;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.report.Verdict;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.run.lower.Gist;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code check CLAIM CLAUSES}. {@code prove} tries its cases here too, in an order of its own. */
public final class CheckCommand {
    final Cases cases;

    /** The current case. */
    final Value[] frame;

    private final Stmt.Command command;
    private final Evaluator evaluator;
    private final Expr claim;
    private final Predicate<Value[]> holds;

    public CheckCommand(Call call) {
        command = call.command();
        evaluator = call.evaluator();
        claim = command.operands().get(0);
        holds = evaluator.condition(claim, "what follows `" + command.verb().word() + "`");
        cases = evaluator.cases(command.clauses());
        frame = evaluator.newFrame();
    }

    public Verdict run() {
        long count = 0;
        Cases.Cursor cursor = cases.yielding(claim, Gist.FIRST_FALSE).open(frame, Cases.Purpose.EVERY);
        while (cursor.advance()) {
            Cases.Batch passed = cursor.batch();
            count += passed == null ? 1 : passed.cases();
            Verdict refutation = passed == null ? refutation(count) : null;
            if (refutation != null) {
                return refutation;
            }
        }
        return unrefuted(count, count > 0 ? List.of() : List.of("the clauses yield no case, so nothing was checked"));
    }

    /** Tries the current case, which has that number; null if the claim holds in it. */
    @Nullable
    Verdict refutation(long number) {
        try {
            return holds.test(frame) ? null : failure(number);
        } catch (Problem problem) {
            throw command.clauses().isEmpty() ? problem : problem.note("in the case " + describe(cases, frame));
        }
    }

    /** The verdict after so many cases, in all of which the claim holds. */
    Verdict unrefuted(long count, List<String> notes) {
        return new Verdict(text(), label(), count > 0, count, List.of(), List.of(), notes);
    }

    private Verdict failure(long count) {
        Evidence evidence = new Evidence(evaluator, frame, claim);
        List<Verdict.Fact> names = facts(cases, frame);
        List<Verdict.Fact> values =
                evidence.facts().stream().filter(fact -> !names.contains(fact)).toList();
        return new Verdict(text(), label(), false, count, names, values, evidence.notes());
    }

    private String text() {
        Span whole = claim.span().to(command.withoutDestination());
        Stmt.Label label = command.label();
        if (label == null) {
            return whole.quote();
        }
        Span before = new Span(whole.source(), whole.start(), label.span().start());
        Span after = new Span(whole.source(), label.span().end(), whole.end());
        return (before.quote().strip() + " " + after.quote().strip()).strip();
    }

    private @Nullable String label() {
        return command.label() == null ? null : command.label().text();
    }

    private static List<Verdict.Fact> facts(Cases cases, Value[] frame) {
        List<Verdict.Fact> facts = new ArrayList<>();
        cases.bindings(frame).forEach((name, value) -> facts.add(new Verdict.Fact(name, value)));
        return facts;
    }

    static String describe(Cases cases, Value[] frame) {
        return facts(cases, frame).stream()
                .map(fact -> fact.text() + " = " + Spelling.brief(fact.value()))
                .collect(Collectors.joining(", "));
    }
}
