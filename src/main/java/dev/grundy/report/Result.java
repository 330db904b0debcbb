package dev.grundy.report;

import dev.grundy.source.Span;

/** What a statement gave, with the statement. */
public record Result(Span statement, Report report) {}
