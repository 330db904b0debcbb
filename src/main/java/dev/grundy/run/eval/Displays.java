package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;

/** Compiles tuples, lists and sets that are written item by item. */
final class Displays {
    private Displays() {}

    static Code compile(Expr.Display display, Evaluator evaluator) {
        Code[] items = evaluator.compileAll(display.items());
        // Amounts are flattened by `take` itself, which need not make the items of a long range.
        if (display.brackets() == Expr.Brackets.TUPLE || display.brackets() == Expr.Brackets.AMOUNTS) {
            return frame -> Tuple.of(Evaluator.runAll(items, frame));
        }
        return frame -> {
            Value[] values = Evaluator.runAll(items, frame);
            try {
                return splice(display, values);
            } catch (Problem problem) {
                throw problem.at(display.span());
            }
        };
    }

    private static Value splice(Expr.Display display, Value[] values) {
        boolean isSet = display.brackets() == Expr.Brackets.SET;
        List<Value> items = new ArrayList<>(values.length);
        EndlessSet endless = null;
        for (int i = 0; i < values.length; i++) {
            Expr written = display.items().get(i);
            if (!(written instanceof Expr.Interval || written instanceof Expr.Progression)) {
                items.add(values[i]);
            } else if (values[i] instanceof EndlessSet more) {
                if (!isSet) {
                    throw more.misuse();
                }
                endless = endless == null ? more : endless.union(more);
            } else {
                List<Value> more = ((Range) values[i]).list();
                Limits.requireItems((long) items.size() + more.size());
                items.addAll(more);
            }
        }
        if (!isSet) {
            return ListValue.of(items);
        }
        return endless == null ? SetValue.of(items) : endless.plus(SetValue.of(items));
    }
}
