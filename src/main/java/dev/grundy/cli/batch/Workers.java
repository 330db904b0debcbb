package dev.grundy.cli.batch;

import dev.grundy.cli.Streams;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Stopped;
import dev.grundy.planner.Plan;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Stops;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Problem;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The worker processes of a call. One that has met a limit may still be busy, so it is killed and replaced. */
final class Workers implements AutoCloseable {
    private final Settings settings;
    private final Message.Terms terms;
    private final @Nullable Duration limitEach;
    private final Set<Worker> alive = ConcurrentHashMap.newKeySet();
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    Workers(Streams streams, Settings settings, @Nullable Duration limitEach) {
        this.settings = settings;
        this.terms = new Message.Terms(
                settings.plan().equals(Plan.PLAIN),
                settings.files().allowsFiles(),
                streams.out().style(),
                streams.err().style());
        this.limitEach = limitEach;
    }

    /** Has a job done, and passes on what it writes. Several threads may call this at once. */
    <R extends Serializable> R run(Job<R> job, Turn turn) {
        Worker worker = isOver() ? null : take();
        if (worker == null) {
            return job.fail(stop(settings.budget()), turn.streams());
        }
        Budget clock = settings.budget().part(limitEach);
        worker.clock = clock;
        worker.channel.send(new Message.Start(job, terms, clock.timeLimit(), clock.timeLeft()));
        R result = job.resultType().cast(follow(worker, clock, turn));
        worker.clock = null;
        if (result != null && job.status(result).compareTo(Status.ERROR) <= 0) {
            idle.add(worker);
            return result;
        }
        dismiss(worker);
        return result != null ? result : job.fail(stop(clock), turn.streams());
    }

    /** Kills the workers that should have stopped by now. */
    void watch() {
        Duration left = settings.budget().timeLeft();
        alive.stream()
                .filter(worker -> settings.budget().isInterrupted() || Worker.isStuck(left) || worker.isStuck())
                .forEach(Worker::kill);
    }

    @Override
    public void close() {
        closed = true;
        alive.forEach(Worker::kill);
    }

    private boolean isOver() {
        return closed || settings.budget().isInterrupted() || settings.budget().isOutOfTime();
    }

    /** Null if the call ends before one is ready. */
    private @Nullable Worker take() {
        Worker worker = idle.poll();
        if (worker != null) {
            return worker;
        }
        worker = new Worker();
        alive.add(worker);
        if (!closed && worker.channel.receive() == Message.Signal.READY) {
            return worker;
        }
        dismiss(worker);
        if (!isOver()) {
            throw Worker.cannotStart();
        }
        return null;
    }

    private void dismiss(Worker worker) {
        if (worker.kill()) {
            settings.budget().interrupt();
        }
        alive.remove(worker);
    }

    /** Null if the worker ends before the job does. */
    private @Nullable Serializable follow(Worker worker, Budget clock, Turn turn) {
        for (Message message = worker.channel.receive(); message != null; message = worker.channel.receive()) {
            if (message instanceof Message.Done done) {
                return done.result();
            } else if (message instanceof Message.Output output) {
                Streams.Sink sink =
                        output.isError() ? turn.streams().err() : turn.streams().out();
                // A slow reader of the output is not the worker's fault.
                clock.pausedDuring(() -> sink.write(new String(output.bytes(), StandardCharsets.UTF_8)));
            } else if (message == Message.Signal.TURN) {
                clock.pausedDuring(turn::await);
                worker.channel.send(message);
            } else {
                // The input may never come, and the worker's clock goes on.
                Thread reader = new Thread(() -> worker.channel.send(input()));
                reader.setDaemon(true);
                reader.start();
            }
        }
        return null;
    }

    private Message input() {
        try {
            return new Message.Input(settings.files().bytes("-"), "");
        } catch (Problem problem) {
            return new Message.Input(null, problem.diagnostic().message());
        }
    }

    /** Why a job has no result. */
    private Diagnostic stop(Budget clock) {
        Budget whole = settings.budget();
        if (whole.isInterrupted()) {
            return Stops.explain(Stopped.Reason.INTERRUPT, whole).diagnostic();
        } else if (clock.isOutOfTime() || whole.isOutOfTime()) {
            return Stops.explain(Stopped.Reason.TIME, clock.isOutOfTime() ? clock : whole)
                    .diagnostic();
        }
        return Problem.limit("the process that ran this has ended; the computer may have run out of memory")
                .help("`GRUNDY_JAVA_OPTS=-Xmx2g grundy ...` gives each process less")
                .diagnostic();
    }
}
