package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.run.lower.Generator;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code {k^2 for k in 1..}}: an endless set whose items are computed as far as they are needed. */
final class GeneratedSet implements EndlessSet.Base {
    /** How many steps may pass without a new item. */
    private static final long PATIENCE = 50_000_000;

    /** A set that decreases would give wrong answers, so a few more items are checked than are needed. */
    private static final int LOOK_AHEAD = 32;

    private static final int LOOK_AHEAD_BITS = 256;

    private final Expr.Comprehension syntax;
    private final Evaluator evaluator;
    private final Code item;
    private final Cases cases;
    private final Value[] frame;
    private final int lookAhead;
    private final List<Value> found = new ArrayList<>();
    /** Null before the first item, while an item is being computed, and after a failure. */
    private Cases.@Nullable Cursor cursor;

    GeneratedSet(Expr.Comprehension syntax, Evaluator evaluator, Code item, Cases cases, Value[] frame) {
        this.evaluator = evaluator;
        this.syntax = syntax;
        this.item = item;
        this.cases = cases;
        this.frame = frame;
        this.lookAhead = isFilter(syntax) ? 0 : LOOK_AHEAD;
    }

    /** {@code {k for k in S if ...}} ascends as S does. */
    private static boolean isFilter(Expr.Comprehension syntax) {
        return syntax.item() instanceof Expr.Name item
                && syntax.clauses().get(0) instanceof Clause.For loop
                && loop.pattern() instanceof Expr.Name name
                && name.text().equals(item.text())
                && syntax.clauses().stream().skip(1).allMatch(Clause.If.class::isInstance);
    }

    @Override
    public String spelling() {
        return syntax.span().quote();
    }

    @Override
    public boolean has(Value value) {
        while (found.isEmpty() || Order.compare(found.get(found.size() - 1), value) < 0) {
            generate();
        }
        int place = Collections.binarySearch(found, value, Order::compare);
        get(place >= 0 ? place : -place - 1);
        return place >= 0;
    }

    @Override
    public Term membership(List<Term> sought, Supplier<Term.Variable> fresh) {
        return Generator.membership(sought, syntax, evaluator.unit(), frame, evaluator.interpreter(), fresh);
    }

    @Override
    public Iterator<Value> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return true;
            }

            @Override
            public Value next() {
                return get(next++);
            }
        };
    }

    private Value get(int index) {
        while (found.size() <= index || (found.size() <= index + lookAhead && !isHuge(found.get(found.size() - 1)))) {
            generate();
        }
        return found.get(index);
    }

    private static boolean isHuge(Value value) {
        return value instanceof Whole.Big n && n.big().bitLength() > LOOK_AHEAD_BITS;
    }

    private void generate() {
        Cases.Cursor walk = cursor;
        // After a failure the walk starts again, and passes over the items that it has already given.
        boolean resumed = walk == null && !found.isEmpty();
        if (walk == null) {
            walk = cases.open(frame, Cases.Purpose.EVERY);
            walk.startsEndless();
        }
        cursor = null;
        Value previous = resumed || found.isEmpty() ? null : found.get(found.size() - 1);
        for (long repeats = 0; repeats < PATIENCE && walk.advance(PATIENCE); repeats++) {
            Value next = item.run(frame);
            if (previous != null && Order.compare(next, previous) < 0) {
                throw Problem.error("an endless set must not decrease, but " + Spelling.brief(next) + " follows "
                                + Spelling.brief(previous))
                        .at(syntax.span())
                        .help("give its range an end, as in `1..100`, or write it in ascending order");
            }
            previous = next;
            if (found.isEmpty() || Order.compare(next, found.get(found.size() - 1)) > 0) {
                Limits.requireItems(found.size() + 1L);
                found.add(next);
                cursor = walk;
                return;
            }
        }
        throw Problem.limit(
                        "this endless set has no further item within the limit of " + English.count(PATIENCE, "step"))
                .at(syntax.span())
                .help("if it is finite, give its range an end, as in `1..100`");
    }
}
