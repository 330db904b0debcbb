package dev.grundy.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs ahead of a search, to see whether a game's states grow past the limit. The search would find that out only
 * when it held millions of them. A scout keeps no memo, and always takes the largest option, which is the quickest way
 * to a bound if there is one. It never gives a value, and if it finds nothing the search goes on.
 */
public final class Scout<S> {
    /** The options that are listed on the way. The rest of the line is leapt over. */
    private static final long MOST_OPTIONS = Search.LONGEST_GROWTH;

    private static final long OPTIONS_AFTER_LEAP = 1 << 16;

    /** The options that may be listed before the states are seen to grow. */
    private static final int FIRST_STRETCH = 1 << 12;

    private final Game<S> game;
    private final Budget budget;
    private long due;

    /**
     * Makes a scout for one game.
     *
     * @param due how many states a search holds when it is first worth sending
     */
    public Scout(Game<S> game, long due, Budget budget) {
        this.game = game;
        this.due = due;
        this.budget = budget;
    }

    /** Whether a search that holds so many states should call {@link #look}. It is seldom, so as to cost little. */
    public boolean isDue(long held) {
        return held >= due;
    }

    /**
     * Follows play from a state. One from the middle of the search's line is best: the last may lead to a dead end.
     *
     * @param before the line of play that leads to the state
     * @throws EndlessPlay if its states grow past the limit
     */
    public void look(S state, List<Component<?>> before) {
        long wasDue = due;
        // A rule may ask a question, whose search need not send a scout again.
        due = Long.MAX_VALUE;
        Walk walk = new Walk(state, MOST_OPTIONS);
        try {
            if (walk.grows() && (walk.isPastLimit() || growsBeyond(walk))) {
                List<Component<?>> path = new ArrayList<>(before);
                long moves = path.size() + walk.peak.moves;
                walk.first.forEach(each -> path.add(new Component<>(game, each)));
                throw new EndlessPlay(EndlessPlay.Reason.GROWTH, path, moves);
            }
            wasDue = 8 * Math.max(wasDue, walk.options);
        } finally {
            due = wasDue;
        }
    }

    /** Whether the states still grow where the line would be at the limit, if it went on as it has. */
    private boolean growsBeyond(Walk walk) {
        long stretch = Math.max(1, walk.later.moves - walk.earlier.moves);
        long times = 1 + (Search.LONGEST_GROWTH - walk.later.moves) / stretch;
        return game.holdsBeyond(
                walk.earlier.state, walk.later.state, times, far -> new Walk(far, OPTIONS_AFTER_LEAP).grows());
    }

    private record Step<S>(S state, long moves) {}

    /** Cuts short the options of a state, which may be far too many. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1;

        Enough() {
            super(null, null, false, false);
        }
    }

    /** One line of play. At a dead end it goes back to one of the last options that it passed by. */
    private final class Walk implements Options<S> {
        private static final int MOST_PASSED = 1 << 10;
        private static final int FIRST_KEPT = 8;

        private final S start;
        private final long mostOptions;
        private final List<S> first = new ArrayList<>();
        private final Deque<Step<S>> passed = new ArrayDeque<>();
        private Step<S> here;

        /** The largest state so far, and the dead ends since it. */
        private Step<S> peak;

        private int deadEnds;

        /** Where the line last went on after a dead end in this stretch. */
        private @Nullable Step<S> resumed;

        /** A state of each of the last two stretches, from which the line goes on. Each stretch doubles the options. */
        private Step<S> earlier;

        private Step<S> later;

        private @Nullable S largest;
        private long options;

        Walk(S start, long mostOptions) {
            this.start = start;
            this.mostOptions = mostOptions;
            this.here = new Step<>(start, 0);
            this.peak = here;
            this.earlier = here;
            this.later = here;
        }

        boolean isPastLimit() {
            return game.growth(start, peak.state) * peak.moves >= Search.LONGEST_GROWTH;
        }

        /** Whether the states grow all the way to the limit, or to the last option that may be listed. */
        boolean grows() {
            Step<S> lastPeak = peak;
            for (long stretchEnd = FIRST_STRETCH; deadEnds < MOST_PASSED && advance(); ) {
                if (game.growth(peak.state, here.state) > 0) {
                    peak = here;
                    deadEnds = 0;
                }
                if (options >= stretchEnd) {
                    earlier = later;
                    later = resumed != null ? resumed : peak;
                    if (peak.equals(lastPeak)) {
                        return false;
                    } else if (options >= mostOptions || isPastLimit()) {
                        return true;
                    }
                    lastPeak = peak;
                    resumed = null;
                    stretchEnd = 2 * Long.highestOneBit(options);
                }
            }
            return false;
        }

        private boolean advance() {
            if (here.moves < FIRST_KEPT) {
                first.subList((int) here.moves, first.size()).clear();
                first.add(here.state);
            }
            largest = null;
            try {
                game.options(here.state, this);
            } catch (Enough enough) {
                // The largest so far will do.
            }
            if (largest != null) {
                here = new Step<>(largest, here.moves + 1);
            } else if (passed.isEmpty()) {
                return false;
            } else {
                here = passed.removeLast();
                resumed = here;
                deadEnds++;
            }
            return true;
        }

        @Override
        public void to(S option) {
            budget.tick();
            S other = largest;
            if (other == null) {
                largest = option;
            } else {
                boolean isLarger = game.growth(other, option) > 0;
                largest = isLarger ? option : other;
                passed.addLast(new Step<>(isLarger ? other : option, here.moves + 1));
                if (passed.size() > MOST_PASSED) {
                    passed.removeFirst();
                }
            }
            if (++options > 2 * mostOptions) {
                throw new Enough();
            }
        }

        @Override
        @SuppressWarnings("unchecked") // A component of this game has its type of state.
        public void toSum(List<? extends Component<?>> sum) {
            budget.tick();
            for (Component<?> part : sum) {
                if (part.game() == game) {
                    to((S) part.state());
                }
            }
        }
    }
}
