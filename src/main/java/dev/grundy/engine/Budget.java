package dev.grundy.engine;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What may stop a computation: an interrupt, a deadline, or a full memory. Every loop that can run
 * long calls {@link #tick}. Only {@link #interrupt}, {@link #states} and {@link #task} are for other threads.
 */
public final class Budget {
    private static final int TICKS_BETWEEN_LOOKS = 1024;

    private static final ThreadLocal<Budget> OF_THREAD = ThreadLocal.withInitial(() -> new Budget(Machine.BARE));

    private final Machine machine;

    /** The budget that this is a share of, or itself. */
    private final Budget whole;

    private volatile boolean interrupted;
    private @Nullable Duration timeLimit;
    private long startNanos;
    private @Nullable Long giveUpAtNanos;
    private int ticksLeft;
    private long states;

    private long looksLeft = Long.MAX_VALUE;
    private volatile @Nullable Task task;

    /** Ends the work that {@link #within} was given. */
    private static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    public Budget() {
        this(Machine.standard());
    }

    public Budget(Machine machine) {
        this.machine = machine;
        this.whole = this;
    }

    private Budget(Budget whole) {
        this.machine = whole.machine;
        this.whole = whole;
    }

    public Machine machine() {
        return machine;
    }

    /** A budget for one share of the work. It ends after that time, or when this one does. */
    public Budget share(Duration limit) {
        Budget share = new Budget(whole);
        Duration left = timeLeft();
        boolean ownEndsFirst = left == null || limit.compareTo(left) < 0;
        share.timeLimit = ownEndsFirst ? limit : timeLimit;
        share.startNanos = ownEndsFirst ? System.nanoTime() : startNanos;
        return share;
    }

    /** The time until the limit, which is negative once it has passed; null if there is none. */
    public @Nullable Duration timeLeft() {
        return timeLimit == null ? null : timeLimit.minusNanos(System.nanoTime() - startNanos);
    }

    /** The budget of this thread's work, for code that cannot be handed one, such as a comparator. */
    public static Budget current() {
        return OF_THREAD.get();
    }

    /** Makes this the {@link #current} budget, until the thread ends. */
    public void governThread() {
        OF_THREAD.set(this);
    }

    /** Starts the clock. */
    public void limitTime(Duration limit) {
        timeLimit = limit;
        startNanos = System.nanoTime();
    }

    /** Does work that may be given up, and says whether it was finished in time. The budget's own limits still hold. */
    public boolean finishesWithin(Duration patience, Runnable work) {
        Long outer = giveUpAtNanos;
        long own = System.nanoTime() + patience.toNanos();
        giveUpAtNanos = outer != null && outer - own < 0 ? outer : own;
        try {
            work.run();
            return true;
        } catch (Stopped stopped) {
            if (stopped.reason() != Stopped.Reason.TIME) {
                throw stopped;
            }
        } finally {
            giveUpAtNanos = outer;
        }
        check();
        return false;
    }

    public void interrupt() {
        whole.interrupted = true;
    }

    /** Forgets an interrupt, so that new work can start. */
    public void resume() {
        whole.interrupted = false;
    }

    /** Marks a small step of work. */
    public void tick() {
        if (--ticksLeft < 0 || whole.interrupted) {
            check();
        }
    }

    /** Marks many small steps. */
    public void tick(int steps) {
        ticksLeft -= Math.min(steps, TICKS_BETWEEN_LOOKS);
        tick();
    }

    /** Marks a step of work that may have been large. */
    public void check() {
        ticksLeft = TICKS_BETWEEN_LOOKS;
        if (whole.interrupted) {
            throw new Stopped(Stopped.Reason.INTERRUPT);
        }
        if (timeLimit != null && System.nanoTime() - startNanos >= timeLimit.toNanos()) {
            throw new Stopped(Stopped.Reason.TIME);
        }
        if (--looksLeft < 0) {
            throw new Spent();
        }
        if (giveUpAtNanos != null && System.nanoTime() - giveUpAtNanos >= 0) {
            throw new Stopped(Stopped.Reason.TIME);
        }
        if (machine.isFull()) {
            throw new Stopped(Stopped.Reason.MEMORY);
        }
    }

    /** The result of work that can be done without, or null if it takes more than about so many ticks. Calls do not nest. */
    public <T> @Nullable T within(long ticks, Supplier<T> work) {
        looksLeft = ticks / TICKS_BETWEEN_LOOKS;
        try {
            return work.get();
        } catch (Spent spent) {
            return null;
        } finally {
            looksLeft = Long.MAX_VALUE;
        }
    }

    /** Announces a loop of known length. Only the outermost is followed. */
    public Task begin(double steps) {
        return begin(new Task(steps, () -> 0));
    }

    /** Does work that is expected to visit so many states, as an announced loop. */
    public <T> @Nullable T following(double expectedStates, Supplier<@Nullable T> work) {
        long before = states;
        Task outer = task;
        begin(new Task(expectedStates, () -> states - before));
        try {
            return work.get();
        } finally {
            task = outer;
        }
    }

    private Task begin(Task begun) {
        Task outer = task;
        if (outer == null || outer.fraction() >= 1) {
            task = begun;
        }
        return begun;
    }

    /** Forgets a loop that was left early. */
    public void endTask() {
        task = null;
    }

    public @Nullable Task task() {
        return task;
    }

    public void countStates(long count) {
        states += count;
    }

    /** How many states have been visited so far. Another thread may see an old count. */
    public long states() {
        return states;
    }

    public @Nullable Duration timeLimit() {
        return timeLimit;
    }
}
