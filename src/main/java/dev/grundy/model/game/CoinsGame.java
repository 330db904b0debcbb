package dev.grundy.model.game;

import dev.grundy.engine.Component;
import dev.grundy.engine.Game;
import dev.grundy.engine.Options;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** {@code coins(G)}: a row of coins in which a head at place x, counted from 1, is the heap x of G. */
public final class CoinsGame extends Ruleset implements Theory {
    private final Ruleset heapGame;
    private final Questions questions;
    /** The game whose values the heads have: G itself, or G with its moves checked to leave smaller heaps. */
    private final Game<Value> heads;

    public CoinsGame(Ruleset heapGame, Questions questions) {
        this.heapGame = heapGame;
        this.questions = questions;
        this.heads = heapGame.isDescending() ? heapGame : new Checked();
    }

    private final class Checked implements Game<Value> {
        @Override
        public void options(Value heap, Options<Value> options) {
            heapGame.moves(
                    heap,
                    move -> options.toSum(left((Int) heap, move).stream()
                            .map(smaller -> new Component<Value>(this, smaller))
                            .toList()));
        }
    }

    @Override
    protected String form() {
        return "coins(" + heapGame.name() + ")";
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
    private Set<Int> left(Int heap, Move move) {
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

    private static List<Int> headsOf(Value state) {
        String row = ((Str) state).text();
        return IntStream.range(0, row.length())
                .filter(i -> row.charAt(i) == 'H')
                .mapToObj(i -> Int.of(i + 1L))
                .toList();
    }

    @Override
    public Theory closedForm() {
        return this;
    }

    /** In normal play a row is the sum of its heads, since two equal heaps cancel. */
    @Override
    public BigInteger value(Value state) {
        return headsOf(state).stream().map(this::headValue).reduce(BigInteger.ZERO, BigInteger::xor);
    }

    private BigInteger headValue(Int head) {
        return questions.value(heads, head);
    }

    @Override
    public String reason(Value state) {
        List<Int> places = headsOf(state);
        return "a row is the sum of its heads; those at " + Spelling.brief(ListValue.of(places), 100)
                + " have the values "
                + Spelling.brief(
                        ListValue.of(places.stream()
                                .map(head -> Whole.of(headValue(head)))
                                .toList()),
                        100);
    }
}
