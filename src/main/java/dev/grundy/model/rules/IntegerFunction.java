package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.List;

/** A function that the provers reason about, and that no back end runs. A truth value is 0 or 1. */
public interface IntegerFunction {
    /** The condition under which a call fails, given that no argument does. */
    Term failure(List<Term> arguments);

    /** The result. Where the call fails, it means nothing. */
    BigInteger at(List<BigInteger> arguments);

    /** A call in the language's spelling, as one operand. Each argument is spelled as one operand too. */
    String spell(List<String> arguments);

    /** An operand as an item of an argument list, without the brackets that enclose all of it. */
    static String bare(String operand) {
        int depth = 0;
        for (int i = 0; i < operand.length() - 1; i++) {
            depth += operand.charAt(i) == '(' ? 1 : operand.charAt(i) == ')' ? -1 : 0;
            if (depth == 0) {
                return operand;
            }
        }
        return operand.startsWith("(") ? operand.substring(1, operand.length() - 1) : operand;
    }
}
