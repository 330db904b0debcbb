package dev.grundy.backend.smt;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes expressions on integers, and writes them in SMT-LIB. */
final class Script {
    private record Key(String head, List<Expression> operands) {}

    private final Map<Key, Expression> made = new HashMap<>();
    private final Set<String> declarations = new LinkedHashSet<>();

    Expression number(long value) {
        return number(BigInteger.valueOf(value));
    }

    Expression number(BigInteger value) {
        return apply(value.signum() < 0 ? "(- " + value.negate() + ")" : value.toString(), false);
    }

    Expression free(String name) {
        declarations.add("(declare-const " + name + " Int)");
        return apply(name, false);
    }

    /** A new variable for a quantifier. */
    Expression bound(String letter) {
        return make(letter + "_" + made.size(), List.of(), false, true);
    }

    /** A function of which nothing is known. */
    Expression unknown(String function, Expression a, Expression b) {
        declarations.add("(declare-fun " + function + " (Int Int) Int)");
        return apply(function, false, a, b);
    }

    Expression quantified(String quantifier, List<Expression> variables, Expression body) {
        String names = variables.stream().map(name -> "(" + name.head + " Int)").collect(Collectors.joining(" "));
        return make(quantifier + " (" + names + ")", List.of(body), true, true);
    }

    Expression add(Expression a, Expression b) {
        return apply("+", false, a, b);
    }

    /** The first less the others; or its negative, if there are none. */
    Expression subtract(Expression... numbers) {
        return apply("-", false, numbers);
    }

    Expression multiply(Expression a, Expression b) {
        return apply("*", false, a, b);
    }

    Expression equal(Expression a, Expression b) {
        return apply("=", true, a, b);
    }

    Expression less(Expression a, Expression b) {
        return apply("<", true, a, b);
    }

    Expression atMost(Expression a, Expression b) {
        return apply("<=", true, a, b);
    }

    Expression greater(Expression a, Expression b) {
        return apply(">", true, a, b);
    }

    Expression atLeast(Expression a, Expression b) {
        return apply(">=", true, a, b);
    }

    Expression implies(Expression a, Expression b) {
        return apply("=>", true, a, b);
    }

    Expression not(Expression truth) {
        return apply("not", true, truth);
    }

    Expression and(Expression... truths) {
        return truths.length == 1 ? truths[0] : apply(truths.length == 0 ? "true" : "and", true, truths);
    }

    Expression or(Expression... truths) {
        return truths.length == 1 ? truths[0] : apply(truths.length == 0 ? "false" : "or", true, truths);
    }

    Expression choose(Expression condition, Expression then, Expression otherwise) {
        return apply("ite", false, condition, then, otherwise);
    }

    /** The declarations, and a command to assert each truth. */
    String asserting(List<Expression> truths) {
        StringBuilder text = new StringBuilder();
        declarations.forEach(declaration -> text.append(declaration).append('\n'));
        new ScriptWriter(text).assertEach(truths);
        return text.toString();
    }

    private Expression apply(String head, boolean isTruth, Expression... operands) {
        return make(head, List.of(operands), isTruth, Stream.of(operands).anyMatch(operand -> operand.isLocal));
    }

    private Expression make(String head, List<Expression> operands, boolean isTruth, boolean isLocal) {
        int id = made.size();
        return made.computeIfAbsent(
                new Key(head, operands), unseen -> new Expression(id, head, operands, isTruth, isLocal));
    }
}
