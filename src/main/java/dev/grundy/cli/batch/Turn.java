package dev.grundy.cli.batch;

import dev.grundy.cli.ProgressLine;
import dev.grundy.cli.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One file's place in the output. What it writes is held back until the files before it are done. */
final class Turn {
    private final Streams streams;
    private final ProgressLine progress;
    private final List<Runnable> held = new ArrayList<>();
    private final CompletableFuture<Void> come = new CompletableFuture<>();

    Turn(Streams whole, ProgressLine progress) {
        this.progress = progress;
        this.streams = new Streams(whole.in(), holding(whole.out()), holding(whole.err()), false);
    }

    Streams streams() {
        return streams;
    }

    synchronized void begin() {
        held.forEach(progress::print);
        held.clear();
        come.complete(null);
    }

    /** Lets go of work that waits for a turn that will not come. */
    void cancel() {
        come.cancel(false);
    }

    void await() {
        come.join();
    }

    private Streams.Sink holding(Streams.Sink sink) {
        return new Streams.Sink(new WriterOf(text -> write(() -> sink.write(text))), sink.style(), false);
    }

    private synchronized void write(Runnable writing) {
        if (!come.isDone()) {
            held.add(writing);
        } else if (!come.isCancelled()) {
            progress.print(writing);
        }
    }
}
