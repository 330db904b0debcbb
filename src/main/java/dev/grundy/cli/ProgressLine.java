package dev.grundy.cli;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Task;
import dev.grundy.render.Page;
import dev.grundy.report.Result;
import dev.grundy.session.Listener;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.English;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The line on standard error that says how long work is going. It is shown only on a terminal. */
public final class ProgressLine implements AutoCloseable {
    private static final long QUIET_NANOS = 1_000_000_000;
    private static final long REFRESH_MILLIS = 200;

    private final Streams.Sink sink;
    private final Budget budget;
    private final @Nullable Thread painter;
    private boolean working;
    private long quietSince;
    private long startNanos;
    private long startStates;
    private int shownWidth;
    private @Nullable Sighting firstSighting;

    /** How far a task had come at some time. */
    private record Sighting(Task task, double fraction, long nanos) {}

    public ProgressLine(Streams.Sink sink, Budget budget) {
        this.sink = sink;
        this.budget = budget;
        this.painter = sink.isTerminal() ? new Thread(this::paintUntilClosed, "progress") : null;
        if (painter != null) {
            painter.setDaemon(true);
            painter.start();
        }
    }

    /** Does work that may be long. */
    public <T> T during(Supplier<T> work) {
        return with(true, work);
    }

    /** Does something, in the midst of work, that needs the terminal. */
    public <T extends @Nullable Object> T aside(Supplier<T> action) {
        return with(false, action);
    }

    /** A listener that takes the line away before the other one prints. */
    public Listener around(Listener listener) {
        return new Listener() {
            @Override
            public void result(Result result) {
                print(() -> listener.result(result));
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                print(() -> listener.problem(diagnostic));
            }
        };
    }

    /** Prints with the line out of the way. */
    public synchronized void print(Runnable printing) {
        clear();
        printing.run();
        quietSince = System.nanoTime();
    }

    @Override
    public void close() {
        if (painter != null) {
            painter.interrupt();
        }
    }

    private <T extends @Nullable Object> T with(boolean isWork, Supplier<T> action) {
        boolean before = setWorking(isWork);
        try {
            return action.get();
        } finally {
            setWorking(before);
        }
    }

    private synchronized boolean setWorking(boolean now) {
        boolean before = working;
        clear();
        working = now;
        startNanos = System.nanoTime();
        quietSince = startNanos;
        startStates = budget.states();
        return before;
    }

    private void paintUntilClosed() {
        try {
            while (true) {
                Thread.sleep(REFRESH_MILLIS);
                paint(System.nanoTime());
            }
        } catch (InterruptedException | UncheckedIOException | OutOfMemoryError over) {
            // The work goes on without the line.
        }
    }

    /** Brings the line up to date, as of that time. */
    synchronized void paint(long nanos) {
        if (!working || !sink.isTerminal()) {
            return;
        }
        String left = timeLeft(nanos);
        if (nanos - quietSince < QUIET_NANOS) {
            return;
        }
        double seconds = (double) (nanos - startNanos) / 1e9;
        long states = budget.states() - startStates;
        String count = states == 0
                ? ""
                : ", " + English.count(states, "state") + ", " + English.grouped((long) ((double) states / seconds))
                        + "/s";
        String line = English.shorten(span(seconds) + count + left, sink.style().width() - 3);
        sink.write("\r" + sink.style().dim(Page.padRight(line, shownWidth)));
        shownWidth = Math.max(shownWidth, line.length());
    }

    private String timeLeft(long nanos) {
        Task task = budget.task();
        double done = task == null ? 1 : task.fraction();
        if (task == null || done >= 1) {
            return "";
        }
        if (firstSighting == null || !firstSighting.task().equals(task)) {
            firstSighting = new Sighting(task, done, nanos);
        }
        double pace = (done - firstSighting.fraction()) / ((double) (nanos - firstSighting.nanos()) / 1e9);
        return pace > 0 ? ", " + (int) (100 * done) + "%, " + span((1 - done) / pace) + " left" : "";
    }

    private static String span(double seconds) {
        if (seconds < 100) {
            return Math.max(1, Math.round(seconds)) + " s";
        }
        if (seconds < 100 * 60) {
            return Math.round(seconds / 60) + " min";
        }
        return seconds < 48 * 3600
                ? Math.round(seconds / 3600) + " h"
                : English.count(Math.round(seconds / 86400), "day");
    }

    /** Spaces work on any terminal. The last two cover the ^C that it may have echoed. */
    private void clear() {
        if (shownWidth > 0) {
            sink.write("\r" + " ".repeat(shownWidth + 2) + "\r");
            shownWidth = 0;
        }
    }
}
