package dev.grundy.model.value;

import dev.grundy.source.Problem;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An ascending set without end: a base, with finitely many items added and taken away. */
public record EndlessSet(Base base, SetValue added, SetValue removed) implements Value {
    /** An endless, strictly ascending sequence. */
    public interface Base extends Iterable<Value> {
        boolean has(Value item);

        /** How it was written. */
        String spelling();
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
