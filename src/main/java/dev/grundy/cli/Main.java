package dev.grundy.cli;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.OwnMachine;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The entry point. */
public final class Main {
    /** How long an interrupted script has to say where it was. */
    private static final int GRACE_MILLIS = 1000;

    private Main() {}

    public static void main(String[] arguments) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Budget budget = new Budget(new OwnMachine());
        CountDownLatch done = new CountDownLatch(1);
        // Ctrl-C starts the JVM's shutdown, which ends with status 130 once this returns.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            budget.interrupt();
            try {
                boolean unused = done.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
        int status = new CommandLine(Streams.ofProcess(), budget).run(List.of(arguments));
        done.countDown();
        System.exit(status);
    }
}
