package dev.grundy.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * All sums as one digraph, for the questions that the sum theorem does not answer. Sums that differ
 * only in their order, or by components that have no move, are one state.
 */
final class SumGraph implements Game<Bag> {
    private static final int NO_MOVE = -2;

    private final HashMemo<Component<?>> ids = new HashMemo<>();
    private final List<Component<?>> components = new ArrayList<>();
    private final Budget budget;

    SumGraph(Budget budget) {
        this.budget = budget;
    }

    Bag bagOf(List<? extends Component<?>> sum) {
        return join(Bag.EMPTY, sum);
    }

    @Override
    public void options(Bag bag, Options<Bag> options) {
        forEachOption(bag, options::to);
    }

    void forEachOption(Bag bag, Consumer<Bag> action) {
        for (int i = 0; i < bag.size(); i++) {
            if (i == 0 || bag.get(i) != bag.get(i - 1)) {
                Bag rest = bag.without(i);
                forEachOption(components.get(bag.get(i)), option -> action.accept(join(rest, option)));
            }
        }
    }

    private Bag join(Bag bag, List<? extends Component<?>> sum) {
        Bag joined = bag;
        for (Component<?> component : sum) {
            int id = idOf(component);
            joined = id == NO_MOVE ? joined : joined.with(id);
        }
        return joined;
    }

    private int idOf(Component<?> component) {
        int id = ids.get(component);
        if (id == Memo.UNKNOWN) {
            boolean[] hasMove = {false};
            forEachOption(component, option -> hasMove[0] = true);
            id = hasMove[0] ? components.size() : NO_MOVE;
            components.add(component);
            ids.put(component, id);
        }
        return id;
    }

    private <S> void forEachOption(Component<S> component, Consumer<List<? extends Component<?>>> action) {
        component.game().options(component.state(), new Options<>() {
            @Override
            public void to(S state) {
                toSum(List.of(new Component<>(component.game(), state)));
            }

            @Override
            public void toSum(List<? extends Component<?>> sum) {
                budget.tick();
                action.accept(sum);
            }
        });
    }
}
