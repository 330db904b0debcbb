package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.engine.Stopped;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Convention;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Solves the states of a board under one convention. A long search is joined by the other cores, which ask the same
 * question, share the memo, and put off what another is searching. Each fact is true, so the answer is the same.
 */
final class BoardSolver {
    private static final int HELPERS = 3;

    /** How many stretches of work a question does alone. Till then the JIT makes better use of another core. */
    private static final int ALONE = 1 << 7;

    /** Deeper pieces are mostly solved too soon to be worth telling the others. */
    private static final int SHARED_DEPTH = 6;

    private static final int BUSY_BITS = 12;

    final BitGame game;
    final PieceMemo memo;

    /** Null where a state is not split: the sum theorem fails in misère play. */
    final @Nullable Pieces pieces;

    final int sinkValue;
    private final Budget budget;
    private final PieceSearch search;

    /** The hashes of some pieces that are being searched. They are only hints, so a stale one does no harm. */
    private final int[] busy = new int[1 << BUSY_BITS];

    private @Nullable Question question;

    /** Ends a thread's search, when another has the answer. */
    private static final class Answered extends RuntimeException {
        private static final long serialVersionUID = 1;

        Answered() {
            super(null, null, false, false);
        }
    }

    private final class Question {
        final long[] state;
        final int asked;
        long searchedByOthers;
        int stretches;
        Machine.@Nullable Job helpers;
        volatile int answer = -1;
        volatile boolean isOver;

        Question(long[] state, int asked) {
            this.state = state;
            this.asked = asked;
        }

        void help() {
            try {
                if (!isOver) {
                    answer = new PieceSearch(BoardSolver.this, count -> {
                                addHelp(count);
                                if (isOver) {
                                    throw new Answered();
                                }
                            })
                            .value(state, asked);
                }
            } catch (Answered | GaveUp | Stopped | OutOfMemoryError | StackOverflowError left) {
                // Whatever matters, the asking thread meets too.
            }
        }

        private synchronized void addHelp(int count) {
            searchedByOthers += count;
        }

        private synchronized long takeHelp() {
            long count = searchedByOthers;
            searchedByOthers = 0;
            return count;
        }

        void advance(int count) {
            budget.countStates(count + takeHelp());
            budget.check();
            if (answer >= 0) {
                throw new Answered();
            }
            if (helpers == null && ++stretches > ALONE) {
                helpers = budget.machine().job(HELPERS, unused -> help());
                helpers.share();
            }
        }
    }

    BoardSolver(BitGame game, Convention convention, Budget budget) {
        this.game = game;
        this.memo = new PieceMemo(game.layout().words);
        this.pieces = convention.hasSumTheorem() ? game.pieces() : null;
        this.sinkValue = convention.sinkValue();
        this.budget = budget;
        this.search =
                new PieceSearch(this, count -> Objects.requireNonNull(question).advance(count));
    }

    /**
     * As {@link PieceSearch#value}.
     *
     * @throws GaveUp at a trap or a cycle
     */
    int value(long[] state, int asked) {
        Question asking = new Question(state, asked);
        question = asking;
        try {
            return search.value(state, asked);
        } catch (Answered elsewhere) {
            return asking.answer;
        } catch (StackOverflowError deep) {
            throw new GaveUp("play is long");
        } finally {
            asking.isOver = true;
            if (asking.helpers != null) {
                asking.helpers.finish();
            }
        }
    }

    void enter(long hash, int depth) {
        if (depth <= SHARED_DEPTH) {
            busy[slot(hash)] = (int) hash;
        }
    }

    void leave(long hash, int depth) {
        if (depth <= SHARED_DEPTH) {
            busy[slot(hash)] = 0;
        }
    }

    boolean isBusy(long hash, int depth) {
        return depth <= SHARED_DEPTH && busy[slot(hash)] == (int) hash;
    }

    private static int slot(long hash) {
        return (int) (hash >>> -BUSY_BITS);
    }
}
