package dev.grundy.session;

import java.util.List;

/**
 * All that a script gave.
 *
 * @param text its results and errors, as the command prints them
 * @param json the same as {@code --json} writes them, one object each
 */
public record Transcript(Status status, String text, List<String> json) {}
