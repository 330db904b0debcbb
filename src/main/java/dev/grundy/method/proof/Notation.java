package dev.grundy.method.proof;

import dev.grundy.method.Aspect;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spells linear terms as the language does, with like terms collected. */
final class Notation {
    /** How tightly a spelling binds, the loosest first. */
    private enum Level {
        CONDITIONAL,
        OR,
        AND,
        COMPARISON,
        XOR,
        SUM,
        PRODUCT,
        ATOM
    }

    private record Text(String text, Level level) {
        String at(Level needed) {
            return level.compareTo(needed) < 0 ? "(" + text + ")" : text;
        }
    }

    private final List<String> coordinates;
    private final List<String> spare;
    private final Map<Term.Variable, String> names = new HashMap<>();

    Notation(List<String> coordinates) {
        this.coordinates = coordinates;
        spare = Stream.concat(Stream.of("k", "j", "i"), IntStream.range(1, 100).mapToObj(i -> "k" + i))
                .filter(name -> !coordinates.contains(name))
                .toList();
        names.put(
                Induction.SMALLER,
                Stream.iterate("v", v -> v + "'")
                        .filter(v -> !coordinates.contains(v))
                        .findFirst()
                        .orElseThrow());
    }

    /** Names the variables of one family of moves. */
    void name(List<Term.Variable> variables) {
        IntStream.range(0, variables.size()).forEach(i -> names.put(variables.get(i), spare.get(i)));
    }

    String claim(String game, Formula formula) {
        String position = game + " at " + state(Algebra.coordinates(coordinates.size()));
        return formula.kind() == Aspect.VALUES
                ? "grundy(" + position + ") == " + number(formula.value()).at(Level.XOR)
                : "outcome(" + position + ") == P iff " + truth(formula.isP()).at(Level.OR);
    }

    String state(List<Term> state) {
        return state.size() == 1 ? of(state.get(0)) : "(" + list(state) + ")";
    }

    String list(List<Term> terms) {
        return terms.stream().map(this::of).collect(Collectors.joining(", "));
    }

    String of(Term term) {
        return number(term).text;
    }

    String condition(Term term) {
        return truth(term).text;
    }

    private Text truth(Term term) {
        if (term instanceof Term.Constant) {
            return new Text(term.equals(Terms.FALSE) ? "false" : "true", Level.ATOM);
        }
        boolean negated = term.is(Op.NOT);
        Term test = negated ? term.children().get(0) : term;
        List<Term> parts = test.children();
        if (test.is(Op.EQUAL)) {
            return compare(parts.get(0), negated ? "!=" : "==", parts.get(1));
        } else if (test.is(Op.AT_MOST)) {
            return parts.get(0) instanceof Term.Constant
                    ? compare(parts.get(1), negated ? "<" : ">=", parts.get(0))
                    : compare(parts.get(0), negated ? ">" : "<=", parts.get(1));
        } else if (test.is(Op.OR) && isMembership(operands(test, Op.OR))) {
            List<Term> tests = operands(test, Op.OR);
            String subject = number(tests.get(0).children().get(0)).at(Level.XOR);
            String items =
                    list(tests.stream().map(each -> each.children().get(1)).toList());
            return new Text(subject + (negated ? " not in {" : " in {") + items + "}", Level.COMPARISON);
        } else if (negated) {
            return new Text("not " + truth(test).at(Level.ATOM), Level.AND);
        } else if (test.is(Op.AND)) {
            return join(operands(test, Op.AND), " and ", Level.AND);
        } else if (test.is(Op.OR)) {
            return join(parts, " or ", Level.OR);
        }
        return conditional(parts, this::truth);
    }

    private Text compare(Term a, String sign, Term b) {
        Term left = a;
        Term right = b;
        // x - y == 0 reads better as x == y, and x - 2 >= 1 as x >= 3.
        if (b instanceof Term.Constant) {
            for (Map.Entry<Term, BigInteger> summand : summands(a).entrySet()) {
                if (summand.getKey().equals(Terms.ONE) || summand.getValue().signum() < 0) {
                    Term moved = Terms.multiply(new Term.Constant(summand.getValue()), summand.getKey());
                    left = Terms.subtract(left, moved);
                    right = Terms.subtract(right, moved);
                }
            }
        }
        return new Text(
                number(left).at(Level.XOR) + " " + sign + " " + number(right).at(Level.XOR), Level.COMPARISON);
    }

    private Text join(List<Term> parts, String word, Level level) {
        return new Text(
                parts.stream().map(part -> truth(part).at(level)).distinct().collect(Collectors.joining(word)), level);
    }

    private Text conditional(List<Term> parts, Function<Term, Text> branch) {
        return new Text(
                "if " + truth(parts.get(0)).at(Level.OR) + " then "
                        + branch.apply(parts.get(1)).at(Level.OR) + " else " + branch.apply(parts.get(2)).text,
                Level.CONDITIONAL);
    }

    private static boolean isMembership(List<Term> tests) {
        return tests.stream()
                        .allMatch(test -> test.is(Op.EQUAL) && test.children().get(1) instanceof Term.Constant)
                && tests.stream().map(test -> test.children().get(0)).distinct().count() == 1;
    }

    private Text number(Term term) {
        List<Map.Entry<Term, BigInteger>> summands = summands(term).entrySet().stream()
                .sorted(Comparator.<Map.Entry<Term, BigInteger>, Boolean>comparing(
                        each -> each.getKey().equals(Terms.ONE)))
                .collect(Collectors.toCollection(ArrayList::new));
        summands.stream()
                .filter(each -> each.getValue().signum() > 0)
                .findFirst()
                .ifPresent(lead -> {
                    summands.remove(lead);
                    summands.add(0, lead);
                });
        Text sum = new Text("0", Level.ATOM);
        for (int i = 0; i < summands.size(); i++) {
            BigInteger weight = summands.get(i).getValue();
            Text next = multiple(weight.abs(), summands.get(i).getKey());
            if (i > 0) {
                sum = new Text(
                        sum.at(Level.SUM) + (weight.signum() > 0 ? " + " : " - ") + next.at(Level.PRODUCT), Level.SUM);
            } else {
                sum = weight.signum() > 0 ? next : new Text("-" + next.at(Level.ATOM), Level.SUM);
            }
        }
        return sum;
    }

    private static Map<Term, BigInteger> summands(Term term) {
        return LinearForm.of(term).weights();
    }

    private Text multiple(BigInteger weight, Term term) {
        if (term.equals(Terms.ONE)) {
            return new Text(weight.toString(), Level.ATOM);
        } else if (weight.equals(BigInteger.ONE)) {
            return factor(term);
        }
        // Before an e, a number could be read as the start of 1e6.
        String factor = factor(term).at(Level.ATOM);
        return new Text(weight + (factor.matches("[a-df-z]|\\(.*") ? "" : " * ") + factor, Level.PRODUCT);
    }

    private Text factor(Term term) {
        List<Term> parts = term.children();
        if (term instanceof Term.Variable variable) {
            return new Text(
                    names.containsKey(variable) ? names.get(variable) : coordinates.get(variable.index()), Level.ATOM);
        } else if (term instanceof Term.Lookup lookup) {
            return new Text(lookup.table() + "[" + of(lookup.index()) + "]", Level.ATOM);
        }
        return switch (((Term.Apply) term).op()) {
            case FLOOR_DIVIDE -> infix(parts, " // ", Level.PRODUCT);
            case EXACT_DIVIDE -> infix(parts, " / ", Level.PRODUCT);
            case MOD -> infix(parts, " mod ", Level.PRODUCT);
            case XOR -> infix(operands(term, Op.XOR), " xor ", Level.XOR);
            case MIN -> new Text("min(" + list(parts) + ")", Level.ATOM);
            case MAX -> new Text("max(" + list(parts) + ")", Level.ATOM);
            case IF -> conditional(parts, this::number);
            case EQUAL, AT_MOST, NOT, AND, OR -> truth(term);
            case ADD,
                    SUBTRACT,
                    MULTIPLY,
                    POWER,
                    BIT_AND,
                    BIT_OR,
                    GCD,
                    ISQRT,
                    POPCOUNT,
                    BIT_LENGTH,
                    IS_PRIME,
                    LENGTH,
                    ITEM -> throw new IllegalArgumentException("not a linear summand: " + term);
        };
    }

    private Text infix(List<Term> parts, String sign, Level level) {
        return new Text(
                parts.stream().map(part -> number(part).at(Level.ATOM)).collect(Collectors.joining(sign)), level);
    }

    private static List<Term> operands(Term term, Op op) {
        return term.is(op)
                ? term.children().stream()
                        .flatMap(child -> operands(child, op).stream())
                        .toList()
                : List.of(term);
    }
}
