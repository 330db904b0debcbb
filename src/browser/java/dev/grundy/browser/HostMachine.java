package dev.grundy.browser;

import dev.grundy.browser.runtime.Memory;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.engine.Task;
import org.teavm.classlib.PlatformDetector;

/** A worker has one core and a shallow stack. No other thread can watch its budget, so it reports when it is looked at. */
final class HostMachine implements Machine {
    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

    private final Host host;
    private final Budget budget = new Budget(this);
    private long reported = System.nanoTime();

    HostMachine(Host host) {
        this.host = host;
    }

    Budget budget() {
        return budget;
    }

    @Override
    public long memory() {
        return Memory.ALLOWANCE;
    }

    @Override
    public String adviceOnMemory() {
        return "run the script with the `grundy` command, which has more room";
    }

    @Override
    public boolean hasDeepStack() {
        return false;
    }

    @Override
    public int slowness() {
        return PlatformDetector.isJavaScript() ? 20 : 6;
    }

    @Override
    public boolean isFull() {
        long now = System.nanoTime();
        if (now - reported > NANOS_BETWEEN_REPORTS) {
            reported = now;
            Task task = budget.task();
            host.progress((double) budget.states(), task == null ? -1 : task.fraction());
        }
        return false;
    }
}
