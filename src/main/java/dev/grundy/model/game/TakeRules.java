package dev.grundy.model.game;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of {@code take S}, where S is small or a progression with a few exceptions; or, for the provers, generated. */
final class TakeRules {
    private static final int MOST_LISTED = 64;
    private static final Term HEAP = new Term.Variable(0);
    private static final Term.Variable AMOUNT = new Term.Variable(1);

    private TakeRules() {}

    static IntegerRules ofNim() {
        return rules(loop(Int.ONE, HEAP, 1, Terms.TRUE));
    }

    static @Nullable IntegerRules of(Value amounts) {
        if (amounts instanceof SetValue set && set.size() > 2) {
            Whole first = (Whole) set.get(0);
            Range run =
                    new Range(first, (Whole) set.get(set.size() - 1), Arithmetic.subtract((Whole) set.get(1), first));
            if (run.count().equals(set.count()) && set.list().stream().allMatch(run::has)) {
                return of(run);
            }
        }
        if (amounts instanceof SetValue set && set.size() <= MOST_LISTED) {
            return rules(each(set));
        } else if (amounts instanceof Range range && range.step() instanceof Int step) {
            return rules(
                    loop(range.first(), Terms.apply(Op.MIN, constant(range.bound()), HEAP), step.value(), Terms.TRUE));
        } else if (amounts instanceof Tuple runs) {
            return rules(new Action.Sequence(runs.list().stream()
                    .map(run -> Objects.requireNonNull(of(run)).moves())
                    .toList()));
        } else if (amounts instanceof EndlessSet set
                && set.base() instanceof EndlessSet.Progression run
                && run.step() instanceof Int step
                && set.added().size() + set.removed().size() <= MOST_LISTED) {
            Term removed = set.removed().list().stream()
                    .filter(run::has)
                    .map(amount -> Terms.equal(AMOUNT, constant(amount)))
                    .reduce(Terms.FALSE, Terms::or);
            return rules(Action.all(loop(run.first(), HEAP, step.value(), Terms.not(removed)), each(set.added())));
        }
        return null;
    }

    /** For any endless set whose items a term can tell. */
    static @Nullable IntegerRules stated(EndlessSet amounts) {
        int[] last = {AMOUNT.index()};
        try {
            Term allowed = amounts.membership(List.of(AMOUNT), () -> new Term.Variable(++last[0]));
            return rules(loop(Int.ONE, HEAP, 1, allowed));
        } catch (GaveUp unusual) {
            return null;
        }
    }

    private static IntegerRules rules(Action moves) {
        return new IntegerRules(1, Terms.TRUE, moves);
    }

    private static Action loop(Whole first, Term last, long step, Term allowed) {
        return new Action.Loop(AMOUNT, constant(first), last, step, Action.when(allowed, take(AMOUNT)));
    }

    private static Action each(SetValue amounts) {
        return new Action.Sequence(amounts.list().stream()
                .map(TakeRules::constant)
                .map(amount -> Action.when(Terms.atMost(amount, HEAP), take(amount)))
                .toList());
    }

    private static Action take(Term amount) {
        return new Action.Move(List.of(List.of(Terms.subtract(HEAP, amount))));
    }

    private static Term constant(Value whole) {
        return new Term.Constant(((Whole) whole).big());
    }
}
