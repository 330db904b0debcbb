package dev.grundy.model.game;

import dev.grundy.model.value.Convention;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Playable;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A sum as one digraph, so that its values are found without the sum theorem. */
public final class ProductGame extends Ruleset {
    private final GameSum sum;

    private ProductGame(GameSum sum) {
        this.sum = sum;
    }

    /** {@code product(x)}. The products made so far are kept in {@code made}, so that their memos last. */
    public static Playable of(Playable playable, Map<GameSum, ProductGame> made) {
        if (playable instanceof GameSum game) {
            return GameSum.of(made.computeIfAbsent(game.under(Convention.NORMAL), ProductGame::new))
                    .under(game.convention());
        }
        List<Part> parts = (playable instanceof Position p ? p.entry() : ((Region) playable).entry()).parts();
        GameSum game = new GameSum(parts.stream().map(Part::game).toList(), playable.convention());
        return Placement.at((GameSum) of(game, made), States.of(Part.states(parts)));
    }

    /** A state as the sum that it stands for. */
    public Entry unfold(Value state) {
        return Placement.read(sum, state);
    }

    @Override
    protected String form() {
        return "product(" + Spelling.brief(sum) + ")";
    }

    @Override
    protected boolean isCall() {
        return true;
    }

    @Override
    public boolean isSum(Value written) {
        return false;
    }

    @Override
    public Value state(Value written) {
        return unfold(written).written();
    }

    @Override
    public boolean admits(Value state) {
        return unfold(state).parts().stream().allMatch(States::isLegal);
    }

    @Override
    public String exampleState() {
        return Expect.exampleState(sum);
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        Entry whole = unfold(state);
        List<Ruleset> homes = sum.only() == null
                ? sum.games()
                : Collections.nCopies(whole.entries().size(), sum.only());
        Sums.forEachMove(whole, homes, (step, after) -> {
            Part target = new Part(this, after.written());
            sink.accept(new Move(target, step.action(whole), Move.Style.TARGET));
        });
    }

    @Override
    public long growth(Value earlier, Value later) {
        return Growth.between(earlier, later);
    }

    @Override
    public boolean holdsBeyond(Value earlier, Value later, long times, Predicate<Value> test) {
        return Growth.holdsBeyond(this, earlier, later, times, test);
    }
}
