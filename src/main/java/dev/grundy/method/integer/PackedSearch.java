package dev.grundy.method.integer;

import dev.grundy.backend.Goal;
import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Mex;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The plain solver's search, on compiled rules and packed states. It visits only what a question
 * reaches, and gives up on a cycle, so that the plain solver can report it.
 */
final class PackedSearch extends MoveLister.MoveSink {
    private static final int DEEPEST = 1 << 22;

    private static final int BATCH = 64;

    /** Leaving a state's rules early costs about as much as so many options. */
    private static final int WORTH_LEAVING = 256;

    private static final class Settled extends RuntimeException {
        private static final long serialVersionUID = 1;

        Settled() {
            super(null, null, false, false);
        }
    }

    private final Goal goal;
    private final MoveLister rules;
    private final Lookout lookout;
    private final Budget budget;
    private final long[] state = new long[IntegerRules.LONGEST_STATE];

    private final long[] own = new long[IntegerRules.LONGEST_STATE];

    private PackedMemo memo = new PackedMemo(1, 1);
    private PackedStack stack = new PackedStack(1);
    /** A roomier memo, if some state did not fit. */
    private @Nullable PackedMemo wider;

    /** The states that wait to be looked up together, and for each whether its option has more parts. */
    private long[] keys = new long[BATCH];

    private final boolean[] continued = new boolean[BATCH];
    private final int[] values = new int[BATCH];
    private int waiting;

    private Mex mex = new Mex();
    private long unknown;
    private long room;
    private int ignored;
    private int nimSum;
    private boolean hasSums;
    private int depth;
    private int longest;
    private long options;

    PackedSearch(MoveLister rules, Goal goal, Lookout lookout, Budget budget) {
        this.goal = goal;
        this.lookout = lookout;
        this.rules = rules;
        this.budget = budget;
    }

    /** The value of a legal state; -1 if it is not found before so many options have been visited in all. */
    int value(long[] root, double patience) {
        try {
            while (true) {
                System.arraycopy(root, 0, target, 0, root.length);
                startPass(1);
                option(root.length);
                int known = lookUp() > 0 ? values[0] : PackedMemo.UNKNOWN;
                if (known >= 0) {
                    return known;
                }
                while (!stack.isEmpty() && wider == null) {
                    if (options > patience) {
                        return -1;
                    }
                    step();
                }
                if (wider != null) {
                    abandon();
                    memo = wider;
                    stack = new PackedStack(memo.words);
                    keys = new long[BATCH * memo.words];
                    wider = null;
                } else if (known == PackedMemo.ILLEGAL) {
                    throw GaveUp.failed();
                }
            }
        } finally {
            abandon();
        }
    }

    /** The value of a legal state if it has been found; otherwise -1. */
    int known(long[] root) {
        boolean fits = root.length <= memo.longest && memo.pack(root, root.length, keys, 0) >>> memo.bits == 0;
        return fits ? Math.max(-1, memo.get(keys, 0)) : -1;
    }

    long options() {
        return options;
    }

    private void abandon() {
        while (!stack.isEmpty()) {
            close(stack.top(own), PackedMemo.UNKNOWN);
        }
    }

    private void close(int passes, int value) {
        stack.pop(value, goal.isOutcome() && value == 0);
        if (passes > 0) {
            depth--;
            memo.put(own, value);
        }
    }

    private void step() {
        budget.tick();
        int passes = stack.top(own);
        int known = passes == 0 ? memo.get(own, 0) : PackedMemo.UNKNOWN;
        if (known != PackedMemo.UNKNOWN || (passes == 0 && goal.isOutcome() && stack.isUnwanted())) {
            close(0, known);
            return;
        } else if (stack.values() != PackedStack.INCOMPLETE) {
            close(passes, result(stack.values()));
            return;
        }
        stack.startPass();
        int length = memo.unpack(own, state);
        if (passes == 0) {
            budget.countStates(1);
            if (++depth > DEEPEST) {
                throw GaveUp.failed();
            }
            if (!rules.admits(state, length)) {
                close(1, PackedMemo.ILLEGAL);
                return;
            }
            memo.put(own, PackedMemo.OPEN);
            if (lookout.isDue(stack.size())) {
                long[] middle = new long[IntegerRules.LONGEST_STATE];
                lookout.look(middle, memo.unpack(stack.middleOfLine(), middle));
            }
        }
        startPass(1L << Math.min(8 + 4 * passes, 40));
        list(length);
        if (isSettled()) {
            stack.endPass(PackedStack.SETTLED);
        } else if (unknown == 0) {
            close(1, goal.isOutcome() ? result(mex.smallValues()) : mex.result());
        } else {
            stack.endPass(unknown <= room && !hasSums ? mex.smallValues() : PackedStack.INCOMPLETE);
        }
    }

    private void list(int length) {
        try {
            rules.list(state, length, this);
            lookUp();
        } catch (Settled early) {
            waiting = 0;
        }
    }

    private boolean isSettled() {
        return goal.isOutcome() && (mex.smallValues() & 1) != 0;
    }

    /** What a state gets from all its options' numbers, which are given as bits. */
    private int result(long options) {
        return !goal.isOutcome()
                ? Long.numberOfTrailingZeros(~options)
                : options == 0 ? goal.atSink() : (int) options & 1;
    }

    private void startPass(long pushes) {
        mex = new Mex();
        waiting = 0;
        unknown = 0;
        ignored = 0;
        nimSum = 0;
        hasSums = false;
        room = pushes;
    }

    @Override
    public void option(int length) {
        add(length, false);
    }

    @Override
    public void part(int length) {
        hasSums = true;
        add(length, true);
    }

    @Override
    public void nothing() {
        mex.add(0);
    }

    private void add(int length, boolean isPart) {
        if (waiting == BATCH) {
            lookUp();
        }
        if (isSettled()) {
            if (++ignored > WORTH_LEAVING) {
                throw new Settled();
            }
            return;
        }
        long all = memo.pack(target, length, keys, waiting * memo.words);
        if (all >>> memo.bits != 0 || length > memo.longest) {
            misfit(length);
        } else {
            continued[waiting++] = isPart;
        }
    }

    /** Looks up the states that wait, and says how many there were. Those not known yet go on the stack. */
    private int lookUp() {
        int count = waiting;
        waiting = 0;
        options += count;
        budget.tick();
        memo.getAll(keys, count, values);
        for (int i = 0; i < count; i++) {
            int value = values[i];
            if (value >= 0) {
                nimSum ^= value;
                if (!continued[i]) {
                    mex.add(nimSum);
                    nimSum = 0;
                }
            } else if (value == PackedMemo.OPEN) {
                throw GaveUp.failed();
            } else if (value == PackedMemo.UNKNOWN && unknown++ < room) {
                stack.push(keys, i * memo.words);
            }
        }
        return count;
    }

    /** A state that cannot be packed: it is illegal, or the search must start again with a roomier memo. */
    private void misfit(int length) {
        budget.tick();
        for (int i = 0; i < length; i++) {
            if (target[i] < 0) {
                return;
            }
        }
        int bits = PackedMemo.bitsFor(Arrays.stream(target, 0, length).max().orElse(0));
        if (bits >= Long.SIZE) {
            throw GaveUp.failed();
        }
        if (wider == null) {
            longest = Math.max(longest, length);
            int roomy = Math.min(Long.SIZE - 1, Math.max(bits + 1, memo.bits + memo.bits / 2));
            wider = new PackedMemo(bits > memo.bits ? roomy : memo.bits, longest);
        }
        unknown++;
    }
}
