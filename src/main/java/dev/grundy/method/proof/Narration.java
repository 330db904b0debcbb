package dev.grundy.method.proof;

import dev.grundy.method.Argument;
import dev.grundy.method.Argument.Step;
import dev.grundy.method.Aspect;
import dev.grundy.method.Period;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a proof for a student. What it adds to the proof, such as the values of a case's options, is checked too. */
final class Narration {
    private static final int MOST_LISTED = 12;
    private static final int MOST_SHOWN_VALUES = 100;

    private final Subject game;
    private final LinearGame rules;
    private final Formula formula;
    private final Smt smt;
    private final Notation notation;
    private final String here;
    private final boolean ofValues;

    private Narration(Subject game, LinearGame rules, Formula formula, Smt smt) {
        this.game = game;
        this.rules = rules;
        this.formula = formula;
        this.smt = smt;
        this.notation = new Notation(game.coordinateNames());
        this.here = notation.state(rules.state());
        this.ofValues = formula.kind() == Aspect.VALUES;
    }

    static Argument ofPeriod(Subject game, Period period) {
        int start = period.preperiod();
        List<String> sentences = new ArrayList<>();
        sentences.add("Period: " + period.statement() + ", by " + period.theorem() + ".");
        if (period.checkedBelow() > 0) {
            sentences.add("Window: the heaps below " + English.grouped(period.checkedBelow())
                    + " were computed, and it holds for n from " + start + " to "
                    + (period.checkedBelow() - period.period() - 1) + ", which is all that the theorem asks.");
        }
        if (start > 0) {
            sentences.add("Before the period: " + tabulate(game, 0, start) + ".");
        }
        sentences.add("One period, from " + start + ": " + tabulate(game, start, period.period()) + ".");
        return new Argument(
                Argument.Kind.PERIOD, sentences.stream().map(Step::new).toList());
    }

    private static String tabulate(Subject game, int from, int count) {
        return IntStream.range(from, from + Math.min(count, MOST_SHOWN_VALUES))
                .mapToObj(heap -> Long.toString(game.tabulatedValue(heap)))
                .collect(Collectors.joining(" ", "", count > MOST_SHOWN_VALUES ? " and so on" : ""));
    }

    static Argument ofInduction(Subject game, LinearGame rules, Formula formula, Induction.Holds proof, Smt smt) {
        try (smt) {
            Narration narration = new Narration(game, rules, formula, smt);
            return new Argument(
                    Argument.Kind.INDUCTION,
                    List.of(
                            narration.ranking(proof.ranking()),
                            narration.baseCases(),
                            narration.hypothesis(),
                            narration.replies(proof.replies())));
        }
    }

    private Step ranking(Ranking ranking) {
        return new Step("Induction on " + notation.state(ranking.ranks())
                + (ranking.ranks().size() > 1 ? " in dictionary order" : "") + ", which every move lowers.");
    }

    private Step baseCases() {
        Term inCase = Algebra.any(formula.cases().stream().map(Formula.Case::when));
        List<String> exceptions = Grids.box(1, rules.state().size() == 1 ? 1024 : 0).stream()
                .filter(state -> Evaluation.at(state).holds(Terms.and(rules.legal(), Terms.not(inCase))))
                .map(state -> ofValues
                        ? "g(" + state.get(0) + ") = " + formula.at(state)
                        : state.get(0) + (formula.at(state).signum() == 0 ? " is P" : " is N"))
                .toList();
        String sink = ofValues
                ? "has the value " + game.convention().sinkValue()
                : game.convention().stuckPlayerWins() ? "is N" : "is P";
        String others = exceptions.isEmpty() ? "" : " From their options, " + brief(exceptions) + ".";
        return new Step("Base: a state with no move " + sink + ", as the formula says." + others);
    }

    private Step hypothesis() {
        List<String> options = rules.options().stream().map(this::describe).toList();
        List<String> listed =
                new ArrayList<>(options.stream().limit(MOST_LISTED).toList());
        if (options.size() > MOST_LISTED) {
            listed.add("and " + English.grouped(options.size() - MOST_LISTED) + " more");
        }
        return new Step("Step: let the formula hold for the options of " + here + ", which are", listed);
    }

    private Step replies(List<Induction.Reply> replies) {
        String claim = ofValues
                ? "At none of them is the formula equal to its value at " + here + ", and each smaller value "
                        + notation.of(Induction.SMALLER) + " is reached:"
                : "If " + here + " meets the condition, none of them does, so it is P. If not, a move reaches one"
                        + " that does, so it is N:";
        Term needsMove = Terms.and(rules.legal(), ofValues ? Terms.TRUE : Terms.not(formula.isP()));
        List<Induction.Reply> shown = replies.stream()
                .filter(reply ->
                        !isSurelyImpossible(Terms.and(needsMove, reply.in().when())))
                .toList();
        List<String> listed = new ArrayList<>(
                shown.stream().limit(2 * MOST_LISTED).map(this::describe).toList());
        if (shown.size() > 2 * MOST_LISTED) {
            listed.add("and so on, in " + English.count(shown.size(), "case") + " in all");
        }
        return new Step(claim, listed);
    }

    private String describe(LinearGame.Option option) {
        notation.name(option.variables());
        List<Term> needed = new ArrayList<>(Terms.conjuncts(option.guard()));
        for (int i = needed.size() - 1; i >= 0; i--) {
            Term condition = needed.remove(i);
            if (!isSurelyImpossible(
                    Algebra.all(rules.legal(), Algebra.all(needed.toArray(Term[]::new)), Terms.not(condition)))) {
                needed.add(i, condition);
            }
        }
        Term guard = Algebra.all(needed.toArray(Term[]::new));
        return target(option) + (needed.isEmpty() ? "" : " if " + notation.condition(guard));
    }

    private String describe(Induction.Reply reply) {
        Formula.Case in = reply.in();
        String heading =
                in.when().equals(Terms.TRUE) ? "in every case: " : "if " + notation.condition(in.when()) + ": ";
        String moves = reply.moves().stream()
                .map(witness ->
                        (witness.when().equals(Terms.TRUE) ? "" : "for " + notation.condition(witness.when()) + " ")
                                + move(witness.move()))
                .collect(Collectors.joining("; or "));
        if (reply.moves().stream()
                        .filter(witness -> witness.when().equals(Terms.TRUE))
                        .count()
                > 1) {
            moves += ", whichever is a move to " + (ofValues ? "that value" : "a P-position");
        }
        if (moves.isEmpty()) {
            boolean needless = isSurelyImpossible(Algebra.all(
                    rules.legal(),
                    in.when(),
                    Terms.less(Terms.ZERO, formula.value()),
                    rules.someMove(move -> Terms.TRUE)));
            moves = needless
                    ? "no move is needed"
                    : "the solver shows that the move exists, but gives no formula for it";
        }
        if (!ofValues) {
            return heading + moves;
        }
        Term inCase = Terms.and(rules.legal(), in.when());
        Term value = simplified(in.value(), inCase);
        return heading + "the value is " + notation.of(value) + whyNoOption(value, inCase) + "; " + moves;
    }

    /** A term without the branches that a case never takes. */
    private Term simplified(Term term, Term inCase) {
        if (!term.is(Op.IF)) {
            return term;
        }
        Term test = simplifiedTest(term.children().get(0), inCase);
        Term then = test.equals(Terms.FALSE) ? null : simplified(term.children().get(1), Terms.and(inCase, test));
        Term otherwise = simplified(term.children().get(2), Terms.and(inCase, Terms.not(test)));
        return then == null ? otherwise : test.equals(Terms.TRUE) ? then : Algebra.choose(test, then, otherwise);
    }

    private Term simplifiedTest(Term test, Term inCase) {
        if (isSurelyImpossible(Terms.and(inCase, test))) {
            return Terms.FALSE;
        } else if (isSurelyImpossible(Terms.and(inCase, Terms.not(test)))) {
            return Terms.TRUE;
        } else if (!test.is(Op.AND) && !test.is(Op.OR)) {
            return test;
        }
        Term a = simplifiedTest(test.children().get(0), inCase);
        Term b = simplifiedTest(test.children().get(1), inCase);
        return test.is(Op.AND) ? Terms.and(a, b) : Terms.or(a, b);
    }

    /** The values that the options of a case can have. */
    private String whyNoOption(Term value, Term inCase) {
        if (value.small() != null && Presburger.bits(formula.value()) != null) {
            SortedSet<Long> values = optionValues(inCase);
            return values == null
                    ? ""
                    : ", and the options' values are among "
                            + values.toString().replace('[', '{').replace(']', '}');
        }
        Term notBelow = rules.someMove(move -> Terms.atMost(formula.value(), formula.after(move, game.convention())));
        return isSurelyImpossible(Terms.and(inCase, notBelow)) ? ", and every option's is smaller" : "";
    }

    private @Nullable SortedSet<Long> optionValues(Term inCase) {
        SortedSet<Long> values = new TreeSet<>();
        Term value = Induction.SMALLER;
        Term reached =
                Terms.and(inCase, rules.someMove(move -> Terms.equal(formula.after(move, game.convention()), value)));
        try {
            while (values.size() <= MOST_LISTED) {
                List<BigInteger> next = smt.find(
                        Terms.and(reached, Terms.not(Algebra.among(value, values))), List.of(), List.of(value));
                if (next == null) {
                    return values;
                }
                values.add(next.get(0).longValueExact());
            }
            return null;
        } catch (GaveUp unknown) {
            return null;
        }
    }

    private String move(LinearGame.Option move) {
        if (rules.state().size() > 1 || move.parts().size() != 1) {
            return "move to " + target(move);
        }
        Term left = move.parts().get(0).get(0);
        return "take " + notation.of(Terms.subtract(rules.state().get(0), left)) + ", leaving " + notation.of(left);
    }

    private String target(LinearGame.Option option) {
        String parts = option.parts().stream().map(notation::state).collect(Collectors.joining(" and "));
        return option.parts().size() == 1 ? parts : parts.isEmpty() ? "the empty sum" : "the sum of " + parts;
    }

    private boolean isSurelyImpossible(Term condition) {
        try {
            return smt.isImpossible(condition);
        } catch (GaveUp unknown) {
            return false;
        }
    }

    private static String brief(List<String> items) {
        return items.size() <= MOST_LISTED
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, MOST_LISTED)) + ", ..., " + items.get(items.size() - 1);
    }
}
