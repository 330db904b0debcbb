package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.English;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an operand as the kind that its place needs. One of another kind does not fit. */
final class Operands {
    private Operands() {}

    /** Some text has no lowered form. A rule game is then left to the evaluator, and only a claim reports the reason. */
    static GaveUp unfit(Span span) {
        return new GaveUp(
                "`" + English.shorten(span.quote(), 80) + "` is beyond the arithmetic that proofs are made in");
    }

    static Operand.Ratio ratio(Operand operand, Span span) {
        if (operand instanceof Operand.Ratio ratio) {
            return ratio;
        }
        // The empty sum is no plain 0 in a target.
        if (operand instanceof Operand.Known known && !Int.isEmptySum(known.value())) {
            if (known.value() instanceof Whole whole) {
                return new Operand.Ratio(new Term.Constant(whole.big()));
            }
            if (known.value() instanceof Num.Fraction fraction) {
                return new Operand.Ratio(new Term.Constant(fraction.numerator()), fraction.denominator());
            }
        }
        throw unfit(span);
    }

    /** A number that must be whole: the term fails where it is not. */
    static Term whole(Operand operand, Span span) {
        Operand.Ratio ratio = ratio(operand, span);
        return ratio.bottom().equals(BigInteger.ONE)
                ? ratio.top()
                : Terms.apply(Op.EXACT_DIVIDE, ratio.top(), new Term.Constant(ratio.bottom()));
    }

    static Term floor(Operand.Ratio ratio) {
        return Terms.floorDivide(ratio.top(), new Term.Constant(ratio.bottom()));
    }

    static Term ceil(Operand.Ratio ratio) {
        return Terms.ceilDivide(ratio.top(), new Term.Constant(ratio.bottom()));
    }

    /** The top of {@code a} over the product of both bottoms. */
    static Term scaled(Operand.Ratio a, Operand.Ratio other) {
        return Terms.multiply(new Term.Constant(other.bottom()), a.top());
    }

    static Term truth(Operand operand, Span span) {
        if (operand instanceof Operand.Truth truth) {
            return truth.test();
        }
        if (operand instanceof Operand.Known known && known.value() instanceof Bool) {
            return known.value() == Bool.TRUE ? Terms.TRUE : Terms.FALSE;
        }
        throw unfit(span);
    }

    static boolean isTruth(Operand operand) {
        return operand instanceof Operand.Truth
                || (operand instanceof Operand.Known known && known.value() instanceof Bool);
    }

    static boolean isOutcome(Operand operand) {
        return operand instanceof Operand.Winner
                || (operand instanceof Operand.Known known && known.value() instanceof Outcome);
    }

    static Term isP(Operand outcome, Span span) {
        if (outcome instanceof Operand.Winner winner) {
            return winner.isP();
        }
        if (outcome instanceof Operand.Known known && (known.value() == Outcome.P || known.value() == Outcome.N)) {
            return known.value() == Outcome.P ? Terms.TRUE : Terms.FALSE;
        }
        throw unfit(span);
    }

    static Term sameOutcome(Operand left, Operand right, Span span) {
        Term a = isP(left, span);
        Term b = isP(right, span);
        return b.equals(Terms.TRUE) ? a : b.equals(Terms.FALSE) ? Terms.not(a) : Terms.equal(a, b);
    }

    /** The items of a tuple; null for anything else. */
    static @Nullable List<Operand> tuple(Operand operand) {
        if (operand instanceof Operand.Known known && known.value() instanceof Tuple tuple) {
            return known(tuple.list());
        }
        return operand instanceof Operand.Several several && several.brackets() == Expr.Brackets.TUPLE
                ? several.items()
                : null;
    }

    /** The items of any collection that is written out or known; null for anything else. */
    static @Nullable List<Operand> items(Operand operand) {
        if (operand instanceof Operand.Known known && known.value() instanceof Stored stored) {
            return known(stored.list());
        }
        return operand instanceof Operand.Several several ? several.items() : null;
    }

    /** Whether it is a collection whose items a back end goes through, as their number is not known. */
    static boolean isComputed(Operand operand) {
        return operand instanceof Operand.StateList
                || operand instanceof Operand.Built
                || operand instanceof Operand.Ascending
                || operand instanceof Operand.Gathered;
    }

    static boolean isListedSet(Operand operand) {
        return (operand instanceof Operand.Known known && known.value() instanceof SetValue)
                || (operand instanceof Operand.Several several && several.brackets() == Expr.Brackets.SET);
    }

    /** A known position in normal play as its parts, so that others can be added to it. Anything else stays. */
    static Operand unfolded(Operand operand) {
        if (operand instanceof Operand.Known known
                && known.value() instanceof Position position
                && position.convention().isNormal()) {
            return new Operand.Placed(
                    position.parts().stream()
                            .map(part -> GameSum.of(part.game()))
                            .toList(),
                    position.parts().stream()
                            .<Operand>map(part -> new Operand.Known(part.state()))
                            .toList());
        }
        return operand;
    }

    /** The terms of a whole number, or of a tuple of several. */
    static List<Term> numbers(Operand operand, Span span) {
        List<Operand> items = tuple(operand);
        return items == null || items.size() < 2
                ? List.of(whole(operand, span))
                : items.stream().map(item -> whole(item, span)).toList();
    }

    static List<Operand> numbers(List<? extends Term> terms) {
        return terms.stream().<Operand>map(Operand.Ratio::new).toList();
    }

    /** The number, or the tuple of several, that has these terms. */
    static Operand of(List<? extends Term> numbers) {
        List<Operand> items = numbers(numbers);
        return items.size() == 1 ? items.get(0) : new Operand.Several(Expr.Brackets.TUPLE, items);
    }

    /** A range, with or without an end; null for anything else. */
    static Operand.@Nullable Run run(Operand operand, Span span) {
        if (!(operand instanceof Operand.Known known)) {
            return operand instanceof Operand.Run run ? run : null;
        }
        if (known.value() instanceof Range range) {
            return new Operand.Run(
                    new Term.Constant(range.first().big()),
                    new Term.Constant(range.bound().big()),
                    step(range.step(), span));
        }
        EndlessSet.Progression endless = known.value() instanceof EndlessSet set ? set.asProgression() : null;
        return endless == null
                ? null
                : new Operand.Run(new Term.Constant(endless.first().big()), null, step(endless.step(), span));
    }

    static long step(Value step, Span span) {
        if (step instanceof Int n && n.value() != 0 && n.big().bitLength() < 24) {
            return n.value();
        }
        throw unfit(span);
    }

    /** The integers of a known list, tuple or set; null for anything else. */
    static @Nullable List<Long> table(Operand operand) {
        return operand instanceof Operand.Known known
                        && known.value() instanceof Stored stored
                        && stored.list().stream().allMatch(item -> item instanceof Int && !Int.isEmptySum(item))
                ? stored.list().stream().map(item -> ((Int) item).value()).toList()
                : null;
    }

    static List<Operand> known(List<Value> items) {
        return items.stream().<Operand>map(Operand.Known::new).toList();
    }
}
