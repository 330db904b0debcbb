package dev.grundy.cli.batch;

import dev.grundy.cli.Printer;
import dev.grundy.cli.Streams;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Stopped;
import dev.grundy.marking.Key;
import dev.grundy.model.value.Str;
import dev.grundy.render.Labels;
import dev.grundy.render.export.Csv;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.text.MarkText;
import dev.grundy.report.Grade;
import dev.grundy.report.MarkSheet;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Stops;
import dev.grundy.source.English;
import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code --key}: marks each submission, question by question. */
public final class Marking {
    private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(10);

    private final Streams streams;
    private final Settings settings;
    private final boolean json;
    private final Duration limitEach;

    public Marking(Streams streams, Settings settings, boolean json, @Nullable Duration limitEach) {
        this.streams = streams;
        this.settings = settings;
        this.json = json;
        this.limitEach = Objects.requireNonNullElse(limitEach, DEFAULT_LIMIT);
    }

    /** A mistake in the key, or in the name for the marks, is found before any work is done. */
    public Status run(String keyFile, List<String> submissions, @Nullable String marksFile) {
        OutputFile marks = marksFile == null ? null : settings.files().store().output(marksFile);
        Job.Text text = new Job.Text(keyFile, settings.files().bytes(keyFile));
        Key key = new Key(text.source(settings.files()));
        Status rehearsal = key.rehearse(settings, limitEach, new Printer(streams, json, keyFile));
        if (rehearsal != Status.OK) {
            return rehearsal;
        }
        List<String> labels = key.labels();
        List<MarkSheet.Row> rows = new ArrayList<>(Batch.run(
                submissions.size(),
                (index, turn, workers) -> mark(text, labels, submissions.get(index), turn, workers),
                row -> row.grades().size() < labels.size(),
                streams,
                settings,
                limitEach));
        rows.removeIf(row -> row.grades().size() < labels.size());
        MarkSheet sheet = new MarkSheet(labels, rows);
        text(MarkText.of(sheet, streams.out().style()));
        if (rows.size() < submissions.size()) {
            throw cutShort(submissions.size() - rows.size(), marks);
        }
        if (marks != null) {
            marks.replace(Csv.ofRows(sheet.cells().stream()
                    .map(line -> line.stream().map(Str::new).toList())
                    .toList()));
            text("wrote " + Labels.visible(marks.name()) + "\n");
        }
        return rows.stream()
                .flatMap(row -> row.grades().stream())
                .map(Status::of)
                .reduce(Status.OK, Status::and);
    }

    /** A row lacks the questions that the end of the whole call has cut short, as that is not the student's doing. */
    private MarkSheet.Row mark(Job.Text key, List<String> labels, String file, Turn turn, Workers workers) {
        Job.Text submission = null;
        Problem unreadable = null;
        try {
            submission = new Job.Text(file, settings.files().bytes(file));
        } catch (Problem problem) {
            unreadable = problem;
        }
        List<Grade> grades = new ArrayList<>();
        for (String label : labels) {
            Feedback feedback = new Feedback(file, label, json, grades.stream().allMatch(Grade.PASSED::equals));
            Grade grade = submission == null
                    ? feedback.fail(Objects.requireNonNull(unreadable).diagnostic(), turn.streams())
                    : workers.run(new Job.Question(key, submission, grades.size(), feedback), turn);
            if (settings.budget().isInterrupted() || settings.budget().isOutOfTime()) {
                return new MarkSheet.Row(file, grades);
            }
            grades.add(grade);
        }
        MarkSheet.Row row = new MarkSheet.Row(file, grades);
        if (json) {
            turn.streams().out().write(JsonFormat.of(row));
        }
        return row;
    }

    private Problem cutShort(int unmarked, @Nullable OutputFile marks) {
        Budget budget = settings.budget();
        return Stops.explain(budget.isInterrupted() ? Stopped.Reason.INTERRUPT : Stopped.Reason.TIME, budget)
                .note("the marking ended with " + English.count(unmarked, "submission") + " to go"
                        + (marks == null ? "" : ", so `" + marks.name() + "` was not written"));
    }

    private void text(String text) {
        if (!json) {
            streams.out().write(text);
        }
    }
}
