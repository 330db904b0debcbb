package dev.grundy.playground;

import dev.grundy.editor.Place;
import dev.grundy.render.DiagnosticText;
import dev.grundy.render.Style;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Judgement;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.Locale;
import java.util.function.Consumer;

/** Each thing that a run tells the page, as one JSON object. */
final class Outcomes {
    private Outcomes() {}

    static String started(Span statement) {
        return about("started", statement, json -> {});
    }

    static String game(int id, Span statement) {
        return about("game", statement, json -> json.key("id").number(id));
    }

    static String result(int id, Result result, View view) {
        return about("result", result.statement(), json -> {
            json.key("id").number(id);
            json.key("text").text(TextFormat.of(result, Style.PLAIN));
            if (result.report() instanceof Judgement judgement) {
                json.key("passed").truth(judgement.passed());
            }
            Blocks.sentence(json.key("title"), view.title());
            view.blocks().write(json.key("blocks"));
            json.key("formats").array(view.files().keySet(), format -> json.text(format.extension()));
            if (result.report() instanceof Report.Saved saved) {
                json.key("file").text(saved.path());
            }
        });
    }

    static String problem(Diagnostic problem, Source script) {
        return JsonWriter.object(json -> {
            json.key("type").text("problem");
            json.key("kind").text(problem.kind().name().toLowerCase(Locale.ROOT));
            json.key("message").text(problem.message());
            Span span = problem.span();
            if (span != null && span.source().equals(script)) {
                range(json.key("place"), span);
            } else if (span != null) {
                json.key("elsewhere").text(span.source().name() + ":" + span.line());
            }
            json.key("label").text(problem.label());
            json.key("notes").array(problem.notes(), json::text);
            json.key("help").array(problem.help(), json::text);
            json.key("text").text(DiagnosticText.of(problem, Style.PLAIN));
        });
    }

    private static String about(String type, Span statement, Consumer<JsonWriter> fields) {
        return JsonWriter.object(json -> {
            json.key("type").text(type);
            range(json.key("statement"), statement);
            fields.accept(json);
        });
    }

    private static void range(JsonWriter json, Span span) {
        Place place = Place.of(span);
        json.nested(range -> {
            range.key("from").number(place.start());
            range.key("to").number(place.end());
        });
    }
}
