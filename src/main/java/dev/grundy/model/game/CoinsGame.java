package dev.grundy.model.game;

import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** {@code coins(G)}: a row of coins in which a head at place x, counted from 1, is the heap x of G. */
public final class CoinsGame extends Ruleset {
    private final Ruleset heapGame;

    public CoinsGame(Ruleset heapGame) {
        this.heapGame = heapGame;
    }

    public Ruleset heapGame() {
        return heapGame;
    }

    @Override
    protected String form() {
        return "coins(" + heapGame.name() + ")";
    }

    @Override
    protected boolean isCall() {
        return true;
    }

    @Override
    public boolean isSum(Value written) {
        return written instanceof Tuple;
    }

    @Override
    public Value state(Value written) {
        if (written instanceof Str row && row.text().chars().allMatch(coin -> coin == 'H' || coin == 'T')) {
            return row;
        }
        throw Expect.wrong(written, "a state of " + name(), "a string of H and T")
                .help("write `" + name() + " at " + exampleState() + "`");
    }

    @Override
    public boolean admits(Value state) {
        return headsOf(state).stream().allMatch(heapGame::admits);
    }

    @Override
    public String exampleState() {
        return "\"HTTH\"";
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        for (Int head : headsOf(state)) {
            heapGame.moves(head, move -> {
                char[] row = ((Str) state).text().toCharArray();
                turn(row, head);
                left(head, move).forEach(heap -> turn(row, heap));
                Str after = new Str(new String(row));
                boolean labelled = move.style() == Move.Style.LABEL;
                sink.accept(new Move(
                        new Part(this, after),
                        labelled ? move.action() : after,
                        labelled ? move.style() : Move.Style.COINS));
            });
        }
    }

    /** The heaps above 0 that a move leaves, after equal ones have cancelled. */
    public Set<Int> left(Int heap, Move move) {
        Set<Int> heaps = new LinkedHashSet<>();
        for (Part part : move.target().parts()) {
            if (!part.game().equals(heapGame) || !(part.state() instanceof Int size) || size.value() >= heap.value()) {
                throw Problem.error("`coins` needs a game whose moves leave smaller heaps, but "
                                + States.describe(new Part(heapGame, heap)) + " has a move to "
                                + Spelling.brief(move.target().written()))
                        .help("in a coin-turning game, the last coin that is turned goes from heads to tails");
            }
            if (size.value() > 0 && !heaps.remove(size)) {
                heaps.add(size);
            }
        }
        return heaps;
    }

    private static void turn(char[] row, Int place) {
        int index = (int) place.value() - 1;
        row[index] = row[index] == 'H' ? 'T' : 'H';
    }

    /** The places of the heads. */
    public static List<Int> headsOf(Value state) {
        String row = ((Str) state).text();
        return IntStream.range(0, row.length())
                .filter(i -> row.charAt(i) == 'H')
                .mapToObj(i -> Int.of(i + 1L))
                .toList();
    }
}
