package dev.grundy.run.command;

import dev.grundy.engine.Stopped;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.report.Verdict;
import dev.grundy.run.eval.Cases;
import dev.grundy.run.eval.Evaluator;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a counterexample with the engine. Any {@code for} may be endless, so it goes in rounds, each of which
 * takes more items from every one of them. It can be stopped and taken up again.
 */
final class CaseSearch {
    private final Evaluator evaluator;
    private final List<Clause> clauses;
    private final List<Cases> single;
    private final CheckCommand check;
    private final Value[] frame;

    /** Every case has been tried that takes only this many of the first items of each {@code for}. */
    private long reach;

    private long casesInReach;
    private long cases;
    private long steps;
    private String lastCase = "";
    private boolean endless;
    private boolean leftSome = true;
    private @Nullable Verdict refutation;
    private @Nullable Problem limit;

    CaseSearch(Call call) {
        evaluator = call.evaluator();
        clauses = call.command().clauses();
        single =
                clauses.stream().map(clause -> evaluator.cases(List.of(clause))).toList();
        check = new CheckCommand(call);
        frame = check.frame;
    }

    boolean isRefuted() {
        return refutation != null;
    }

    /** Whether every case has been tried. */
    boolean isComplete() {
        return !leftSome;
    }

    boolean isEndless() {
        return endless;
    }

    Verdict verdict() {
        List<String> notes = new ArrayList<>();
        if (cases > 0 && leftSome) {
            notes.add("it holds in the " + English.count(cases, "case") + " that the engine tried, the last of them "
                    + lastCase);
        }
        if (limit != null) {
            notes.add("the engine stopped because " + limit.getMessage());
        }
        return refutation != null ? refutation : check.unrefuted(cases, notes);
    }

    /** Throws a limit that was met in another file than the claim's, or before the end of the first case. */
    void requireAnswersToEnd() {
        Span place = limit == null ? null : limit.diagnostic().span();
        boolean isElsewhere = place != null
                && !place.source().equals(evaluator.unit().statement().span().source());
        if (isElsewhere || cases == 0) {
            throw Objects.requireNonNullElse(limit, Problem.limit("not one case could be worked out in time"));
        }
    }

    /** Goes on until the clauses have yielded so many items in all, or the time is up. */
    void search(long mostSteps, Duration patience) {
        bounded(patience, () -> {
            while (leftSome && refutation == null && limit == null && steps < mostSteps) {
                long next = reach + 1 + reach / 8;
                cases = casesInReach;
                leftSome = round(0, next, reach == 0);
                reach = next;
                casesInReach = cases;
            }
        });
    }

    /** Tries the new cases of a round, and says whether any lie beyond it. */
    private boolean round(int index, long items, boolean isNew) {
        if (index == clauses.size()) {
            if (isNew) {
                refutation = check.refutation(cases + 1);
                cases++;
                lastCase = CheckCommand.describe(check.cases, frame);
            }
            return false;
        }
        if (!endless) {
            endless = clauses.get(index) instanceof Clause.For loop && collection(loop) instanceof EndlessSet;
        }
        boolean more = false;
        Cases.Cursor cursor = single.get(index).open(frame, Cases.Purpose.SEARCH);
        for (long i = 0; refutation == null && cursor.advance(); i++) {
            if (i == items) {
                return true;
            }
            steps += isNew || i >= reach ? 1 : 0;
            more |= round(index + 1, items, isNew || i >= reach);
        }
        return more || refutation != null;
    }

    /** Tries the cases that have these items for the {@code for} clauses, in turn. */
    void confirm(List<List<Value>> suspects, Duration patience) {
        bounded(patience, () -> {
            for (List<Value> items : suspects) {
                if (refutation == null && enter(items.iterator())) {
                    refutation = check.refutation(cases + 1);
                }
            }
        });
    }

    /** Fills the frame, and says whether the clauses do yield that case. */
    private boolean enter(Iterator<Value> items) {
        for (int i = 0; i < clauses.size(); i++) {
            if (clauses.get(i) instanceof Clause.For loop) {
                Value collection = collection(loop);
                if (!items.hasNext()) {
                    return false;
                }
                Value item = items.next();
                if (!(collection instanceof EndlessSet set
                        ? set.has(item)
                        : collection instanceof Range range
                                ? range.has(item)
                                : ((Items) collection).list().contains(item))) {
                    return false;
                }
                evaluator.bind(loop.pattern(), item, frame);
            } else if (!single.get(i).open(frame, Cases.Purpose.SEARCH).advance()) {
                return false;
            }
        }
        return true;
    }

    private Value collection(Clause.For loop) {
        return evaluator.compile(loop.collection()).run(frame);
    }

    /** An error in a case is the script's, but a limit only ends the search. */
    private void bounded(Duration patience, Runnable work) {
        try {
            evaluator.questions().budget().finishesWithin(patience, work);
        } catch (Problem problem) {
            if (problem.isError()) {
                throw problem;
            }
            limit = problem;
        } catch (Stopped stopped) {
            if (stopped.reason() != Stopped.Reason.MEMORY) {
                throw stopped;
            }
            evaluator.interpreter().forget();
            limit = Problem.limit("memory ran out");
        }
    }
}
