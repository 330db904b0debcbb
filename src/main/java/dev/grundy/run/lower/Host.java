package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import org.jspecify.annotations.Nullable;

/** What lowering needs from the evaluator. */
public interface Host {
    /** Evaluates an expression whose locals are all in the frame; null if that takes long, as play may never reach it. */
    @Nullable
    Value evaluate(Unit unit, Expr expr, Value[] frame);

    /** The statement that declares a function or a family. */
    Unit declarationOf(Symbol function);

    /** A game that reads its states as all those of a family of rules do. It cannot be played. */
    Ruleset likeness(Symbol family);

    /** How a built-in function is lowered; null for a constant. */
    @Nullable
    Lowering lowering(Binding.Predefined builtin);
}
