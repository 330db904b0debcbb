package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Lists a loop's items by closures. */
final class ClosureCases extends CaseLister {
    private final Closures closures = new Closures(this);
    private final Runnable cases;
    private LongConsumer sink = item -> {};

    ClosureCases(Action items, Budget budget) {
        this.budget = budget;
        this.cases = closures.action(items, leaf -> {
            LongSupplier item = closures.term(((Action.Append) leaf).item());
            return () -> sink.accept(item.getAsLong());
        });
    }

    @Override
    public void list(long[] variables, LongConsumer items) {
        closures.state = variables;
        sink = items;
        cases.run();
    }
}
