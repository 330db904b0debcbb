package dev.grundy.engine;

import java.util.List;

/** Misère play is normal play with one more move, from each sink to nothing: so a sink's mex is 1. */
final class Misere implements Game<Bag> {
    private final SumGraph sums;

    Misere(SumGraph sums) {
        this.sums = sums;
    }

    @Override
    public void options(Bag bag, Options<Bag> options) {
        if (bag.size() == 0) {
            options.toSum(List.of());
        }
        sums.options(bag, options);
    }
}
