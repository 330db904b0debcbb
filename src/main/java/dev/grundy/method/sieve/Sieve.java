package dev.grundy.method.sieve;

import dev.grundy.engine.Budget;
import dev.grundy.method.OutcomeTable;
import dev.grundy.model.value.Convention;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds the P-positions of a box in order, a word at a time. The states that can move to a known P-position are
 * marked, so the first state without a mark is the next one.
 */
final class Sieve implements OutcomeTable {
    /** The moves under one guard. */
    private final class Layer {
        final Guard guard;
        final List<Cone> cones;
        final CrossMoves[] across;
        final RowMoves along;
        final long[] own = new long[box.width + 2];

        /** Where it marks the current row. If its guard holds all along that, they are the common marks. */
        long[] marks = own;

        Layer(AmountSets.Guarded set) {
            Map<Boolean, List<Cone>> inRow = set.cones().stream()
                    .flatMap(cone -> cone.splitAtRow().stream())
                    .collect(Collectors.partitioningBy(cone -> Cone.staysInRow(cone.base())));
            guard = set.guard();
            cones = set.cones();
            along = new RowMoves(inRow.getOrDefault(true, List.of()), box, budget);
            across = inRow.getOrDefault(false, List.of()).stream()
                    .map(cone -> new CrossMoves(cone, box, found))
                    .toArray(CrossMoves[]::new);
        }
    }

    final Box box;
    private final Guard where;
    private final Shear shear;
    private final boolean stuckPlayerWins;
    private final Budget budget;
    private final FoundRows found = new FoundRows();
    private final Layer[] layers;

    /** The states of the current row that are known to be N. */
    private final long[] won;

    private final long[] scratch;

    /** The current state, as the box and as the guards read it. */
    private final int[] state;

    private final long[] guarded;
    private int row;
    private int word;

    /** In misère play, the game must have no {@code where}, and no shear. */
    Sieve(Box box, List<AmountSets.Guarded> sets, Guard where, Shear shear, Convention convention, Budget budget) {
        this.box = box;
        this.where = where;
        this.shear = shear;
        this.stuckPlayerWins = convention.stuckPlayerWins();
        this.budget = budget;
        this.layers = sets.stream().map(Layer::new).toArray(Layer[]::new);
        this.won = layers[0].own;
        this.scratch = new long[box.last == 0 ? 0 : won.length];
        this.state = new int[box.last + 1];
        this.guarded = new long[box.last + 1];
    }

    /** Whether a state of natural numbers has been sieved. */
    boolean knows(int[] asked) {
        return box.holds(asked) && isPast(box.rowOf(asked), asked[box.last]);
    }

    private boolean isPast(int askedRow, int place) {
        return askedRow < row || (askedRow == row && place >> 6 < word);
    }

    @Override
    public boolean isP(int[] asked) {
        return (found.word(box.rowOf(asked), asked[box.last] >> 6) >>> asked[box.last] & 1) != 0;
    }

    @Override
    public int nextP(int[] asked) {
        return found.next(box.rowOf(asked), asked[box.last]);
    }

    /** How many states are still to be sieved, up to one of the box. */
    double statesLeftTo(int[] asked) {
        return (box.rowOf(asked) - row) * (box.corner[box.last] + 1.0) + asked[box.last] - (double) Long.SIZE * word;
    }

    /** Sieves as far as a state of the box. If it is stopped, it cannot go on. */
    void sieveTo(int[] asked) {
        for (int lastRow = box.rowOf(asked); !isPast(lastRow, asked[box.last]); ) {
            if (word == 0) {
                startRow();
            } else {
                for (Layer layer : layers) {
                    layer.along.markSegment(word, layer.marks);
                }
            }
            int end = Math.min(box.width, word + RowMoves.SEGMENT);
            budget.tick(layers.length * (end - word));
            sieveWords(word, end);
            budget.countStates(Math.min(box.corner[box.last] + 1L, (long) Long.SIZE * end) - (long) Long.SIZE * word);
            word = end;
            if (word == box.width) {
                endRow();
            }
        }
    }

    private void startRow() {
        for (Layer layer : layers) {
            Arrays.fill(layer.own, 0);
        }
        shear.markGaps(state, won, box.width);
        for (Layer layer : layers) {
            layer.marks = !layer.guard.variesInRow() && layer.guard.test().test(guarded) ? won : layer.own;
            layer.along.startRow();
            for (CrossMoves moves : layer.across) {
                budget.tick(box.width >> 6);
                moves.mark(row, state, layer.marks, scratch);
            }
        }
    }

    private void endRow() {
        found.endRow();
        row++;
        word = 0;
        for (int i = box.last - 1; i >= 0; i--) {
            state[i] = state[i] == box.corner[i] ? 0 : state[i] + 1;
            guarded[i] = state[i];
            if (state[i] > 0) {
                break;
            }
        }
    }

    private void sieveWords(int from, int to) {
        for (int index = from; index < to; index++) {
            long lost = won[index] == -1L ? 0 : sieveWord(index);
            if (lost != 0) {
                found.add(index, lost);
                for (Layer layer : layers) {
                    layer.along.markFar(index, lost, layer.marks, to);
                }
            }
        }
    }

    private long sieveWord(int index) {
        long lost = 0;
        long ahead = index == box.width - 1 ? -1L >>> ~box.corner[box.last] : -1L;
        for (long open = ahead & ~won[index]; open != 0; open &= open - 1, open &= ~won[index]) {
            int place = (index << 6) + Long.numberOfTrailingZeros(open);
            if (isLost(place)) {
                lost |= 1L << place;
                for (Layer layer : layers) {
                    layer.along.markNear(place, layer.marks);
                }
            }
        }
        return lost;
    }

    /** Whether a state is P, given that it has none of the common marks. */
    private boolean isLost(int place) {
        guarded[box.last] = place;
        for (int i = 1; i < layers.length; i++) {
            Layer layer = layers[i];
            if ((layer.own[place >> 6] >>> place & 1) != 0 && layer.guard.test().test(guarded)) {
                return false;
            }
        }
        return stuckPlayerWins ? canMove() : where.test().test(guarded);
    }

    private boolean canMove() {
        for (Layer layer : layers) {
            if (layer.guard.test().test(guarded)) {
                for (Cone cone : layer.cones) {
                    if (canTake(cone.base())) {
                        return true;
                    }
                }
                budget.tick(layer.cones.size());
            }
        }
        return false;
    }

    private boolean canTake(int[] amount) {
        for (int i = 0; i <= box.last; i++) {
            if (amount[i] > guarded[i]) {
                return false;
            }
        }
        return true;
    }
}
