package dev.grundy.run.eval;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Task;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.model.game.Amounts;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Focus;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.run.lower.Gist;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiled clauses. Walking them puts each case's names into a frame, one case after another. */
public final class Cases {
    /** What the cases are for, which decides how many there may be. */
    public enum Purpose {
        /** All of them are needed. */
        EVERY,
        /** All of them are needed, as moves from one state. */
        MOVES,
        /** A search, which may stop early, so that any {@code for} may be endless. */
        SEARCH
    }

    /** Some cases that compiled code has run, and the items that stand for theirs. */
    public record Batch(long cases, List<Value> items) {}

    private sealed interface Link {}

    private record Loop(Binder binder, Code collection, Span span) implements Link {}

    /** An {@code if}, or a {@code let} as a test that always passes. */
    private record Filter(Predicate<Value[]> test) implements Link {}

    private final Link[] links;
    private final Budget budget;
    private final Map<String, Code> names = new LinkedHashMap<>();
    private final Set<String> loopNames = new LinkedHashSet<>();

    private final List<? extends Clause> clauses;
    private final Evaluator evaluator;
    /** How many items the evaluator has taken, in all the walks that compiled code may share. */
    private long steps;

    Cases(List<? extends Clause> clauses, Evaluator evaluator) {
        this.clauses = clauses;
        this.evaluator = evaluator;
        budget = evaluator.questions().budget();
        links = new Link[clauses.size()];
        for (int i = 0; i < links.length; i++) {
            Clause clause = clauses.get(i);
            if (clause instanceof Clause.For loop) {
                Expr collection = loop.collection();
                links[i] =
                        new Loop(binder(loop.pattern(), evaluator), evaluator.compile(collection), collection.span());
                loop.pattern().names().forEach(name -> loopNames.add(name.text()));
            } else if (clause instanceof Clause.Let let) {
                Binder binder = binder(let.pattern(), evaluator);
                Code value = evaluator.compile(let.value());
                links[i] = new Filter(frame -> {
                    binder.bind(frame, value.run(frame));
                    return true;
                });
            } else {
                links[i] = new Filter(evaluator.condition(((Clause.If) clause).condition(), "a condition"));
            }
        }
    }

    private Binder binder(Pattern pattern, Evaluator evaluator) {
        pattern.names().forEach(name -> names.put(name.text(), evaluator.compile(name)));
        return evaluator.binder(pattern);
    }

    /** Each name that the clauses introduce, with its value in the current case. */
    public Map<String, Value> bindings(Value[] frame) {
        Map<String, Value> values = new LinkedHashMap<>();
        names.forEach((name, code) -> {
            if (code.run(frame) != null) {
                values.put(name, code.run(frame));
            }
        });
        return values;
    }

    /** The names that the {@code for} clauses introduce. */
    public Set<String> loopNames() {
        return Collections.unmodifiableSet(loopNames);
    }

    public Cursor open(Value[] frame, Purpose purpose) {
        return new Cursor(frame, purpose, Focus.ALL, null);
    }

    /** Prepares walks in which compiled code runs the cases that it can, for one who needs only a gist of their items. */
    public Yield yielding(Expr item, Gist gist) {
        return new Yield(item, gist);
    }

    /** These cases, with their item. */
    public final class Yield {
        private final Expr item;
        private final Gist gist;
        private final @Nullable CompiledLoop[] loops = new CompiledLoop[links.length];
        private final boolean isPlain = evaluator.questions().planner().isPlain();

        private Yield(Expr item, Gist gist) {
            this.item = item;
            this.gist = gist;
        }

        /** Its cursor may stop at a {@link Cursor#batch} in the place of a case. */
        public Cursor open(Value[] frame, Purpose purpose) {
            return new Cursor(frame, purpose, Focus.ALL, isPlain ? null : this);
        }

        private CompiledLoop loop(int index) {
            CompiledLoop loop = loops[index];
            if (loop == null) {
                loop = new CompiledLoop(clauses.subList(index, links.length), item, gist, evaluator);
                loops[index] = loop;
            }
            return loop;
        }
    }

    Cursor openMoves(Value[] frame, Focus focus) {
        return new Cursor(frame, Purpose.MOVES, focus, null);
    }

    /** A walk through the cases. */
    public final class Cursor {
        private final Value[] frame;
        private final Purpose purpose;
        private final Focus focus;
        private final Iterator<?>[] loops = new Iterator<?>[links.length];
        private int next;
        private boolean forward = true;
        private @Nullable Task task;
        private final @Nullable Yield compiled;
        private @Nullable Batch batch;

        private Cursor(Value[] frame, Purpose purpose, Focus focus, @Nullable Yield compiled) {
            this.compiled = compiled;
            this.focus = focus;
            this.frame = frame;
            this.purpose = purpose;
        }

        /** Runs up to the first {@code for}, which alone may then be endless, and says whether it is. */
        boolean startsEndless() {
            for (; next < links.length && links[next] instanceof Filter filter; next++) {
                if (!filter.test.test(frame)) {
                    forward = false;
                    return false;
                }
            }
            if (next == links.length) {
                return false;
            }
            Loop loop = (Loop) links[next];
            Value collection = loop.collection.run(frame);
            loops[next] = collection instanceof EndlessSet endless ? endless.ascending() : items(loop, collection);
            forward = false;
            return collection instanceof EndlessSet;
        }

        /** Moves to the next case, if there is one. */
        public boolean advance() {
            return advance(Long.MAX_VALUE);
        }

        /** The cases that the latest advance has run; null if it has moved to one, which is in the frame. */
        public @Nullable Batch batch() {
            return batch;
        }

        /** Gives up, as if there were no more cases, after so many steps. */
        boolean advance(long patience) {
            for (long taken = 0; next >= 0 && taken < patience; taken++) {
                if (next == links.length) {
                    boolean found = forward;
                    forward = false;
                    next--;
                    return found;
                }
                forward = links[next] instanceof Loop loop
                        ? step(loop)
                        : forward && ((Filter) links[next]).test.test(frame);
                if (batch != null) {
                    return true;
                }
                next += forward ? 1 : -1;
            }
            return false;
        }

        private boolean step(Loop loop) {
            budget.tick();
            if (forward) {
                loops[next] = items(loop, focus.collection(loop.collection.run(frame)));
            }
            // What follows a batch is the evaluator's.
            boolean followsBatch = batch != null;
            batch = null;
            if (next == 0 && !forward && !followsBatch && task != null) {
                task.advance();
            }
            if (!loops[next].hasNext()) {
                return false;
            }
            if (compiled != null && !followsBatch && loops[next] instanceof Walk walk) {
                batch = compiled.loop(next).run(walk, frame, ++steps, next == 0 ? task : null);
                if (batch != null) {
                    return false;
                }
            }
            loop.binder.bind(frame, (Value) loops[next].next());
            return true;
        }

        private Iterator<Value> items(Loop loop, Value collection) {
            try {
                if (collection instanceof EndlessSet endless && purpose == Purpose.SEARCH) {
                    return walk(endless, endless.ascending());
                }
                if (collection instanceof Range range && purpose == Purpose.MOVES) {
                    Amounts.requireListable(range);
                }
                Items items = Expect.items(collection, "what a `for` runs over");
                if (next == 0 && purpose == Purpose.EVERY && items.count() instanceof Int count) {
                    task = budget.begin((double) count.value());
                }
                return walk(items, items.iterator());
            } catch (Problem problem) {
                throw problem.at(loop.span);
            }
        }

        private Iterator<Value> walk(Value collection, Iterator<Value> items) {
            return compiled == null
                    ? items
                    : new Walk(collection, items, evaluator.interpreter().cases());
        }
    }
}
