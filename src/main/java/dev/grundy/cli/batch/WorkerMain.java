package dev.grundy.cli.batch;

import dev.grundy.cli.Streams;
import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.jvm.OwnMachine;
import dev.grundy.jvm.files.Disk;
import dev.grundy.planner.Plan;
import dev.grundy.render.Style;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.source.FileAccess;
import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A worker process, and its side of one job. The job may run ahead of the files before it, so it waits for its turn,
 * with its clock stopped, before it prints much or touches a file that one of those may write.
 */
final class WorkerMain {
    /** How much the first process is asked to hold back. */
    private static final int MOST_LETTERS_AHEAD = 1 << 16;

    private final Channel channel;
    private final Message.Start start;
    private final Budget budget = new Budget(new OwnMachine());
    private final CompletableFuture<Message> turn = new CompletableFuture<>();
    private final CompletableFuture<Message.Input> input = new CompletableFuture<>();
    private long letters;

    private WorkerMain(Channel channel, Message.Start start) {
        this.channel = channel;
        this.start = start;
    }

    /** This thread only listens, so the worker ends with the first process, whatever the job is doing. */
    public static void main(String[] arguments) {
        Channel channel = new Channel(System.in, new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        // No job should pay for loading the interpreter.
        new Session().run("game G(n) { take 1, 2 }; check grundy(G at n) == n mod 3 for n in 0..3");
        channel.send(Message.Signal.READY);
        WorkerMain current = null;
        for (Message message = channel.receive(); message != null; message = channel.receive()) {
            if (message instanceof Message.Start start) {
                current = new WorkerMain(channel, start);
                Thread thread = new Thread(current::run);
                thread.setUncaughtExceptionHandler(
                        (failed, cause) -> Runtime.getRuntime().halt(1));
                thread.start();
            } else if (current != null && message instanceof Message.Input input) {
                current.input.complete(input);
            } else if (current != null) {
                current.turn.complete(message);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private void run() {
        Message.Terms terms = start.terms();
        Streams streams = new Streams(new Input(), sink(false, terms.out()), sink(true, terms.err()), false);
        // Under a key, no file is written.
        Disk disk = start.job() instanceof Job.Question ? new Disk() : new DiskInTurn();
        FileAccess files = new FileAccess(disk, terms.allowsFiles(), streams.in());
        Settings settings = new Settings(terms.plain() ? Plan.PLAIN : Plan.STANDARD, files, budget, new JvmPlatform());
        if (start.limit() != null && start.left() != null) {
            budget.limitTime(start.limit(), start.left());
        }
        channel.send(new Message.Done(start.job().run(streams, settings)));
    }

    private Streams.Sink sink(boolean isError, Style style) {
        return new Streams.Sink(
                new WriterOf(text -> {
                    letters += text.length();
                    if (letters > MOST_LETTERS_AHEAD) {
                        awaitTurn();
                    }
                    channel.send(new Message.Output(isError, text.getBytes(StandardCharsets.UTF_8)));
                }),
                style,
                false);
    }

    private void awaitTurn() {
        if (!turn.isDone()) {
            budget.pausedDuring(() -> {
                channel.send(Message.Signal.TURN);
                turn.join();
            });
        }
    }

    private final class DiskInTurn extends Disk {
        @Override
        public @Nullable InputStream open(String path) throws IOException {
            awaitTurn();
            return super.open(path);
        }

        @Override
        public OutputFile output(String path) {
            awaitTurn();
            return super.output(path);
        }
    }

    /** The first process's standard input, which is asked for when it is first read. */
    private final class Input extends InputStream {
        private @Nullable InputStream received;

        @Override
        public int read() throws IOException {
            return received().read();
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            return received().read(bytes, from, length);
        }

        private InputStream received() {
            if (received == null) {
                channel.send(Message.Signal.INPUT);
                Message.Input answer = input.join();
                if (answer.bytes() == null) {
                    throw Problem.error(answer.failure());
                }
                received = new ByteArrayInputStream(answer.bytes());
            }
            return received;
        }
    }
}
