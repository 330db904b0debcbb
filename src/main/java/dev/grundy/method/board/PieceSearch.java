package dev.grundy.method.board;

import static dev.grundy.method.board.PieceMemo.MASKED;
import static dev.grundy.method.board.PieceMemo.has;

import dev.grundy.model.rules.GaveUp;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * One thread's search of a board. It asks less than a value where it can (Lemoine and Viennot, "Nimbers are
 * inevitable"): a piece does not have the value k once one option is found that has. An option is a sum, so it folds the
 * values of all its pieces but the largest into k, and asks the same of that one.
 *
 * <p>The launchers name this class, to keep the JIT from spending seconds on copying its methods into each other.
 */
final class PieceSearch {
    /** In place of a value that is asked about: find the value itself. */
    static final int VALUE = -1;

    /** A question about a larger value costs more than the value does. */
    private static final int LARGEST_ASKED = 7;

    /** Where the mex is known to be this large, nearly every option will be needed. */
    private static final int LARGE_MEX = 4;

    /** So few options are always worth having their moves counted. */
    private static final int FEW_OPTIONS = 3;

    /** How many options are looked up at a time. */
    private static final int BATCH = 12;

    /** A longer line of play is left to the plain search. */
    private static final int DEEPEST = 1 << 16;

    /** The same where there may be a cycle, which shows as a long line. */
    private static final int DEEPEST_UNSAFE = 2000;

    /** From this depth on, small options always go first, which keeps the lines short. */
    private static final int DEEP = 64;

    private final BoardSolver shared;
    private final MoveTable moves;
    private final boolean isSafe;
    private final OptionStack options;

    /** Is told now and then how many pieces have been searched, and throws to stop. */
    private final IntConsumer progress;

    /** For each option that is still open, its weight and then its place. */
    private long[] open = new long[1 << 6];

    private int openTop;
    private int depth;
    private int deepest;
    private int work;
    private int searched;
    private final int[] found;
    private final long[] state;
    private final long[] option;

    PieceSearch(BoardSolver shared, IntConsumer progress) {
        this.shared = shared;
        this.progress = progress;
        moves = shared.game.moves();
        isSafe = shared.game.isSafe();
        options = new OptionStack(shared.game, shared.pieces, shared.memo);
        found = new int[moves.size];
        state = new long[shared.game.layout().words];
        option = new long[state.length];
    }

    /** A state's value. If one value is asked about, any other may stand for a value that is not that one. */
    int value(long[] root, int asked) {
        options.top = 0;
        openTop = 0;
        depth = 0;
        int at = options.push(root);
        ask(at, asked);
        return options.unknown(at) == 0 ? options.sum(at) : asked + 1;
    }

    /** Learns an option's value, or else that it is not the one asked about. */
    private void ask(int at, int value) {
        for (int index = options.unknown(at) - 1; index >= 0; index--) {
            int wanted = value ^ options.sum(at);
            boolean asks = index == 0 && value != VALUE && wanted <= LARGEST_ASKED && isSafe;
            long fact = fact(at, index, asks ? wanted : VALUE);
            if (fact < 0) {
                options.fold(at, index, fact);
            }
        }
    }

    /** A fact about a piece of an option: its value, or that one of its own options has the value asked about. */
    private long fact(int at, int index, int asked) {
        long fact = options.fact(at, index);
        if (fact < 0 || has(fact, asked)) {
            return fact;
        }
        if (++depth > (isSafe ? DEEPEST : DEEPEST_UNSAFE)) {
            throw new GaveUp("play is long, or has a cycle");
        }
        int top = options.top;
        int first = openTop;
        long hash = options.hash(at, index);
        options.read(at, index, state);
        shared.enter(hash, depth);
        fact = search(fact, asked);
        shared.leave(hash, depth);
        options.top = top;
        openTop = first;
        depth--;
        options.remember(at, index, fact);
        return fact;
    }

    /** A fact about {@link #state}, given a mask of values that its options are known to have. */
    private long search(long known, int asked) {
        int count = moves.list(state, found);
        searched++;
        work += (count + 1) * state.length;
        if (work > 1 << 12) {
            progress.accept(searched);
            work = searched = 0;
        }
        if (count == 0) {
            return ~shared.sinkValue;
        }
        long seen = known;
        int first = openTop;
        for (int from = 0; from < count && !has(seen, asked); from += BATCH) {
            seen |= lookUp(from, Math.min(count, from + BATCH));
        }
        if (has(seen, asked)) {
            return seen;
        }
        int last = openTop;
        boolean wantsAll = !isSafe || Long.numberOfTrailingZeros(~seen) >= LARGE_MEX;
        if ((!wantsAll || depth >= DEEP) && last - first > 1) {
            sort(first, last);
        }
        if (asked != VALUE && !wantsAll) {
            seen |= look(first, last, asked, false);
            if (has(seen, asked)) {
                return seen;
            }
        }
        for (int value = 0; value < MASKED; value++) {
            if (!has(seen, value)) {
                seen |= look(first, last, value, wantsAll);
            }
            if (!has(seen, value)) {
                return ~value;
            }
        }
        return ~largeMex(first, last);
    }

    /** Makes some of the moves that were found. It gives a mask of the values that are known, and opens the rest. */
    private long lookUp(int from, int to) {
        if (openTop + BATCH > open.length) {
            open = Arrays.copyOf(open, 2 * open.length);
        }
        int first = openTop;
        for (int i = from; i < to; i++) {
            if (!isSafe && moves.isTrap(found[i])) {
                throw GaveUp.failed();
            }
            Words.copy(state, 0, option);
            moves.make(found[i], option);
            open[first + i - from] = options.push(option);
        }
        options.fetch((int) open[first]);
        long seen = 0;
        for (int i = first; i < first + to - from; i++) {
            int at = (int) open[i];
            options.settle(at);
            long mask = options.mask(at);
            seen |= mask;
            open[openTop] = at;
            openTop += mask == 0 ? 1 : 0;
        }
        return seen;
    }

    /** Puts the options first that are likely to be the least work: those with the fewest moves, or else cells. */
    private void sort(int first, int last) {
        deepest = Math.max(deepest, depth);
        boolean countsMoves = last - first <= FEW_OPTIONS || 2 * depth <= deepest;
        for (int i = first; i < last; i++) {
            int at = (int) open[i];
            if (options.unknown(at) > 0) {
                options.read(at, 0, option);
                open[i] = (long) (countsMoves ? moves.list(option, found) : Words.count(option)) << Integer.SIZE | at;
            }
        }
        Arrays.sort(open, first, last);
    }

    /** Looks through some open options for one of a value, and gives a mask of the values that it meets. */
    private long look(int first, int last, int value, boolean wantsAll) {
        long seen = 0;
        // Options that another thread is searching wait for a second pass (Weill's ABDADA).
        for (int pass = 0, waiting = 1; pass < 2 && waiting > 0; pass++) {
            waiting = 0;
            for (int i = first; i < last && !(isSafe && has(seen, value)); i++) {
                int at = (int) open[i];
                if (options.unknown(at) > 0 && options.isNewQuestion(at, value)) {
                    if (pass == 0 && (i > first || wantsAll) && shared.isBusy(options.hash(at, 0), depth + 1)) {
                        waiting++;
                        continue;
                    }
                    options.noteQuestion(at, value);
                    ask(at, wantsAll ? VALUE : value);
                }
                seen |= options.mask(at);
            }
        }
        return seen;
    }

    /** The mex of options among which are all the values that a mask can hold. */
    private int largeMex(int first, int last) {
        BitSet values = new BitSet();
        values.set(0, MASKED);
        for (int i = first; i < last; i++) {
            ask((int) open[i], VALUE);
            values.set(options.sum((int) open[i]));
        }
        return values.nextClearBit(0);
    }
}
