package dev.grundy.lsp;

import dev.grundy.editor.Completions;
import dev.grundy.editor.Place;
import dev.grundy.editor.Topic;
import dev.grundy.render.json.JsonWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the result of each request about the names in one open text. */
final class Queries {
    /** The protocol's reason for a completion that a quote or a slash started. */
    private static final int BY_CHARACTER = 2;

    /** The protocol's numbers for an icon, among completions and among symbols. */
    private enum Icon {
        FUNCTION(3, 12),
        VALUE(6, 13),
        GAME(7, 5),
        KEYWORD(14, 13),
        FILE(17, 1),
        FOLDER(19, 1);

        final int completion;
        final int symbol;

        Icon(int completion, int symbol) {
            this.completion = completion;
            this.symbol = symbol;
        }
    }

    private final Documents documents;
    private final Document document;
    private final Json parameters;

    Queries(Documents documents, Json parameters) {
        this.documents = documents;
        this.document = documents.named(parameters.get("textDocument"));
        this.parameters = parameters;
    }

    void completion(JsonWriter json) {
        Lines lines = document.lines();
        int cursor = cursor();
        Completions completions = documents.draft(document).completionsAt(cursor);
        // A slash also divides, and nobody wants a list of words after that.
        Json trigger = parameters.get("context").get("triggerKind");
        boolean onlyFiles = trigger.isInteger() && trigger.integer() == BY_CHARACTER;
        List<Completions.Offer> offers = completions.offers().stream()
                .filter(offer -> !onlyFiles || offer.topic() == null)
                .toList();
        json.nested(list -> {
            list.key("isIncomplete").truth(false);
            list.key("items").objects(offers, offer -> {
                Topic topic = offer.topic();
                json.key("label").text(offer.text());
                Icon icon = topic != null ? iconOf(topic) : offer.text().endsWith("/") ? Icon.FOLDER : Icon.FILE;
                json.key("kind").number(icon.completion);
                if (topic != null) {
                    Help.write(json.key("documentation"), topic);
                }
                json.key("textEdit").nested(edit -> {
                    lines.range(edit, Math.min(completions.start(), cursor), cursor);
                    edit.key("newText").text(offer.text());
                });
            });
        });
    }

    void hover(JsonWriter json) {
        Topic topic = topic();
        if (topic == null) {
            json.nothing();
        } else {
            json.nested(hover -> Help.write(hover.key("contents"), topic));
        }
    }

    void definition(JsonWriter json) {
        Topic topic = topic();
        Place place = topic == null ? null : topic.declaration();
        if (place == null) {
            json.nothing();
        } else {
            json.nested(location -> documents.locate(location, place, document));
        }
    }

    void symbols(JsonWriter json) {
        Lines lines = document.lines();
        json.objects(documents.draft(document).declarations(), topic -> {
            Place place = Objects.requireNonNull(topic.declaration());
            json.key("name").text(topic.name());
            json.key("kind").number(iconOf(topic).symbol);
            json.key("location").nested(location -> {
                location.key("uri").text(document.uri());
                lines.range(location, place.start(), place.end());
            });
        });
    }

    private int cursor() {
        return document.lines().offset(parameters.get("position"));
    }

    private @Nullable Topic topic() {
        return documents.draft(document).helpAt(cursor());
    }

    private static Icon iconOf(Topic topic) {
        String usage = topic.usage();
        if (topic.declaration() != null && usage.startsWith("game ")) {
            return Icon.GAME;
        }
        if (usage.startsWith(topic.name() + "(") || usage.startsWith("let " + topic.name() + "(")) {
            return Icon.FUNCTION;
        }
        return topic.declaration() != null || usage.equals(topic.name()) ? Icon.VALUE : Icon.KEYWORD;
    }
}
