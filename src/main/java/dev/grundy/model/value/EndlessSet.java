package dev.grundy.model.value;

import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Problem;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An ascending set without end: a base, with finitely many items added and taken away. */
public record EndlessSet(Base base, SetValue added, SetValue removed) implements Value {
    private static final int MOST_EXCEPTIONS = 64;

    /** An endless, strictly ascending sequence. */
    public interface Base extends Iterable<Value> {
        boolean has(Value item);

        /** How it was written. */
        String spelling();

        /**
         * That it has a number, or a tuple of several, whose terms do not fail. The condition fails if the set is
         * faulty, or holds any other kind of item.
         *
         * @param fresh gives the variables that the condition binds
         * @throws GaveUp if there is no such term
         */
        Term membership(List<Term> item, Supplier<Term.Variable> fresh);
    }

    /** {@code first.. by step}, with a positive step. */
    public record Progression(Whole first, Whole step) implements Base {
        public Range upTo(Whole bound) {
            return new Range(first, bound, step);
        }

        @Override
        public boolean has(Value item) {
            return item instanceof Whole n && upTo(n).has(n);
        }

        @Override
        public Iterator<Value> iterator() {
            return Stream.<Value>iterate(first, n -> Arithmetic.add((Whole) n, step))
                    .iterator();
        }

        @Override
        public String spelling() {
            return Spelling.of(first) + ".." + (step.equals(Int.ONE) ? "" : " by " + Spelling.of(step));
        }

        @Override
        public Term membership(List<Term> item, Supplier<Term.Variable> fresh) {
            Term n = number(item);
            Long stride = new Term.Constant(step.big()).small();
            if (stride == null) {
                throw new GaveUp("the step of `" + spelling() + "` is too long");
            }
            return Terms.inRun(n, new Term.Constant(first.big()), n, stride);
        }
    }

    private record Union(EndlessSet left, EndlessSet right) implements Base {
        @Override
        public boolean has(Value item) {
            return left.has(item) || right.has(item);
        }

        @Override
        public Iterator<Value> iterator() {
            return new Merge(left.ascending(), right.ascending(), SetValue.EMPTY);
        }

        @Override
        public String spelling() {
            return "{" + left.spelling() + ", " + right.spelling() + "}";
        }

        @Override
        public Term membership(List<Term> item, Supplier<Term.Variable> fresh) {
            Term inLeft = left.membership(item, fresh);
            Term inRight = right.membership(item, fresh);
            return Failure.when(Failure.of(inRight), Terms.or(inLeft, inRight));
        }
    }

    public static EndlessSet of(Base base) {
        return new EndlessSet(base, SetValue.EMPTY, SetValue.EMPTY);
    }

    /** The progression, if this set is nothing else. */
    public @Nullable Progression asProgression() {
        return base instanceof Progression progression && added.size() + removed.size() == 0 ? progression : null;
    }

    public EndlessSet plus(SetValue items) {
        return new EndlessSet(base, added.union(items), removed.without(items));
    }

    public EndlessSet minus(SetValue items) {
        return new EndlessSet(base, added.without(items), removed.union(items));
    }

    public EndlessSet union(EndlessSet other) {
        return of(new Union(this, other));
    }

    public boolean has(Value item) {
        return added.has(item) || (!removed.has(item) && base.has(item));
    }

    /** As {@link Base#membership}. */
    public Term membership(List<Term> item, Supplier<Term.Variable> fresh) {
        if (added.size() + removed.size() > MOST_EXCEPTIONS) {
            throw new GaveUp("`" + spelling() + "` has too many exceptions");
        }
        Term inBase = Terms.and(base.membership(item, fresh), Terms.not(among(item, removed)));
        return Terms.or(inBase, among(item, added));
    }

    private Term among(List<Term> item, SetValue set) {
        Term any = Terms.FALSE;
        for (Value other : set) {
            List<Value> parts = other instanceof Tuple tuple && tuple.size() > 1 ? tuple.list() : List.of(other);
            if (parts.size() != item.size() || !parts.stream().allMatch(Whole.class::isInstance)) {
                throw new GaveUp("`" + spelling() + "` has items of several kinds");
            }
            Term same = Terms.TRUE;
            for (int i = 0; i < parts.size(); i++) {
                same = Terms.and(same, Terms.equal(item.get(i), new Term.Constant(((Whole) parts.get(i)).big())));
            }
            any = Terms.or(any, same);
        }
        return any;
    }

    /** The item that is looked for in a set of numbers. */
    public static Term number(List<Term> item) {
        if (item.size() != 1) {
            throw new GaveUp("a tuple is looked for among numbers");
        }
        return item.get(0);
    }

    public Iterator<Value> ascending() {
        return added.size() + removed.size() == 0
                ? base.iterator()
                : new Merge(base.iterator(), added.iterator(), removed);
    }

    String spelling() {
        String text = base.spelling();
        if (added.size() + removed.size() > 0 && base instanceof Progression) {
            text = "{" + text + "}";
        }
        return text
                + (added.size() == 0 ? "" : " + " + Spelling.brief(added))
                + (removed.size() == 0 ? "" : " - " + Spelling.brief(removed));
    }

    /** The error for any use that would need all of its items. */
    public Problem misuse() {
        return Problem.error("`" + spelling() + "` never ends, so it cannot be used here")
                .help("give it an end, as in `1..100`; only `take`, `in`, `first`, `any` and `prove` can do without");
    }

    /** Two ascending sequences as one, the first of them endless. */
    private static final class Merge implements Iterator<Value> {
        private final Iterator<Value> endless;
        private final Iterator<Value> other;
        private final SetValue skipped;
        private @Nullable Value left;
        private @Nullable Value right;

        Merge(Iterator<Value> endless, Iterator<Value> other, SetValue skipped) {
            this.endless = endless;
            this.other = other;
            this.skipped = skipped;
        }

        @Override
        public boolean hasNext() {
            return true;
        }

        @Override
        public Value next() {
            while (true) {
                Value a = left != null ? left : endless.next();
                Value b = right != null || !other.hasNext() ? right : other.next();
                int order = b == null ? -1 : Order.compare(a, b);
                Value least = b == null || order <= 0 ? a : b;
                left = order <= 0 ? null : a;
                right = order >= 0 ? null : b;
                if (!skipped.has(least)) {
                    return least;
                }
            }
        }
    }
}
