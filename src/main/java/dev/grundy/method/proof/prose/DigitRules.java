package dev.grundy.method.proof.prose;

import dev.grundy.backend.automata.Recognized;
import dev.grundy.method.Argument.Step;
import dev.grundy.method.Sentence;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a formula asks of the digits of a state: the table of an automaton, or the meaning of each function. */
final class DigitRules {
    private static final String STATE_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private DigitRules() {}

    static List<Step> of(Formula formula, Notation notation, String state) {
        List<Step> steps = new ArrayList<>();
        List<Sentence> meanings = formula.value()
                .subterms()
                .flatMap(term -> Stream.ofNullable(meaning(term)))
                .distinct()
                .toList();
        if (!meanings.isEmpty()) {
            steps.add(new Step(Sentence.of("The formula is a rule on digits: %s.", Sentence.join(meanings, "; "))));
        }
        formula.value().subterms().distinct().forEach(term -> {
            if (term instanceof Term.Call call && call.function() instanceof Recognized automaton) {
                steps.add(table(
                        automaton, notation.of(term), state, call.arguments().size()));
            }
        });
        return steps;
    }

    private static @Nullable Sentence meaning(Term term) {
        String pattern = null;
        if (term instanceof Term.Apply apply) {
            pattern = switch (apply.op()) {
                case XOR -> "in binary, a nim-sum has a 1 in each column that holds an odd number of 1s";
                case BIT_AND -> "$bit_and(m, n)$ has a 1 in each binary column where both numbers do";
                case BIT_OR -> "$bit_or(m, n)$ has a 1 in each binary column where either number does";
                case BIT_LENGTH -> "$bit_length(m)$ is the number of binary digits of $m$";
                case POPCOUNT -> "$popcount(m)$ is the number of 1s in $m$, in binary";
                default -> null;
            };
        } else if (term instanceof Term.Call call && call.function() instanceof DigitFunction function) {
            pattern = switch (function) {
                case VALUATION -> "$valuation(m, b)$ is the number of 0s with which $m$ ends in base $b$";
                case FIB -> null;
                case LEAST_SUMMAND, GREATEST_SUMMAND, SUMMANDS ->
                    "$zeckendorf(m)$ lists the Fibonacci numbers, no two of them neighbours, whose sum is $m$";
            };
        } else if (term instanceof Term.Call call && call.function().equals(Beatty.PHI)) {
            pattern = "for $m >= 1$, $floor(m * phi) - 1$ has the Zeckendorf digits of $m - 1$, with a 0 after them";
        }
        return pattern == null ? null : Sentence.of(pattern);
    }

    private static Step table(Recognized automaton, String call, String state, int coordinates) {
        List<Recognized.State> states = automaton.states();
        Sentence writing = Sentence.of(
                "Write $%s$ in %s%s, with as many 0s in front as needed.",
                state,
                automaton.numeration().name(),
                automaton.isSet()
                        ? (coordinates == 1 ? "" : ", one number under another")
                        : ", with another number under it");
        Sentence verdict =
                Sentence.of(automaton.isSet() ? "$%s$ holds just if" : "$%s$ is the one such number for which", call);
        if (states.size() == 1) {
            return new Step(Sentence.of(
                    "%s Then %s every column is one of %s.",
                    writing, verdict, columns(states.get(0).next().keySet())));
        }
        List<List<Sentence>> rows = new ArrayList<>(List.of(Stream.of("row", "may end", "next row, by column")
                .map(Sentence::words)
                .toList()));
        for (int i = 0; i < states.size(); i++) {
            String next = states.get(i).next().entrySet().stream()
                    .map(each -> columns(List.of(each.getKey())) + " to " + name(each.getValue()))
                    .collect(Collectors.joining(", "));
            rows.add(Stream.of(name(i), states.get(i).accepts() ? "yes" : "no", next.isEmpty() ? "none" : next)
                    .map(Sentence::words)
                    .toList());
        }
        return Step.tabulating(
                Sentence.of(
                        "%s Start in row A of this table, and read the columns of digits from the left. Then %s each of them"
                                + " leads on, and the last leads to a row that may end.",
                        writing, verdict),
                rows);
    }

    private static String name(int state) {
        int round = state / STATE_NAMES.length();
        return STATE_NAMES.charAt(state % STATE_NAMES.length()) + (round == 0 ? "" : Integer.toString(round));
    }

    private static String columns(Collection<List<Integer>> columns) {
        return columns.stream()
                .map(column -> column.stream().map(Object::toString).collect(Collectors.joining("/")))
                .collect(Collectors.joining(", "));
    }
}
