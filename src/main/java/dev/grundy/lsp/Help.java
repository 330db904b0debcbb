package dev.grundy.lsp;

import dev.grundy.editor.Topic;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.source.English;

/** What a word means, in Markdown. The user's text is only ever in a fenced block, so none of it is markup. */
final class Help {
    private static final int LONGEST_DECLARATION = 800;

    private Help() {}

    static void write(JsonWriter json, Topic topic) {
        json.nested(content -> {
            content.key("kind").text("markdown");
            content.key("value").text(markdown(topic));
        });
    }

    private static String markdown(Topic topic) {
        String usage = block(English.shorten(topic.usage(), LONGEST_DECLARATION));
        if (topic.declaration() != null) {
            // A declaration is its own description, but a vertex has only its name.
            return topic.usage().equals(topic.name()) && !topic.description().equals(topic.name())
                    ? usage + "\n\n" + prose(topic.description())
                    : usage;
        }
        return usage + "\n\n" + prose(topic.description()) + "\n\nFor example:\n\n" + block(topic.example());
    }

    private static String block(String code) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += "`";
        }
        return fence + "grundy\n" + code + "\n" + fence;
    }

    /** A description marks code with backticks, and has no other markup. */
    private static String prose(String description) {
        StringBuilder text = new StringBuilder();
        boolean isCode = false;
        for (int i = 0; i < description.length(); i++) {
            char c = description.charAt(i);
            isCode ^= c == '`';
            if (!isCode && "\\*_[]<>&#|~".indexOf(c) >= 0) {
                text.append('\\');
            }
            text.append(c);
        }
        return text.toString();
    }
}
