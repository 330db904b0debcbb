package dev.grundy.method.board;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The options that one thread is looking at, each known by its place. An option is the nim-sum of its pieces whose
 * values are known, and the others, the largest first.
 */
final class OptionStack {
    private static final int RECENT_BITS = 14;
    private static final int MOST_RECENT_WORDS = 4;

    /** An option's head: that nim-sum, how many pieces follow, and the value that was last asked of it. */
    private static final int SUM = 0;

    private static final int PIECES = 1;
    private static final int ASKED = 2;
    private static final int HEAD = 3;

    private final PieceMemo memo;
    private final @Nullable Pieces pieces;
    private final Symmetries.Keys keys;
    private final int words;

    /** A piece is its key's hash, its key, and its bits. */
    private final int stride;

    /** The values of the pieces seen last, each before its piece. It spares the making of a key. */
    private final long[] recent;

    private final long[] rest;
    private final long[] piece;
    private final long[] key;
    private long[] stack = new long[1 << 8];

    /** The place of the next option. Lowering it drops options. */
    int top;

    /** Only keeps the compiler from dropping the reads of {@link #fetch}. */
    long fetched;

    OptionStack(BitGame game, @Nullable Pieces pieces, PieceMemo memo) {
        this.memo = memo;
        this.pieces = pieces;
        keys = game.symmetries().new Keys();
        words = game.layout().words;
        stride = 1 + 2 * words;
        recent = new long[pieces == null || words > MOST_RECENT_WORDS ? 0 : (words + 1) << RECENT_BITS];
        rest = new long[words];
        piece = new long[words];
        key = new long[words];
    }

    /** Adds a state, and gives its place. */
    int push(long[] state) {
        int at = top;
        room(HEAD);
        top += HEAD;
        stack[at + SUM] = 0;
        stack[at + PIECES] = 0;
        stack[at + ASKED] = -1;
        if (pieces == null) {
            add(at, state, top);
            return at;
        }
        pieces.start(state, rest);
        for (int largest = 0; pieces.take(state, rest, piece); ) {
            int slot = recentSlot(piece);
            if (slot >= 0 && recent[slot] != 0 && Words.isAt(piece, recent, slot + 1)) {
                stack[at + SUM] ^= ~recent[slot];
            } else {
                int size = Words.count(piece);
                add(at, piece, size > largest ? at + HEAD : top);
                largest = Math.max(largest, size);
            }
        }
        return at;
    }

    /** Puts a piece in a place of the last option, and what was there at its end. */
    private void add(int at, long[] part, int place) {
        room(stride);
        if (place != top) {
            System.arraycopy(stack, place, stack, top, stride);
        }
        keys.find(part, key);
        stack[place] = Words.hash(key);
        Words.store(key, stack, place + 1);
        Words.store(part, stack, place + 1 + words);
        stack[at + PIECES]++;
        top += stride;
    }

    /** Has the memo's entries for the newest options fetched together, as each on its own would be a long wait. */
    void fetch(int from) {
        long read = 0;
        for (int at = from; at < top; at += HEAD + stride * unknown(at)) {
            read += unknown(at) > 0 ? memo.touch(stack[at + HEAD]) : 0;
        }
        fetched = read;
    }

    /** Folds in the pieces whose values are in the memo. */
    void settle(int at) {
        for (int index = unknown(at) - 1; index >= 0; index--) {
            long fact = fact(at, index);
            if (fact < 0) {
                fold(at, index, fact);
            }
        }
    }

    /** Replaces a piece by the value that a fact gives it. */
    void fold(int at, int index, long fact) {
        int place = place(at, index);
        if (recent.length > 0) {
            Words.copy(stack, place + 1 + words, piece);
            int slot = recentSlot(piece);
            recent[slot] = fact;
            Words.store(piece, recent, slot + 1);
        }
        stack[at + SUM] ^= ~fact;
        int last = (int) --stack[at + PIECES];
        if (index != last) {
            System.arraycopy(stack, place(at, last), stack, place, stride);
        }
    }

    /** How many pieces of an option have no value yet. */
    int unknown(int at) {
        return (int) stack[at + PIECES];
    }

    int sum(int at) {
        return (int) stack[at + SUM];
    }

    /** An option's value as a mask; 0 if it is not known, or too large. */
    long mask(int at) {
        return unknown(at) == 0 && sum(at) < PieceMemo.MASKED ? 1L << sum(at) : 0;
    }

    /** Whether this is another value than was last asked of an option. */
    boolean isNewQuestion(int at, int value) {
        return stack[at + ASKED] != value;
    }

    void noteQuestion(int at, int value) {
        stack[at + ASKED] = value;
    }

    long hash(int at, int index) {
        return stack[place(at, index)];
    }

    void read(int at, int index, long[] state) {
        Words.copy(stack, place(at, index) + 1 + words, state);
    }

    long fact(int at, int index) {
        Words.copy(stack, place(at, index) + 1, key);
        return memo.get(key, hash(at, index));
    }

    void remember(int at, int index, long fact) {
        Words.copy(stack, place(at, index) + 1, key);
        memo.add(key, hash(at, index), fact);
    }

    private int place(int at, int index) {
        return at + HEAD + index * stride;
    }

    private int recentSlot(long[] part) {
        return recent.length == 0 ? -1 : (int) (Words.hash(part) >>> -RECENT_BITS) * (words + 1);
    }

    private void room(int more) {
        if (top + more > stack.length) {
            stack = Arrays.copyOf(stack, 2 * (top + more));
        }
    }
}
