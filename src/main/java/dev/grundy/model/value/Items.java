package dev.grundy.model.value;

import java.util.List;

/** A finite collection. */
public sealed interface Items extends Value, Iterable<Value> permits Stored, Range {
    Whole count();

    /** The items, as a list that cannot be changed. For a huge range this is a limit. */
    List<Value> list();
}
