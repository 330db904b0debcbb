package dev.grundy.run.ground;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Condition;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Sequences;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that may depend on the cells of a state. It means nothing off the path on which it was computed. */
sealed interface Symbolic permits Symbolic.Known, Symbolic.Choice, Symbolic.Row, Symbolic.Truth, Members {
    record Known(Value value) implements Symbolic {}

    /** A value, and when it is the one meant, or is present. */
    record Case(Condition when, Symbolic value) {
        static Case always(Symbolic value) {
            return new Case(Condition.ALWAYS, value);
        }
    }

    /** One of several cases, which exclude each other. Where none holds, the rules have failed. */
    record Choice(List<Case> cases) implements Symbolic {
        static final Choice NONE = new Choice(List.of());
    }

    /**
     * A conjunction, or its negation. The parts are kept apart, since one diagram for them all can be exponentially
     * larger.
     */
    record Truth(List<Condition> parts, boolean negated) implements Symbolic {
        static Truth of(Condition condition) {
            return new Truth(condition.equals(Condition.ALWAYS) ? List.of() : List.of(condition), false);
        }

        Truth not() {
            return new Truth(parts, !negated);
        }
    }

    /** A string of single letters, a list or a tuple. Only a list has items that may be absent. */
    record Row(Kind kind, List<Case> items) implements Symbolic {
        /** The row, as a known value if it is one. */
        static Symbolic of(Kind kind, List<Case> items) {
            Row row = new Row(kind, items);
            if (!row.isFixed() || !items.stream().allMatch(item -> item.value instanceof Known)) {
                return row;
            }
            Value model = kind == Kind.STRING ? new Str("") : kind == Kind.TUPLE ? Tuple.of() : SetValue.EMPTY;
            return new Known(Sequences.like(
                    model,
                    items.stream().map(item -> ((Known) item.value).value).toList()));
        }

        /** A value as a row; null if it is of another kind. */
        static @Nullable Row from(Symbolic shape) {
            if (!(shape instanceof Known known)) {
                return shape instanceof Row row ? row : null;
            }
            Kind kind = Kind.of(known.value);
            return kind == Kind.STRING || kind == Kind.LIST || kind == Kind.TUPLE
                    ? new Row(kind, itemsOf(known.value))
                    : null;
        }

        /** The same, but null too if its length may vary. */
        static @Nullable Row fixed(Symbolic shape) {
            Row row = from(shape);
            return row != null && row.isFixed() ? row : null;
        }

        static List<Case> itemsOf(Value collection) {
            List<Value> items = Expect.items(collection, "").list();
            Budget.current().tick(items.size() / 8);
            if (items.size() > Layout.MOST_CELLS) {
                throw new GaveUp("a collection is too long");
            }
            return items.stream().map(item -> Case.always(new Known(item))).toList();
        }

        boolean isFixed() {
            return items.stream().allMatch(item -> item.when.equals(Condition.ALWAYS));
        }

        Symbolic get(int index) {
            return items.get(index).value;
        }

        /** The indices of a fixed row. Indexing these tells what indexing the row would give, or how it would fail. */
        Range indices() {
            return Range.of(Int.ZERO, Int.of(items.size() - 1L));
        }
    }
}
