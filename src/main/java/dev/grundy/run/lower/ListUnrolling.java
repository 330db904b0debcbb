package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.source.English;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * States the rules of a game on lists for those of one length, with a coordinate for each item. A move to a shorter list
 * is filled up with zeros. That is sound if the zeros change nothing, so the rules fail at any state where they do.
 */
public final class ListUnrolling extends GameLowering {
    private static final int LONGEST = 8;

    private final int length;

    /** The lengths of the shorter lists that some move leaves. */
    private final List<Integer> shorter = new ArrayList<>();

    private ListUnrolling(Ruleset game, ExprLowering exprs, List<Operand> parameters, int length) {
        super(game, exprs, parameters, List.of());
        this.length = length;
    }

    /** As {@link RuleGame#listRules(int)}, for the game that a statement declares. */
    public static IntegerRules lower(Ruleset game, Unit unit, List<Value> parameters, Host host, int length) {
        if (length < 1 || length > LONGEST) {
            throw new GaveUp("a list in a proof must have from 1 to " + LONGEST + " items");
        }
        Locals locals = new Locals(unit, host, length);
        locals.noteStateList();
        return new ListUnrolling(game, new StatedLowering(locals), Operands.known(parameters), length).lower();
    }

    private IntegerRules lower() {
        List<Term> items = Terms.variables(0, length);
        List<Action> rules = new ArrayList<>(List.of(moves(state(items))));
        for (int i = 0; i < shorter.size(); i++) {
            rules.add(requireIdleZeros(items, shorter.get(i)));
        }
        return new IntegerRules(length, where(state(items)), new Action.Sequence(rules));
    }

    private static List<Operand> state(List<Term> items) {
        return List.of(FixedLists.list(Operands.numbers(items)));
    }

    private List<Term> filled(List<Term> items) {
        return Stream.concat(items.stream(), Collections.nCopies(length - items.size(), Terms.ZERO).stream())
                .toList();
    }

    @Override
    Action moveTo(Operand written, Span span) {
        return append(List.of(Lists.build(written, exprs.locals(), span)), List.of(), span);
    }

    /** Each guard of an item divides the moves in two, so that each part leaves lists of one length. */
    private Action append(List<Action> pending, List<Term> items, Span span) {
        exprs.locals().step(span);
        if (pending.isEmpty()) {
            return leave(items, span);
        }
        List<Action> later = pending.subList(1, pending.size());
        Supplier<Action> enter = () -> append(
                Stream.concat(pending.get(0).children().stream(), later.stream())
                        .toList(),
                items,
                span);
        if (pending.get(0) instanceof Action.Sequence) {
            return enter.get();
        } else if (pending.get(0) instanceof Action.When guard) {
            return Action.all(
                    clauses.when(guard.condition(), enter),
                    clauses.when(Terms.not(guard.condition()), () -> append(later, items, span)));
        } else if (pending.get(0) instanceof Action.Append next) {
            return clauses.once(
                    next.item(),
                    item -> append(
                            later,
                            Stream.concat(items.stream(), Stream.of(item)).toList(),
                            span));
        }
        throw Operands.unfit(span);
    }

    private Action leave(List<Term> items, Span span) {
        if (items.size() > length) {
            throw new GaveUp("`" + English.shorten(span.quote(), 80) + "` may make the list longer");
        }
        Term admitted = where(state(items));
        if (admitted.equals(Terms.FALSE)) {
            return Action.all();
        }
        Action move = new Action.Move(List.of(filled(items)));
        if (items.size() < length) {
            move = failingIf(Terms.not(where(state(filled(items)))), move);
            if (!shorter.contains(items.size())) {
                shorter.add(items.size());
            }
        }
        return Action.when(Terms.and(Terms.areNatural(items), admitted), move);
    }

    /** Fails at a state that ends in zeros, unless it has the same options as the list without them. */
    private Action requireIdleZeros(List<Term> items, int kept) {
        List<Term> start = items.subList(0, kept);
        Term endsInZeros = items.subList(kept, length).stream()
                .map(item -> Terms.equal(item, Terms.ZERO))
                .reduce(Terms.TRUE, Terms::and);
        Action without = moves(state(start));
        Action with = moves(state(filled(start)));
        return Action.when(
                Terms.and(endsInZeros, where(state(start))),
                Action.all(requireAmong(without, with), requireAmong(with, without)));
    }

    private static Action requireAmong(Action these, Action those) {
        return these.mapMoves(move -> Action.when(Terms.not(makes(those, move)), new Action.Fail()));
    }

    /** Whether some rules make a move. */
    private static Term makes(Action rules, Action.Move wanted) {
        if (rules instanceof Action.Move move) {
            return IntStream.range(0, move.parts().get(0).size())
                    .mapToObj(i -> Terms.equal(
                            move.parts().get(0).get(i), wanted.parts().get(0).get(i)))
                    .reduce(Terms.TRUE, Terms::and);
        }
        Term inside =
                rules.children().stream().map(child -> makes(child, wanted)).reduce(Terms.FALSE, Terms::or);
        if (inside.equals(Terms.FALSE)) {
            return inside;
        } else if (rules instanceof Action.Loop loop) {
            return new Term.Exists(
                    loop.variable(),
                    Terms.and(Terms.inRun(loop.variable(), loop.from(), loop.to(), loop.step()), inside));
        } else if (rules instanceof Action.Bind bind) {
            return new Term.Exists(bind.variable(), Terms.and(Terms.equal(bind.variable(), bind.value()), inside));
        }
        return rules instanceof Action.When when ? Terms.and(when.condition(), inside) : inside;
    }
}
