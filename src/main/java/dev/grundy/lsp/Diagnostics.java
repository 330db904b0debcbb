package dev.grundy.lsp;

import dev.grundy.editor.Draft;
import dev.grundy.editor.Place;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.source.Diagnostic;
import java.util.List;

/** Writes a text's mistakes. One that is in another file is shown at the name that leads to that file. */
final class Diagnostics {
    private static final int ERROR = 1;

    private Diagnostics() {}

    static void write(JsonWriter json, Document document, List<Draft.Mistake> mistakes, Documents documents) {
        Lines lines = document.lines();
        json.key("diagnostics").objects(mistakes, mistake -> {
            lines.range(json, mistake.here().start(), mistake.here().end());
            json.key("severity").number(ERROR);
            json.key("source").text("grundy");
            json.key("message").text(message(mistake));
            if (isElsewhere(mistake)) {
                json.key("relatedInformation").objects(List.of(mistake.place()), place -> {
                    json.key("location").nested(location -> documents.locate(location, place, document));
                    json.key("message").text(mistake.diagnostic().message());
                });
            }
        });
    }

    private static boolean isElsewhere(Draft.Mistake mistake) {
        return !mistake.place().equals(mistake.here());
    }

    private static String message(Draft.Mistake mistake) {
        Diagnostic diagnostic = mistake.diagnostic();
        StringBuilder text = new StringBuilder(isElsewhere(mistake) ? fileAndLine(mistake.place()) + ": " : "");
        text.append(diagnostic.message());
        if (!diagnostic.label().isEmpty()) {
            text.append('\n').append(diagnostic.label());
        }
        diagnostic.notes().forEach(note -> text.append("\nnote: ").append(note));
        diagnostic.help().forEach(help -> text.append("\nhelp: ").append(help));
        return text.toString();
    }

    private static String fileAndLine(Place place) {
        return place.source().lastName() + ":" + (new Lines(place.source().typed(), 0).lineOf(place.start()) + 1);
    }
}
