package dev.grundy.model.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What may be written after {@code at}: one state, or a sum. */
public sealed interface Entry permits Part, Entry.Group, Entry.Foreign {
    /** A sum, written as a tuple. */
    record Group(List<Entry> entries) implements Entry {}

    /** What a move into another game leaves, written as a position. */
    record Foreign(List<Part> parts) implements Entry {}

    /** The parts of the sum, flat and in order. */
    default List<Part> parts() {
        if (this instanceof Part part) {
            return List.of(part);
        }
        List<Part> parts = new ArrayList<>();
        for (Entry entry : entries()) {
            if (entry instanceof Part part) {
                parts.add(part);
            } else {
                parts.addAll(entry.parts());
            }
        }
        return parts;
    }

    /** The entries of a sum; anything else is its own only entry. */
    default List<Entry> entries() {
        return List.of(this);
    }

    /** The state as a value. */
    default Value written() {
        if (this instanceof Part part) {
            return part.state();
        }
        if (this instanceof Group group) {
            return Tuple.of(group.entries.stream().map(Entry::written).toList());
        }
        return Position.of(new Group(List.copyOf(parts())));
    }

    /** This entry with each part, in order, replaced. */
    default Entry map(Function<Part, Entry> replacement) {
        if (this instanceof Part part) {
            return replacement.apply(part);
        }
        if (this instanceof Group group) {
            List<Entry> entries = new ArrayList<>(group.entries.size());
            group.entries.forEach(entry -> entries.add(entry.map(replacement)));
            return new Group(entries);
        }
        List<Part> parts = new ArrayList<>();
        parts().forEach(part -> parts.addAll(replacement.apply(part).parts()));
        return new Foreign(parts);
    }

    /** This entry with one part, counted flat from 0, replaced. */
    default Entry replace(int index, Entry replacement) {
        int[] next = {0};
        return map(part -> next[0]++ == index ? replacement : part);
    }
}
