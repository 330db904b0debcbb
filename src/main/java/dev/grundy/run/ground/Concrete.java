package dev.grundy.run.ground;

import dev.grundy.engine.Budget;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Relation;
import dev.grundy.model.value.Value;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** What grounding needs from the evaluator: the meaning of each operation on values that are known. */
public interface Concrete {
    /** An expression, as a function of the frame of its locals. */
    Function<Value[], Value> compile(Unit unit, Expr expr);

    /** The statement that declares a function. */
    Unit declarationOf(Symbol function);

    Value operate(Operator operator, Value a, Value b);

    boolean holds(Relation relation, Value a, Value b);

    Value range(Value from, Value to, Value step);

    Value call(Builtin builtin, Span site, List<Value> arguments);

    Budget budget();
}
