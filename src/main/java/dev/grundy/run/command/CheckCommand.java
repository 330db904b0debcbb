package dev.grundy.run.command;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.report.Verdict;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** {@code check CLAIM CLAUSES}. */
public final class CheckCommand {
    private CheckCommand() {}

    public static Verdict run(Stmt.Command command, Evaluator evaluator) {
        Expr claim = command.operands().get(0);
        Predicate<Value[]> holds = evaluator.condition(claim, "what follows `check`");
        String text = claim.span().to(command.span()).quote();
        Cases cases = evaluator.cases(command.clauses());
        Value[] frame = evaluator.newFrame();
        long count = 0;
        for (Cases.Cursor cursor = cases.open(frame, Cases.Purpose.EVERY); cursor.advance(); ) {
            count++;
            try {
                if (!holds.test(frame)) {
                    return failure(text, count, claim, cases, frame, evaluator);
                }
            } catch (Problem problem) {
                throw command.clauses().isEmpty() ? problem : problem.note("in the case " + describe(cases, frame));
            }
        }
        List<String> notes = count > 0 ? List.of() : List.of("the clauses yield no case, so nothing was checked");
        return new Verdict(text, count > 0, count, List.of(), List.of(), notes);
    }

    /** The verdict on a claim that is false in the frame's case. */
    static Verdict failure(String text, long count, Expr claim, Cases cases, Value[] frame, Evaluator evaluator) {
        Evidence evidence = new Evidence(evaluator, frame, claim);
        List<Verdict.Fact> names = facts(cases, frame);
        List<Verdict.Fact> values =
                evidence.facts().stream().filter(fact -> !names.contains(fact)).toList();
        return new Verdict(text, false, count, names, values, evidence.notes());
    }

    static List<Verdict.Fact> facts(Cases cases, Value[] frame) {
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
