package dev.grundy.cli.batch;

import dev.grundy.cli.Printer;
import dev.grundy.cli.Streams;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.text.MarkText;
import dev.grundy.report.Grade;
import dev.grundy.report.Mark;
import dev.grundy.source.Diagnostic;
import java.io.Serializable;
import java.util.List;

/**
 * Writes one mark: always in JSON, and as text if it is not a pass.
 *
 * @param isFirst whether the submission's name has yet to be written
 */
record Feedback(String submission, String label, boolean json, boolean isFirst) implements Serializable {
    void write(Mark mark, Streams streams) {
        if (json) {
            streams.out().write(JsonFormat.of(mark));
        } else if (mark.grade() != Grade.PASSED) {
            String heading = isFirst ? new Printer(streams, false, submission).heading() : "";
            streams.out().write(heading + MarkText.of(mark, streams.out().style()) + "\n");
        }
    }

    Grade fail(Diagnostic cause, Streams streams) {
        Mark mark = Mark.of(submission, label, List.of(cause));
        // A question that was interrupted has no mark.
        if (cause.kind() != Diagnostic.Kind.INTERRUPT) {
            write(mark, streams);
        }
        return mark.grade();
    }
}
