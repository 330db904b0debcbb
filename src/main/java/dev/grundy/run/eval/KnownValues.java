package dev.grundy.run.eval;

import dev.grundy.engine.Budget;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Relation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Playable;
import dev.grundy.model.value.Value;
import dev.grundy.run.builtin.Arguments;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.ground.Concrete;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** The evaluator's operations, for grounding. */
record KnownValues(Interpreter interpreter) implements Concrete {
    @Override
    public Function<Value[], Value> compile(Unit unit, Expr expr) {
        return new Evaluator(interpreter, unit).compile(expr)::run;
    }

    @Override
    public Unit declarationOf(Symbol function) {
        return interpreter.declarationOf(function);
    }

    @Override
    public Value operate(Operator operator, Value a, Value b) {
        if (a instanceof Playable || b instanceof Playable) {
            throw new GaveUp("a sum of positions is not made term by term");
        }
        return Operators.apply(operator, a, b);
    }

    @Override
    public boolean holds(Relation relation, Value a, Value b) {
        return Comparisons.holds(relation, a, b, interpreter.questions());
    }

    @Override
    public Value range(Value from, Value to, Value step) {
        return Ranges.range(from, to, step);
    }

    @Override
    public Value call(Builtin builtin, Span site, List<Value> arguments) {
        return builtin.body()
                .apply(new Arguments(
                        new Arguments.Site(builtin.name(), site, interpreter.environment()),
                        arguments.toArray(new Value[0])));
    }

    @Override
    public Budget budget() {
        return interpreter.questions().budget();
    }
}
