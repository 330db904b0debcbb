package dev.grundy.model.value;

import java.util.List;

/** A game at a state. It keeps the shape in which it was written, so that answers can be written alike. */
public record Position(Entry entry, Convention convention) implements Playable {
    public static final Position EMPTY = of(new Entry.Group(List.of()));

    public static Position of(Entry entry) {
        return new Position(entry, Convention.NORMAL);
    }

    public List<Part> parts() {
        return entry.parts();
    }

    public Position with(Entry other) {
        return new Position(other, convention);
    }

    @Override
    public Position under(Convention other) {
        return new Position(entry, other);
    }
}
