package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** {@code [e CLAUSES]}, {@code {e CLAUSES}}, or the lazy argument of a call. */
final class Comprehension implements Code {
    private final Expr.Comprehension syntax;
    private final Evaluator evaluator;
    private final Code item;
    private final Cases cases;

    Comprehension(Expr.Comprehension syntax, Evaluator evaluator) {
        this.syntax = syntax;
        this.evaluator = evaluator;
        this.item = evaluator.compile(syntax.item());
        this.cases = evaluator.cases(syntax.clauses());
    }

    @Override
    public Value run(Value[] frame) {
        Cases.Cursor cursor = cases.open(frame, Cases.Purpose.EVERY);
        boolean isSet = syntax.brackets() == Expr.Brackets.SET;
        if (isSet && cursor.startsEndless()) {
            return EndlessSet.of(new GeneratedSet(syntax, evaluator, item, cases, frame.clone()));
        }
        List<Value> items = new ArrayList<>();
        int tidyAt = 1 << 20;
        try {
            while (cursor.advance()) {
                items.add(item.run(frame));
                if (isSet && items.size() == tidyAt) {
                    // Repeats must not count towards the limit.
                    items = new ArrayList<>(SetValue.of(items).list());
                    tidyAt = Math.max(tidyAt, 2 * items.size());
                }
                Limits.requireItems(items.size());
            }
            return isSet ? SetValue.of(items) : ListValue.of(items);
        } catch (Problem problem) {
            throw problem.at(syntax.span());
        }
    }

    Iterator<Value> lazily(Value[] frame, boolean mayBeEndless) {
        Cases.Cursor cursor = cases.open(frame, mayBeEndless ? Cases.Purpose.SEARCH : Cases.Purpose.EVERY);
        return new Iterator<>() {
            private boolean ready;

            @Override
            public boolean hasNext() {
                ready = ready || cursor.advance();
                return ready;
            }

            @Override
            public Value next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                ready = false;
                return item.run(frame);
            }
        };
    }
}
