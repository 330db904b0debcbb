package dev.grundy.cli.batch;

import dev.grundy.cli.ProgressLine;
import dev.grundy.cli.Streams;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Task;
import dev.grundy.jvm.threads.Waiting;
import dev.grundy.session.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works on several files at a time, and gives the output and the results that one at a time would. */
final class Batch {
    /** The work on one file. */
    interface Work<R> {
        R on(int index, Turn turn, Workers workers);
    }

    private Batch() {}

    /** The results in order, up to the first that ends the call. */
    static <R> List<R> run(
            int files,
            Work<R> work,
            Predicate<R> isLast,
            Streams streams,
            Settings settings,
            @Nullable Duration limitEach) {
        ExecutorService threads = Executors.newFixedThreadPool(Worker.mostAtOnce());
        Budget shown = new Budget(settings.budget().machine());
        List<Turn> turns = new ArrayList<>();
        try (Workers workers = new Workers(streams, settings, limitEach);
                ProgressLine progress = new ProgressLine(streams.err(), shown)) {
            List<CompletableFuture<R>> coming = new ArrayList<>();
            for (int i = 0; i < files; i++) {
                int index = i;
                Turn turn = new Turn(streams, progress);
                turns.add(turn);
                coming.add(CompletableFuture.supplyAsync(() -> work.on(index, turn, workers), threads));
            }
            Task task = shown.begin(files);
            return progress.during(() -> {
                List<R> results = new ArrayList<>();
                for (int i = 0; i < files && (i == 0 || !isLast.test(results.get(i - 1))); i++) {
                    turns.get(i).begin();
                    while (!Waiting.briefly(coming.get(i))) {
                        workers.watch();
                    }
                    results.add(Waiting.resultOf(coming.get(i)));
                    task.advance();
                }
                return results;
            });
        } finally {
            threads.shutdownNow();
            turns.forEach(Turn::cancel);
        }
    }
}
