package dev.grundy.engine;

import java.util.List;

/** Receives the options of one state. */
public interface Options<S> {
    /** A move to another state of the same game. */
    void to(S state);

    /** A move that leaves a sum: a heap split in two, a position of another game, or nothing at all. */
    void toSum(List<? extends Component<?>> sum);
}
