package dev.grundy.lang.syntax;

import org.jspecify.annotations.Nullable;

/** An edge of a digraph; without {@code to}, a vertex that is only mentioned. */
public record Edge(Vertex from, @Nullable Vertex to) {
    /** A vertex: the digits of a natural number, or any other text. */
    public record Vertex(String text, boolean isNumber) {}
}
