package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.LongFunction;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.run.lower.Operand;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** The locals that a compiled loop reads. An integer, or a tuple of them, is in variables; any other is built into the code. */
final class Inputs {
    /** Code for numbers that are known to be small, or natural, is quicker. */
    private static final List<Interval> WIDTHS =
            List.of(new Interval(0, 1 << 26), new Interval(-1 << 26, 1 << 26), Interval.LONG);

    private record Input(int slot, Operand operand) {}

    private final List<Input> inputs = new ArrayList<>();
    final long[] variables;
    final Interval within;

    private int count;

    /**
     * Takes its shape from a frame.
     *
     * @param varies whether a slot's integers may be in variables
     * @param reach some numbers that the variables must be able to hold, beside the frame's
     */
    Inputs(Collection<Integer> slots, IntPredicate varies, Value[] frame, Interval reach) {
        List<Long> numbers = new ArrayList<>(List.of(reach.low(), reach.high()));
        for (int slot : slots) {
            Value value = frame[slot];
            inputs.add(new Input(
                    slot, varies.test(slot) && isNumeric(value) ? variable(value, numbers) : new Operand.Known(value)));
        }
        variables = new long[count];
        within = WIDTHS.stream()
                .filter(width -> numbers.stream().allMatch(width::has))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isNumeric(Value value) {
        return value instanceof Tuple tuple
                ? tuple.size() <= LongFunction.MOST_ARGUMENTS
                        && tuple.list().stream().allMatch(Inputs::isNumeric)
                : value instanceof Int && !Int.isEmptySum(value);
    }

    private Operand variable(Value value, List<Long> numbers) {
        if (value instanceof Tuple tuple) {
            return new Operand.Several(
                    Expr.Brackets.TUPLE,
                    tuple.list().stream().map(item -> variable(item, numbers)).toList());
        }
        numbers.add(((Int) value).value());
        return new Operand.Ratio(new Term.Variable(count++));
    }

    Map<Integer, Operand> operands() {
        return inputs.stream().collect(Collectors.toMap(Input::slot, Input::operand));
    }

    /** Fills the variables from a frame; false if the code is not for that frame. */
    boolean load(Value[] frame) {
        for (int i = 0; i < inputs.size(); i++) {
            if (!load(inputs.get(i).operand, frame[inputs.get(i).slot])) {
                return false;
            }
        }
        return true;
    }

    private boolean load(Operand operand, Value value) {
        if (operand instanceof Operand.Ratio variable) {
            if (!(value instanceof Int n) || n.isEmptySum()) {
                return false;
            }
            variables[((Term.Variable) variable.top()).index()] = n.value();
            return within.has(n.value());
        } else if (operand instanceof Operand.Several shape) {
            boolean fits = value instanceof Tuple tuple
                    && tuple.size() == shape.items().size();
            for (int i = 0; fits && i < shape.items().size(); i++) {
                fits = load(shape.items().get(i), ((Tuple) value).get(i));
            }
            return fits;
        }
        return isSame(((Operand.Known) operand).value(), value);
    }

    /** Equal values may behave differently, as 0 and the empty sum do, and a collection is slow to compare. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Value known, Value value) {
        return known == value
                || ((known instanceof GameSum || known instanceof Range || known instanceof Int)
                        && known.equals(value)
                        && Int.isEmptySum(known) == Int.isEmptySum(value));
    }
}
