package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Value;
import dev.grundy.run.lower.Gist;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** {@code [e CLAUSES]}, {@code {e CLAUSES}}, or the lazy argument of a call. */
final class Comprehension implements Code {
    private final Expr.Comprehension syntax;
    private final Evaluator evaluator;
    private final Code item;
    private final Cases cases;
    private final Map<Gist, Cases.Yield> yields = new EnumMap<>(Gist.class);

    Comprehension(Expr.Comprehension syntax, Evaluator evaluator) {
        this.syntax = syntax;
        this.evaluator = evaluator;
        this.item = evaluator.compile(syntax.item());
        this.cases = evaluator.cases(syntax.clauses());
    }

    @Override
    public Value run(Value[] frame) {
        boolean isSet = syntax.brackets() == Expr.Brackets.SET;
        Cases.Cursor cursor = open(frame, isSet ? Gist.DISTINCT : Gist.ITEMS);
        if (isSet && cursor.startsEndless()) {
            return EndlessSet.of(new GeneratedSet(syntax, evaluator, item, cases, frame.clone()));
        }
        List<Value> items = new ArrayList<>();
        int tidyAt = 1 << 20;
        try {
            while (cursor.advance()) {
                Cases.Batch batch = cursor.batch();
                if (batch == null) {
                    items.add(item.run(frame));
                } else {
                    items.addAll(batch.items());
                }
                if (isSet && items.size() >= tidyAt) {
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

    /** Only a search for the first item, or for the first true one, may be endless. */
    private Cases.Cursor open(Value[] frame, Gist gist) {
        Cases.Yield known = yields.get(gist);
        if (known == null) {
            known = cases.yielding(syntax.item(), gist);
            yields.put(gist, known);
        }
        return known.open(
                frame, gist == Gist.FIRST || gist == Gist.FIRST_TRUE ? Cases.Purpose.SEARCH : Cases.Purpose.EVERY);
    }

    /** Items that have the gist of its own, each computed when it is needed. */
    Iterator<Value> lazily(Value[] frame, Gist gist) {
        Cases.Cursor cursor = open(frame, gist);
        return new Iterator<>() {
            private boolean isAtCase;
            private Iterator<Value> compiled = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!isAtCase && !compiled.hasNext()) {
                    if (!cursor.advance()) {
                        return false;
                    }
                    Cases.Batch batch = cursor.batch();
                    isAtCase = batch == null;
                    compiled = batch == null
                            ? Collections.emptyIterator()
                            : batch.items().iterator();
                }
                return true;
            }

            @Override
            public Value next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                } else if (!isAtCase) {
                    return compiled.next();
                }
                isAtCase = false;
                Value value = item.run(frame);
                return gist == Gist.COUNT ? Int.ONE : value;
            }
        };
    }
}
