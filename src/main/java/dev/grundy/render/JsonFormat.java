package dev.grundy.render;

import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Listing;
import dev.grundy.report.Analysis;
import dev.grundy.report.Cell;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Drawing;
import dev.grundy.report.GraphTable;
import dev.grundy.report.Plot;
import dev.grundy.report.Proof;
import dev.grundy.report.RegionTable;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.report.ValueTable;
import dev.grundy.report.Verdict;
import dev.grundy.report.Working;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Reports and diagnostics as JSON, one object a line. The keys are documented in docs/json.md. */
public final class JsonFormat {
    private final JsonWriter json;

    private JsonFormat(JsonWriter json) {
        this.json = json;
    }

    public static String of(Result result) {
        return JsonWriter.object(json -> new JsonFormat(json).result(result));
    }

    /**
     * Writes a diagnostic.
     *
     * @param script the script that was being run, which may have used the file at fault
     */
    public static String of(Diagnostic diagnostic, String script) {
        return JsonWriter.object(json -> new JsonFormat(json).diagnostic(diagnostic, script));
    }

    private void diagnostic(Diagnostic diagnostic, String script) {
        Span span = diagnostic.span();
        json.key("kind").text("error");
        json.key("file").text(span == null ? script : span.source().name());
        json.key("line").number(span == null ? 0 : span.line());
        json.key("column").number(span == null ? 0 : span.column());
        json.key("script").text(script);
        json.key("cause").text(diagnostic.kind().name().toLowerCase(Locale.ROOT));
        json.key("message").text(diagnostic.message());
        json.key("notes").array(diagnostic.notes(), json::text);
        json.key("help").array(diagnostic.help(), json::text);
    }

    private void result(Result result) {
        Report report = result.report();
        Consumer<String> start = kind -> {
            json.key("kind").text(kind);
            json.key("file").text(result.statement().source().name());
            json.key("line").number(result.statement().line());
        };
        if (report instanceof Report.Shown shown) {
            start.accept("value");
            json.key("text").text(shown.text());
            json.key("type").text(Kind.of(shown.value()).noun());
            json.key("value").value(shown.value());
        } else if (report instanceof Report.Printed printed) {
            start.accept("print");
            json.key("text").text(printed.text());
        } else if (report instanceof Verdict verdict) {
            start.accept("check");
            verdict(verdict);
        } else if (report instanceof Proof proof) {
            start.accept("prove");
            proof(proof);
        } else if (report instanceof ClosedFormReport formula) {
            start.accept("formula");
            formula(formula);
        } else if (report instanceof Analysis analysis) {
            start.accept("sum");
            analysis(analysis);
        } else if (report instanceof Working working) {
            start.accept("explain");
            working(working);
        } else if (report instanceof Drawing drawing) {
            start.accept("draw");
            FigureJson.drawing(drawing, json);
        } else if (report instanceof Plot plot) {
            start.accept("plot");
            table(plot.table());
            FigureJson.period(plot.period(), json);
        } else if (report instanceof Report.Saved saved) {
            start.accept("saved");
            json.key("path").text(saved.path());
            json.key("format").text(saved.format());
            json.key("bytes").number(saved.bytes());
        } else {
            start.accept("table");
            table(report);
        }
    }

    private void proof(Proof proof) {
        json.key("verdict").text(proof.ruling().name().toLowerCase(Locale.ROOT));
        json.key("reason").text(proof.reason());
        cases(proof.checked());
        json.key("lemmas").objects(proof.lemmas(), this::formula);
    }

    private void formula(ClosedFormReport formula) {
        json.key("verdict").text(formula.standing().name().toLowerCase(Locale.ROOT));
        json.key("game").text(formula.game());
        json.key("formula").text(formula.formula());
        json.key("reason").text(formula.reason());
        json.key("proof").array(ProofText.lines(formula), json::text);
    }

    private void verdict(Verdict verdict) {
        json.key("verdict").text(verdict.passed() ? "passed" : "failed");
        cases(verdict);
    }

    private void cases(Verdict verdict) {
        json.key("claim").text(verdict.claim());
        json.key("cases").number(verdict.cases());
        json.key("counterexample")
                .nested(names -> verdict.counterexample()
                        .forEach(fact -> json.key(fact.text()).value(fact.value())));
        json.key("evidence").objects(verdict.evidence(), fact -> {
            json.key("expression").text(fact.text());
            json.key("value").value(fact.value());
        });
        json.key("notes").array(verdict.notes(), json::text);
    }

    private void analysis(Analysis analysis) {
        json.key("position").text(analysis.title());
        json.key("convention").text(analysis.position().convention().word());
        json.key("value").value(analysis.value());
        json.key("outcome").value(analysis.outcome());
        listing("parts", analysis.parts(), term -> {
            json.key("part").number(term.number());
            json.key("game").text(term.part().game().name());
            json.key("state").value(term.part().state());
            json.key("value").value(term.value());
            json.key("method").text(term.reason().isEmpty() ? "mex" : term.reason());
        });
        listing("winning_moves", analysis.winning(), choice -> choice(choice, analysis));
        Analysis.Choice quickest = analysis.quickest();
        if (quickest != null) {
            json.key("quickest").nested(fields -> choice(quickest, analysis));
        }
    }

    private void working(Working working) {
        Analysis analysis = working.analysis();
        analysis(analysis);
        if (working instanceof Working.ByOptions byOptions) {
            listing("options", byOptions.options(), option -> {
                choice(option.choice(), analysis);
                cell(new Cell(option.value(), option.outcome()));
            });
        } else {
            json.key("needs").objects(((Working.ByColumns) working).needs(), need -> {
                json.key("part").number(need.term().number());
                json.key("value").number(need.value());
                listing("moves", need.moves(), choice -> choice(choice, analysis));
            });
        }
    }

    private void choice(Analysis.Choice choice, Analysis analysis) {
        json.key("part").number(choice.number());
        json.key("action").value(choice.move().action());
        json.key("from").value(choice.from().state());
        json.key("to").value(choice.move().target().written());
        json.key("state").value(choice.after().entry().written());
        json.key("text").text(MoveText.of(choice, analysis.isSum(), Style.PLAIN));
    }

    private void table(Report report) {
        if (report instanceof RegionTable table) {
            json.key("of").text("region");
            json.key("title").text(table.title());
            json.key("axes").array(table.axes(), axis -> json.text(axis.name()));
            Iterable<Integer> allowed = () -> IntStream.range(0, table.cells().size())
                    .filter(i -> table.cells().get(i) != null)
                    .iterator();
            json.key("rows").objects(allowed, i -> {
                json.key("point").array(table.point(i), json::value);
                cell(Objects.requireNonNull(table.cells().get(i)));
            });
            json.key("notes").array(table.notes(), json::text);
        } else if (report instanceof GraphTable table) {
            json.key("of").text("digraph");
            json.key("title").text(table.title());
            json.key("rows").objects(table.rows(), row -> {
                json.key("state").value(row.state());
                cell(row.cell());
                json.key("options")
                        .array(
                                row.options(),
                                i -> json.value(table.rows().get(i).state()));
            });
        } else {
            ValueTable table = (ValueTable) report;
            json.key("of").text("expressions");
            json.key("columns").array(table.columns(), json::text);
            json.key("rows").array(table.rows(), row -> json.array(row, json::value));
        }
    }

    private void cell(Cell cell) {
        json.key("value").value(cell.value());
        json.key("outcome").value(cell.outcome());
    }

    private <T> void listing(String key, Listing<T> listing, Consumer<T> fields) {
        json.key(key).objects(listing.shown(), fields);
        json.key(key + "_total").number(listing.total());
    }
}
