package dev.grundy.session;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Value;
import dev.grundy.render.export.FileFormat;
import dev.grundy.report.Report;
import dev.grundy.run.command.Call;
import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.Objects;
import java.util.function.Supplier;

/** Runs a command that ends in {@code to "FILE"}. A mistake in the name is found before the work is done. */
final class Export {
    private Export() {}

    static <R extends Report> Report.Saved run(
            Call call, Settings settings, Supplier<R> work, FileFormat.Writers<R> writers) {
        Stmt.Command command = call.command();
        Expr destination = Objects.requireNonNull(command.destination());
        Value name = call.valueOf(destination);
        Span place = destination.span();
        String text = at(place, () -> fileName(name, call));
        FileFormat format = at(place, () -> FileFormat.of(text, command.verb().word(), writers));
        OutputFile file = at(place, () -> settings.files().output(text, place.source()));

        R report = work.get();
        FileFormat.Context context =
                settings.platform().fileContext(command.span(), call.questions().budget());
        byte[] bytes =
                at(place, () -> Objects.requireNonNull(writers.in(format)).write(report, context));
        call.questions().budget().check();
        return at(place, () -> {
            file.replace(bytes);
            return new Report.Saved(file.name(), format.extension(), bytes.length);
        });
    }

    private static String fileName(Value name, Call call) {
        String before = call.command().withoutDestination().text();
        if (name instanceof Num && before.matches("(?s).*[0-9]")) {
            throw Expect.wrong(name, "what follows `to`", "a string that names a file")
                    .help("a range is written `0..10`");
        }
        return Expect.text(name, "the name after `to`");
    }

    private static <T> T at(Span place, Supplier<T> step) {
        try {
            return step.get();
        } catch (Problem problem) {
            throw problem.at(place);
        }
    }
}
