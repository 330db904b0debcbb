package dev.grundy.method.proof.prose;

import dev.grundy.backend.automata.Hints;
import dev.grundy.backend.automata.Numeration;
import dev.grundy.method.Argument.Step;
import dev.grundy.method.Aspect;
import dev.grundy.method.Sentence;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The step of an induction that has no cases to work out: Bouton's argument, or else what the machine has checked. */
record MachineProse(FlatGame rules, Convention convention, Formula formula, Notation notation, Smt smt) {
    List<Step> steps() {
        NimSum nim = unlessGivenUp(() -> NimSum.of(rules, convention, formula, smt));
        if (nim != null) {
            return nim.steps(notation, here());
        }
        List<Step> steps = new ArrayList<>(DigitRules.of(formula, notation, here()));
        Numeration numeration = Hints.numeration(Terms.add(formula.value(), rules.everyTerm()));
        steps.add(Step.listing(
                Sentence.of(
                        "The machine has checked these steps for every state%s:",
                        numeration == null ? "" : ", with automata that read numbers in " + numeration.name()),
                facts()));
        steps.add(new Step(Sentence.of(
                ofValues()
                        ? "So the formula gives the value of $%s$, by the mex rule."
                        : "So $%s$ is P just if it meets the condition.",
                here())));
        steps.add(strategy());
        return steps;
    }

    private List<Sentence> facts() {
        boolean isMisere = convention.stuckPlayerWins();
        List<Sentence> facts = new ArrayList<>();
        if (isMisere) {
            facts.add(Sentence.of(
                    ofValues()
                            ? "If $%s$ has no move, the formula gives 1, as misère play requires."
                            : "If $%s$ has no move, it fails the condition, and in misère play it is N.",
                    here()));
        }
        if (ofValues()) {
            facts.add(Sentence.of("The formula gives no option the value that it gives $%s$.", here()));
            facts.add(Sentence.of(
                    isMisere
                            ? "If there is a move, it gives each smaller value to some option."
                            : "It gives each smaller value to some option."));
        } else {
            facts.add(Sentence.of("If $%s$ meets the condition, none of its options does.", here()));
            facts.add(Sentence.of(
                    "If $%s$ %sfails the condition, some option meets it.", here(), isMisere ? "has a move and " : ""));
        }
        return facts;
    }

    private Step strategy() {
        List<FlatGame.Option> moves = unlessGivenUp(new Strategy(rules, convention, formula, smt)::find);
        if (moves == null || moves.isEmpty()) {
            return new Step(Sentence.of(
                    "To win, always move to an option %s.",
                    ofValues() ? "that has the value 0" : "that meets the condition"));
        }
        Notation scope = notation.scope();
        String v = scope.name(Induction.SMALLER, List.of("v", "w", "u"));
        Sentence aim = ofValues()
                ? Sentence.of("To reach a smaller value $%s$, which is 0 for a win,", v)
                : Sentence.of("To win from an N-position%s,", convention.stuckPlayerWins() ? " that has a move" : "");
        List<Sentence> targets =
                moves.stream().map(move -> target(move, scope)).distinct().toList();
        return targets.size() == 1
                ? new Step(Sentence.of(
                        "%s move to %s. The machine has checked that this always works.", aim, targets.get(0)))
                : Step.listing(
                        Sentence.of(
                                "%s move to whichever of these is an option %s. The machine has checked that one always is.",
                                aim, ofValues() ? "with that value" : "that meets the condition"),
                        targets);
    }

    static Sentence target(FlatGame.Option move, Notation scope) {
        return move.isRun()
                ? scope.say(
                        "all the heaps from $%s$ to $%s$",
                        move.parts().get(0).get(0), move.parts().get(1).get(0))
                : CaseProse.target(move.parts(), scope);
    }

    private boolean ofValues() {
        return formula.kind() == Aspect.VALUES;
    }

    private String here() {
        return notation.state(rules.state());
    }

    private static <T> @Nullable T unlessGivenUp(Supplier<@Nullable T> work) {
        try {
            return work.get();
        } catch (GaveUp unknown) {
            return null;
        }
    }
}
