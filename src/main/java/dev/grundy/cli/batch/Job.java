package dev.grundy.cli.batch;

import dev.grundy.cli.Printer;
import dev.grundy.cli.Streams;
import dev.grundy.marking.Key;
import dev.grundy.marking.Marker;
import dev.grundy.report.Grade;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Source;
import java.io.Serializable;

/** What a worker does within one time limit. */
sealed interface Job<R extends Serializable> extends Serializable {
    R run(Streams streams, Settings settings);

    /** The same for a job whose worker has not lived to say how it ended. */
    R fail(Diagnostic cause, Streams streams);

    Class<R> resultType();

    Status status(R result);

    /** A script that the call names. The first process reads it, as it may be a pipe. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Text(String name, byte[] bytes) implements Serializable {
        Source source(FileAccess files) {
            return files.script(name, bytes);
        }
    }

    record Script(Text text, boolean json) implements Job<Printer.Tally> {
        @Override
        public Printer.Tally run(Streams streams, Settings settings) {
            Printer printer = new Printer(streams, json, text.name);
            return printer.finish(
                    printer.reporting(() -> new Session(settings).run(text.source(settings.files()), printer)));
        }

        @Override
        public Printer.Tally fail(Diagnostic cause, Streams streams) {
            return new Printer(streams, json, text.name).fail(cause);
        }

        @Override
        public Class<Printer.Tally> resultType() {
            return Printer.Tally.class;
        }

        @Override
        public Status status(Printer.Tally result) {
            return result.status();
        }
    }

    record Question(Text key, Text submission, int index, Feedback feedback) implements Job<Grade> {
        @Override
        public Grade run(Streams streams, Settings settings) {
            try {
                Source source = submission.source(settings.files());
                return new Marker(source, submission.name, feedback.label(), mark -> feedback.write(mark, streams))
                        .mark(new Key(key.source(settings.files())), index, settings);
            } catch (RuntimeException failure) {
                return fail(Printer.explain(failure), streams);
            }
        }

        @Override
        public Grade fail(Diagnostic cause, Streams streams) {
            return feedback.fail(cause, streams);
        }

        @Override
        public Class<Grade> resultType() {
            return Grade.class;
        }

        @Override
        public Status status(Grade result) {
            return Status.of(result);
        }
    }
}
