package dev.grundy.run.lower;

import dev.grundy.model.rules.Term;
import java.util.function.UnaryOperator;

/** How a built-in is lowered where its arguments depend on the state. One that has a lowering can be compiled and proved. */
@FunctionalInterface
public interface Lowering {
    Lowering NONE = call -> {
        throw call.unfit();
    };

    Operand lower(CallLowering call);

    /** For a function of one whole number. */
    static Lowering number(UnaryOperator<Term> function) {
        return call -> new Operand.Ratio(function.apply(call.whole(0)));
    }

    /** For a test of one whole number. */
    static Lowering truth(UnaryOperator<Term> test) {
        return call -> new Operand.Truth(test.apply(call.whole(0)));
    }
}
