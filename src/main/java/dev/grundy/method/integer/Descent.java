package dev.grundy.method.integer;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Facts;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What can be shown of all the states of some rules at once. A search may skip states only if none of them could have
 * shown it an error or a cycle.
 */
final class Descent {
    /** A move, and what is known where it is made. */
    private record Reached(Action move, Facts facts) {}

    private final IntegerRules rules;
    private final List<Term> own;
    private final List<Reached> moves = new ArrayList<>();

    /** Each term that is evaluated, with what is known there. */
    private final List<Map.Entry<Term, Facts>> evaluated = new ArrayList<>();

    private final List<Term> counters = new ArrayList<>();

    Descent(IntegerRules rules) {
        this.rules = rules;
        this.own = Terms.variables(0, rules.coordinates());
        Facts natural = Facts.ofState(rules.coordinates());
        evaluated.add(Map.entry(rules.where(), natural));
        gather(rules.moves(), natural.and(rules.where()));
    }

    /** Whether no rule can fail, each move leaves one state, and all play ends. */
    boolean isHarmless() {
        if (!moves.stream()
                        .allMatch(each -> !(each.move instanceof Action.Move move)
                                || move.parts().size() == 1)
                || !evaluated.stream().allMatch(each -> each.getValue().keepSafe(each.getKey()))) {
            return false;
        }
        return rules.isList() ? listsFall(true) || listsFall(false) : tuplesFall();
    }

    /** Whether no move raises a term in the coordinates. */
    boolean neverRaises(Term measure) {
        return moves.stream().allMatch(move -> lowers(move, measure, 0));
    }

    private void gather(Action action, Facts facts) {
        Facts inside = facts;
        if (action instanceof Action.When when) {
            evaluated.add(Map.entry(when.condition(), facts));
            inside = facts.and(when.condition());
        } else if (action instanceof Action.Bind bind) {
            evaluated.add(Map.entry(bind.value(), facts));
            inside = facts.and(Terms.equal(bind.variable(), bind.value()));
        } else if (action instanceof Action.Loop loop) {
            evaluated.add(Map.entry(Terms.add(loop.from(), loop.to()), facts));
            inside = facts.and(Terms.inRun(loop.variable(), loop.from(), loop.to(), Long.signum(loop.step())));
            counters.add(loop.variable());
        } else if (action instanceof Action.Move move) {
            move.parts().forEach(part -> part.forEach(term -> evaluated.add(Map.entry(term, facts))));
        } else if (action instanceof Action.Append append) {
            evaluated.add(Map.entry(append.item(), facts));
        } else if (action instanceof Action.Put put) {
            // Only a list of the state's own length is shown to fall if it has an item replaced.
            evaluated.add(Map.entry(Terms.add(Terms.apply(Op.ITEM, put.index()), put.item()), facts));
        } else if (action instanceof Action.Fail) {
            evaluated.add(Map.entry(Terms.UNDEFINED, facts));
        }
        if (action instanceof Action.Move || action instanceof Action.MoveToList) {
            moves.add(new Reached(action, facts));
        }
        for (Action child : action.children()) {
            gather(child, inside);
        }
    }

    /** Whether some measures fall in lexicographic order: each is raised by no move that the earlier ones leave. */
    private boolean tuplesFall() {
        Term total = own.stream().reduce(Terms.ZERO, Terms::add);
        List<Term> measures = new ArrayList<>(List.of(total));
        measures.addAll(own);
        for (int extra = 1; extra <= 2; extra++) {
            for (Term coordinate : own) {
                measures.add(Terms.add(total, Terms.multiply(Terms.of(extra), coordinate)));
            }
        }
        List<Reached> left = new ArrayList<>(moves);
        for (int i = 0; i < measures.size() && !left.isEmpty(); i++) {
            Term measure = measures.get(i);
            List<Reached> level =
                    left.stream().filter(move -> !lowers(move, measure, 1)).toList();
            if (level.size() < left.size() && level.stream().allMatch(move -> lowers(move, measure, 0))) {
                left = level;
                i = -1;
            }
        }
        return left.isEmpty();
    }

    private static boolean lowers(Reached reached, Term measure, int least) {
        return ((Action.Move) reached.move)
                .parts().stream()
                        .map(part -> Terms.add(Terms.at(measure, part), Terms.of(least)))
                        .allMatch(after -> reached.facts.show(Terms.atMost(after, measure)));
    }

    private boolean listsFall(boolean fromLeft) {
        return moves.stream()
                .allMatch(each ->
                        new ListDescent(each.facts, counters, fromLeft).falls(((Action.MoveToList) each.move).build()));
    }
}
