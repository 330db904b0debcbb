package dev.grundy.run.eval;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.States;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code sum(grundy(G at (x, y)) for x in A for y in B)}, where each range is that of one coordinate, is a sum over a
 * region. So it can be read from the region's histogram, with no question for each state.
 */
final class ValueSum {

    private final Code game;
    /** For each coordinate, its range. */
    private final Code[] sides;

    private final Questions questions;

    private ValueSum(Code game, Code[] sides, Questions questions) {
        this.game = game;
        this.sides = sides;
        this.questions = questions;
    }

    /** Code that gives what {@code general} does, by the histogram where it can. */
    static Code orElse(Expr.Comprehension terms, Evaluator evaluator, Code general) {
        ValueSum sum = recognise(terms, evaluator);
        return sum == null
                ? general
                : frame -> {
                    Value total = sum.total(frame);
                    return total != null ? total : general.run(frame);
                };
    }

    private static @Nullable ValueSum recognise(Expr.Comprehension terms, Evaluator evaluator) {
        if (evaluator.roleOf(terms.item()) != Builtin.Role.VALUE
                || !(((Expr.Call) terms.item().bare()).arguments().get(0).bare() instanceof Expr.At at)) {
            return null;
        }
        Map<Integer, Expr> ranges = new HashMap<>();
        for (Clause clause : terms.clauses()) {
            if (!(clause instanceof Clause.For loop && loop.pattern() instanceof Expr.Name name)
                    || slot(name, evaluator) < 0) {
                return null;
            }
            ranges.put(slot(name, evaluator), loop.collection());
        }
        Predicate<Expr.Name> varies = name -> ranges.containsKey(slot(name, evaluator));
        List<Expr> coordinates = at.state().bare() instanceof Expr.Display tuple
                        && tuple.brackets() == Expr.Brackets.TUPLE
                        && tuple.items().size() > 1
                ? tuple.items()
                : List.of(at.state());
        List<Expr> sides = coordinates.stream()
                .map(each -> slot(each, evaluator))
                .distinct()
                .filter(ranges::containsKey)
                .map(ranges::get)
                .toList();
        boolean fits = sides.size() == coordinates.size()
                && sides.size() == terms.clauses().size()
                && isFixed(at.game(), varies)
                && sides.stream().allMatch(side -> isFixed(side, varies));
        return fits
                ? new ValueSum(evaluator.compile(at.game()), evaluator.compileAll(sides), evaluator.questions())
                : null;
    }

    /** The slot of a local name; -1 for any other expression. */
    private static int slot(Expr expr, Evaluator evaluator) {
        return expr.bare() instanceof Expr.Name name && evaluator.unit().binding(name) instanceof Binding.Local local
                ? local.slot()
                : -1;
    }

    /** Whether an expression is the same in every case, and costs little to evaluate once more. */
    private static boolean isFixed(@Nullable Expr written, Predicate<Expr.Name> varies) {
        Expr expr = written == null ? null : written.bare();
        if (expr instanceof Expr.Interval range) {
            return isFixed(range.from(), varies) && isFixed(range.to(), varies) && isFixed(range.step(), varies);
        } else if (expr instanceof Expr.Chain chain) {
            return chain.operands().stream().allMatch(operand -> isFixed(operand, varies));
        }
        return expr instanceof Expr.Name name ? !varies.test(name) : expr == null || expr instanceof Expr.Numeral;
    }

    /** The sum; null if the states must be asked about one by one, which also finds any error. */
    private @Nullable Value total(Value[] frame) {
        Value written;
        List<Range> ranges = new ArrayList<>();
        try {
            written = game.run(frame);
            for (Code side : sides) {
                if (!(side.run(frame) instanceof Range range)) {
                    return null;
                }
                ranges.add(range);
            }
        } catch (Problem perhapsNeverReached) {
            return null;
        }
        Ruleset only = GameSum.onlyInNormalPlay(written);
        if (only == null
                || !questions.planner().repaysStart(Axes.volume(ranges).doubleValue())
                || !only.isPlainState(
                        States.of(ranges.stream().map(Range::first).toList()))) {
            return null;
        }
        List<BigInteger> counts = questions.histogram(only, States.of(ranges));
        return counts == null ? null : total(counts);
    }

    private static Whole total(List<BigInteger> counts) {
        Whole total = Int.ZERO;
        for (int value = 0; value < counts.size(); value++) {
            total = Arithmetic.add(total, Arithmetic.multiply(Int.of(value), Whole.of(counts.get(value))));
        }
        return total;
    }
}
