package dev.grundy.cli.batch;

import dev.grundy.cli.Printer;
import dev.grundy.cli.Streams;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs each file in a scope of its own. In text, its results stand under its name, and a line for each ends the whole. */
public final class SeveralScripts {
    private final List<String> files;
    private final Streams streams;
    private final boolean json;

    public SeveralScripts(List<String> files, Streams streams, boolean json) {
        this.files = files;
        this.streams = streams;
        this.json = json;
    }

    public Status inWorkers(Settings settings, @Nullable Duration limitEach) {
        Batch.Work<Printer.Tally> work = (index, turn, workers) -> {
            String file = files.get(index);
            Printer printer = begin(index, turn.streams());
            byte[] bytes;
            try {
                bytes = settings.files().bytes(file);
            } catch (Problem problem) {
                return printer.fail(problem.diagnostic());
            }
            return workers.run(new Job.Script(new Job.Text(file, bytes), json), turn);
        };
        return end(Batch.run(files.size(), work, SeveralScripts::isLast, streams, settings, limitEach));
    }

    /** Runs them in this process, which alone has the terminal. */
    public Status here(BiFunction<String, Printer, Printer.Tally> script) {
        List<Printer.Tally> tallies = new ArrayList<>();
        for (int i = 0; i < files.size() && (i == 0 || !isLast(tallies.get(i - 1))); i++) {
            tallies.add(script.apply(files.get(i), begin(i, streams)));
        }
        return end(tallies);
    }

    private static boolean isLast(Printer.Tally tally) {
        return tally.status() == Status.INTERRUPTED;
    }

    private Printer begin(int index, Streams own) {
        Printer printer = new Printer(own, json, files.get(index));
        if (!json) {
            own.out().write((index > 0 ? "\n" : "") + printer.heading());
        }
        return printer;
    }

    private Status end(List<Printer.Tally> tallies) {
        if (!json) {
            streams.out().write("\n" + tallies.stream().map(Printer.Tally::line).collect(Collectors.joining()));
        }
        return tallies.stream().map(Printer.Tally::status).reduce(Status.OK, Status::and);
    }
}
