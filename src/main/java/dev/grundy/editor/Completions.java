package dev.grundy.editor;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What may be put at a cursor.
 *
 * @param start the typed offset from which an offer replaces the text up to the cursor
 */
public record Completions(int start, List<Offer> offers) {
    /** A word, or the name of a file or a folder, which has no topic. */
    public record Offer(
            String text,
            String description,
            boolean spaceFollows,
            @Nullable Topic topic) {}

    /** The words that start with a prefix, in any case. */
    public static Completions words(int start, String prefix, Collection<Topic> topics) {
        return new Completions(
                start,
                topics.stream()
                        .filter(topic -> topic.name().regionMatches(true, 0, prefix, 0, prefix.length()))
                        .map(topic -> new Offer(
                                topic.name(), topic.description(), topic.usage().startsWith(topic.name() + " "), topic))
                        .toList());
    }

    /** The names in a folder that start with a prefix. A hidden file is offered once its dot is typed. */
    public static Completions files(int start, String prefix, List<String> names) {
        return new Completions(
                start,
                names.stream()
                        .filter(name -> name.startsWith(prefix) && !(name.startsWith(".") && prefix.isEmpty()))
                        .map(name -> new Offer(
                                name,
                                name.endsWith("/") ? "folder" : name.endsWith(".game") ? "script" : "file",
                                false,
                                null))
                        .toList());
    }
}
