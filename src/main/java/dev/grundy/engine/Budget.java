package dev.grundy.engine;

import java.time.Duration;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What may stop a computation: an interrupt, a deadline, or a full memory. Every loop that can run long calls {@link
 * #tick}. Other threads may interrupt or revoke it, and look at its clock and its progress.
 */
public final class Budget {
    private static final int TICKS_BETWEEN_LOOKS = 1024;

    private static final ThreadLocal<Budget> OF_THREAD = ThreadLocal.withInitial(() -> new Budget(Machine.BARE));

    /** What a budget shares with its leases. */
    private static final class Account {
        volatile boolean interrupted;
        volatile @Nullable Duration timeLimit;
        volatile long startNanos;
        volatile @Nullable Duration leftAtPause;
        volatile @Nullable Task task;
        long states;
    }

    private final Machine machine;
    private final Account account;
    private volatile boolean revoked;
    private @Nullable Long giveUpAtNanos;
    private int ticksLeft;
    private long looksLeft = Long.MAX_VALUE;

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
        this(machine, new Account());
    }

    private Budget(Machine machine, Account account) {
        this.machine = machine;
        this.account = account;
    }

    public Machine machine() {
        return machine;
    }

    /** A budget with the same clock, interrupts and progress, which can be revoked on its own. */
    public Budget lease() {
        return new Budget(machine, account);
    }

    /** A budget for a chunk of a job, which has the same clock and interrupts, and leaves the memory to this one. */
    public Budget forOtherCore() {
        return new Budget(Machine.BARE, account);
    }

    /** Does the chunks of a job, on as many cores as are free. No chunk may throw, or use this budget. */
    public void share(int chunks, IntConsumer chunk) {
        Machine.Job job = machine.job(chunks, chunk);
        job.share();
        job.finish();
    }

    /** A budget for a part of the work, with a clock of its own. It ends after that time, or when this one would. */
    public Budget part(@Nullable Duration limit) {
        Budget part = new Budget(machine);
        Duration whole = timeLimit();
        Duration left = timeLeft();
        if (whole != null && left != null && (limit == null || left.compareTo(limit) < 0)) {
            part.limitTime(whole, left);
        } else if (limit != null) {
            part.limitTime(limit);
        }
        return part;
    }

    /** Stops its work for good, even if the clock starts again. */
    public void revoke() {
        revoked = true;
    }

    /** The time until the limit, which is negative once it has passed; null if there is none. */
    public @Nullable Duration timeLeft() {
        Duration limit = account.timeLimit;
        Duration atPause = account.leftAtPause;
        return limit == null || atPause != null ? atPause : limit.minusNanos(System.nanoTime() - account.startNanos);
    }

    public boolean isInterrupted() {
        return account.interrupted;
    }

    public boolean isOutOfTime() {
        Duration left = timeLeft();
        return left != null && left.isNegative();
    }

    /** The budget of this thread's work, for code that cannot be handed one, such as a comparator. */
    public static Budget current() {
        return OF_THREAD.get();
    }

    /** Tidies up after a stop. Even to compare two values ticks the current budget, which would stop it again. */
    public static void unstoppably(Runnable tidying) {
        Budget stopped = current();
        new Budget(Machine.BARE).governThread();
        try {
            tidying.run();
        } finally {
            stopped.governThread();
        }
    }

    /** Makes this the {@link #current} budget, until the thread ends. */
    public void governThread() {
        OF_THREAD.set(this);
    }

    /** Starts the clock. */
    public void limitTime(Duration limit) {
        limitTime(limit, limit);
    }

    /** Starts the clock with only some of the time left. */
    public void limitTime(Duration limit, Duration left) {
        account.startNanos = System.nanoTime() - limit.minus(left).toNanos();
        account.timeLimit = limit;
    }

    /** Forgets an interrupt, and gives new work the whole time again. */
    public void renew() {
        resume();
        account.startNanos = System.nanoTime();
    }

    /** Waits for something with the clock stopped. */
    public void pausedDuring(Runnable waiting) {
        long start = System.nanoTime();
        account.leftAtPause = timeLeft();
        try {
            waiting.run();
        } finally {
            long started = account.startNanos;
            account.startNanos = started + System.nanoTime() - start;
            account.leftAtPause = null;
        }
    }

    /** Does work that may be given up, and says whether it was finished in time. The budget's own limits still hold. */
    public boolean finishesWithin(Duration patience, Runnable work) {
        Long outer = giveUpAtNanos;
        long own = System.nanoTime() + machine.slowness() * patience.toNanos();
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
        account.interrupted = true;
    }

    /** Forgets an interrupt, so that new work can start. */
    public void resume() {
        account.interrupted = false;
    }

    /** Marks a small step of work. */
    public void tick() {
        if (--ticksLeft < 0 || account.interrupted) {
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
        if (account.interrupted || revoked) {
            throw new Stopped(Stopped.Reason.INTERRUPT);
        }
        if (isOutOfTime()) {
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

    /**
     * The result of work that can be done without, or null if it takes more than about so many ticks. The statement goes
     * on after the work is cut short, so any code that ticks must leave its state whole when it is unwound.
     */
    public <T> @Nullable T within(long ticks, Supplier<T> work) {
        long own = ticks / TICKS_BETWEEN_LOOKS;
        long spare = Math.max(0, looksLeft - own);
        boolean endsFirst = own < looksLeft;
        looksLeft -= spare;
        try {
            return work.get();
        } catch (Spent spent) {
            if (endsFirst) {
                return null;
            }
            throw spent;
        } finally {
            looksLeft += spare;
        }
    }

    /** Announces a loop of known length. Only the outermost is followed. */
    public Task begin(double steps) {
        return begin(new Task(steps, () -> 0));
    }

    /** Does work that is expected to visit so many states, as an announced loop. */
    public <T> @Nullable T following(double expectedStates, Supplier<@Nullable T> work) {
        long before = account.states;
        Task outer = account.task;
        begin(new Task(expectedStates, () -> account.states - before));
        try {
            return work.get();
        } finally {
            account.task = revoked ? account.task : outer;
        }
    }

    private Task begin(Task begun) {
        Task outer = account.task;
        if (outer == null || outer.fraction() >= 1) {
            account.task = begun;
        }
        return begun;
    }

    /** Forgets a loop that was left early. */
    public void endTask() {
        account.task = null;
    }

    public @Nullable Task task() {
        return account.task;
    }

    public void countStates(long count) {
        account.states += count;
    }

    /** How many states have been visited so far. Another thread may see an old count. */
    public long states() {
        return account.states;
    }

    public @Nullable Duration timeLimit() {
        return account.timeLimit;
    }
}
