package dev.grundy.run.eval;

import dev.grundy.model.value.Value;

/** A compiled expression. */
@FunctionalInterface
public interface Code {
    /** Evaluates it with the locals in {@code frame}. */
    Value run(Value[] frame);
}
