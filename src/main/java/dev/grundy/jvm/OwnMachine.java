package dev.grundy.jvm;

/** A virtual machine that runs nothing else. A nearly full heap would be collected for minutes before it ran out. */
public final class OwnMachine extends JvmMachine {
    private static final double FULL = 0.85;

    private double collectAbove = FULL;

    @Override
    public boolean isFull() {
        if (shareInUse() <= collectAbove) {
            return false;
        }
        System.gc();
        double live = shareInUse();
        if (live <= FULL) {
            // Leave room for garbage, so that a nearly full memory is not collected at every look.
            collectAbove = Math.max(FULL, live + 0.1);
        }
        return live > FULL;
    }

    private double shareInUse() {
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }
}
