package dev.grundy.run.eval;

import dev.grundy.backend.CaseLister;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Task;
import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.States;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.planner.Planner;
import dev.grundy.run.lower.Census;
import dev.grundy.run.lower.Gist;
import dev.grundy.run.lower.LoopLowering;
import dev.grundy.run.lower.Oracle;
import dev.grundy.run.lower.Reach;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs items of one {@code for}, with all the clauses after it, as compiled code. It stops before an item for which
 * anything fails or is found, and the evaluator takes that one. So only the evaluator reports errors and counterexamples.
 */
final class CompiledLoop {
    /** So many cases cost the evaluator as much as one option does. */
    private static final int CASES_PER_OPTION = 5;
    /** The same for cases that compiled code reads from a table. */
    private static final int READS_PER_OPTION = 50;
    /** A run that fails after fewer cases has cost more than the evaluator would have. */
    private static final int SHORT_RUN = 32;

    private static final int LONGEST_REST = 1 << 16;
    private static final int FIRST_PATIENCE = 20;
    /** A search is expected to go on for at most so many times as long as it has. */
    private static final int SEARCH_AHEAD = 200;

    private record Compiled(
            Inputs inputs,
            CaseLister lister,
            Tally tally,
            LoopLowering.Lowered loop,
            @Nullable Census census) {
        Reach reach(Oracle oracle, Walk walk, Gist gist) {
            List<Interval> given = new ArrayList<>(
                    Arrays.stream(inputs.variables).mapToObj(Interval::of).toList());
            if (walk.isRange()) {
                given.set(0, given.get(0).join(Interval.of(walk.number(walk.count() - 1))));
            }
            Reach all =
                    Reach.of(oracle, loop.cases(), given, walk.isRange() ? (double) (walk.count() - walk.done()) : 1);
            return gist.isSearch() ? new Reach(all.sides(), 0) : all;
        }
    }

    private final Evaluator evaluator;
    private final Planner planner;
    private final Binder binder;
    private final List<? extends Clause> inner;
    private final Expr item;
    private final Gist gist;
    /** The slots of the loop's own names. */
    private final List<Integer> own;

    private @Nullable Compiled compiled;
    private boolean isRunning;

    // These count the evaluator's steps, by which each failure makes the next attempt wait longer.
    private long resumesAt;
    private long rest;
    private long compiledAt;
    private long patience = FIRST_PATIENCE;
    private long casesRun;
    private long walkWithoutHistogram = -1;

    /** The first of the clauses is the {@code for}. */
    CompiledLoop(List<? extends Clause> clauses, Expr item, Gist gist, Evaluator evaluator) {
        Pattern pattern = ((Clause.For) clauses.get(0)).pattern();
        this.evaluator = evaluator;
        this.planner = evaluator.questions().planner();
        this.binder = evaluator.binder(pattern);
        this.inner = clauses.subList(1, clauses.size());
        this.item = item;
        this.gist = gist;
        this.own = slots(pattern);
    }

    /**
     * Runs as many items as it can; null if that is none.
     *
     * @param steps how many the evaluator has taken in these clauses, in all
     */
    Cases.@Nullable Batch run(Walk walk, Value[] frame, long steps, @Nullable Task task) {
        evaluator.interpreter().countCases(1);
        if (steps < resumesAt || isRunning) {
            return null;
        }
        binder.bind(frame, walk.peek());
        isRunning = true;
        try {
            Compiled code = compiled != null && compiled.inputs.load(frame) ? compiled : compile(walk, frame, steps);
            Cases.Batch whole = code == null || code.census == null ? null : runByValue(code, code.census, walk);
            return code == null || whole != null ? whole : run(code, walk, frame, steps, task);
        } finally {
            isRunning = false;
        }
    }

    private Cases.@Nullable Batch run(Compiled code, Walk walk, Value[] frame, long steps, @Nullable Task task) {
        long before = walk.done();
        Cases.Batch batch;
        try {
            code.loop.oracles().forEach(each -> each.open(oracle -> code.reach(oracle, walk, gist)));
            runItems(code, walk, frame, task);
        } catch (GaveUp | ArithmeticException | Problem forTheEvaluator) {
            // It takes the next item.
        } finally {
            code.loop.oracles().forEach(Oracle::close);
            batch = code.tally.take();
        }
        long work = walk.done() - before + batch.cases();
        casesRun += work;
        evaluator.interpreter().countCases(work);
        rest = work < SHORT_RUN && walk.hasNext() ? Math.min(2 * rest + 1, LONGEST_REST) : 0;
        resumesAt = steps + rest;
        return walk.done() == before ? null : batch;
    }

    /** Runs all that is left of a long range, from a histogram; null if there is none, or some case fails. */
    private Cases.@Nullable Batch runByValue(Compiled code, Census census, Walk walk) {
        Range rest = walk.began == walkWithoutHistogram ? null : walk.rest();
        long[] variables = code.inputs.variables.clone();
        List<Range> sides = rest == null ? List.of() : census.sides(rest, variables);
        walkWithoutHistogram = walk.began;
        if (rest == null || !planner.repaysStart(Axes.volume(sides).doubleValue() / READS_PER_OPTION)) {
            return null;
        }
        try {
            List<BigInteger> counts = evaluator.questions().histogram(census.game(), States.of(sides));
            if (counts == null) {
                return null;
            }
            CaseLister body = planner.backEnd().cases(census.body(), variables.length, Interval.LONG, planner.budget());
            Whole[] total = {Int.ZERO};
            Whole counted = Int.ZERO;
            for (int value = 0; value < counts.size(); value++) {
                Whole cases = Whole.of(counts.get(value));
                counted = Arithmetic.add(counted, cases);
                variables[0] = value;
                if (cases.signum() > 0) {
                    body.list(
                            variables,
                            item -> total[0] = Arithmetic.add(total[0], Arithmetic.multiply(cases, Int.of(item))));
                }
            }
            if (!counted.big().equals(Axes.volume(sides))) {
                return null;
            }
            walk.skipRest();
            return new Cases.Batch(0, List.of(total[0]));
        } catch (GaveUp | ArithmeticException | Problem forTheEvaluator) {
            return null;
        }
    }

    private void runItems(Compiled code, Walk walk, Value[] frame, @Nullable Task task) {
        Budget budget = planner.budget();
        long[] variables = code.inputs.variables;
        while (walk.hasNext()) {
            budget.tick();
            if (walk.isRange()) {
                // The loop's own name is the first input.
                variables[0] = walk.number(walk.done());
                if (!code.inputs.within.has(variables[0])) {
                    return;
                }
            } else {
                binder.bind(frame, walk.peek());
                if (!code.inputs.load(frame)) {
                    return;
                }
            }
            code.lister.list(variables, code.tally);
            code.tally.mark();
            walk.skip();
            if (task != null) {
                task.advance();
            }
        }
    }

    /** Code for a frame, with its inputs loaded; null if the loop does not fit, or does not yet seem long enough. */
    private @Nullable Compiled compile(Walk walk, Value[] frame, long steps) {
        long spent = steps - compiledAt;
        double each = walk.done() == 0
                ? width(walk, frame)
                : (evaluator.interpreter().cases() - walk.began) / (double) walk.done();
        double cases = spent + each * (walk.count() - walk.done());
        // A search may be over at any case.
        double likely = gist.isSearch() ? Math.min(cases, (double) SEARCH_AHEAD * spent) : cases;
        boolean isDue = spent >= patience || (compiledAt == 0 && likely >= LONGEST_REST);
        if (!isDue || !planner.repaysStart(likely / CASES_PER_OPTION)) {
            resumesAt = steps + Math.min(spent, 100);
            return null;
        }
        patience = casesRun > LONGEST_REST ? 0 : 2 * spent + 100;
        compiledAt = steps;
        casesRun = 0;
        Interval reach = walk.isRange() ? Interval.of(walk.number(walk.count() - 1)) : Interval.of(0);
        Set<Integer> slots = slotsRead();
        // A number from outside may have to be known, as the argument of a family must.
        for (IntPredicate varies : List.<IntPredicate>of(slot -> true, own::contains)) {
            try {
                compiled = compile(new Inputs(slots, varies, frame, reach));
                return compiled.inputs.load(frame) ? compiled : null;
            } catch (GaveUp unfit) {
                compiled = null;
            }
        }
        return null;
    }

    /** About how many cases the first item of a long walk has, if the next clause or its item loops over a range. */
    private double width(Walk walk, Value[] frame) {
        Expr whole = item.bare() instanceof Expr.Call call && call.arguments().size() == 1
                ? call.arguments().get(0).bare()
                : item.bare();
        List<? extends Clause> next =
                inner.isEmpty() && whole instanceof Expr.Comprehension nested ? nested.clauses() : inner;
        if (walk.count() < SHORT_RUN
                || next.isEmpty()
                || !(next.get(0) instanceof Clause.For loop && loop.collection() instanceof Expr.Interval)) {
            return 1;
        }
        try {
            return evaluator.compile(loop.collection()).run(frame) instanceof Range range
                    ? range.count().big().doubleValue()
                    : 1;
        } catch (Problem forTheEvaluator) {
            return 1;
        }
    }

    private Compiled compile(Inputs inputs) {
        int variables = inputs.variables.length;
        LoopLowering.Lowered loop = LoopLowering.lower(
                inner,
                item,
                gist,
                inputs.operands(),
                variables,
                evaluator.unit(),
                evaluator.interpreter(),
                evaluator.questions());
        CaseLister lister = planner.backEnd().cases(loop.cases(), variables, inputs.within, planner.budget());
        boolean adds = gist == Gist.SUM || gist == Gist.COUNT;
        return new Compiled(inputs, lister, new Tally(gist, loop), loop, adds ? Census.of(loop.cases()) : null);
    }

    /** The loop's own slots, and then the others that the item and the inner clauses read but do not fill. */
    private Set<Integer> slotsRead() {
        Unit unit = evaluator.unit();
        Set<Integer> read = new LinkedHashSet<>(own);
        read.addAll(unit.slotsRead(item.span()));
        for (int i = inner.size() - 1; i >= 0; i--) {
            if (inner.get(i) instanceof Clause.For loop) {
                slots(loop.pattern()).forEach(read::remove);
                read.addAll(unit.slotsRead(loop.collection().span()));
            } else if (inner.get(i) instanceof Clause.Let let) {
                slots(let.pattern()).forEach(read::remove);
                read.addAll(unit.slotsRead(let.value().span()));
            } else {
                read.addAll(
                        unit.slotsRead(((Clause.If) inner.get(i)).condition().span()));
            }
        }
        return read;
    }

    private List<Integer> slots(Pattern pattern) {
        return pattern.names().stream()
                .map(name -> ((Binding.Local) evaluator.unit().binding(name)).slot())
                .toList();
    }
}
