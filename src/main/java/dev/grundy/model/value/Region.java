package dev.grundy.model.value;

/** Many positions at once: a position whose states hold ranges in place of some integers. */
public record Region(Entry entry, Convention convention) implements Playable {
    @Override
    public Region under(Convention other) {
        return new Region(entry, other);
    }
}
