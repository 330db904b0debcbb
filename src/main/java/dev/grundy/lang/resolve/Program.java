package dev.grundy.lang.resolve;

import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;
import java.util.List;
import java.util.Map;

/**
 * A script that is ready to run, unless it has errors.
 *
 * @param units its statements in order, with the declarations of the files and library games that it uses
 * @param scope the names after its last statement
 * @param broughtIn the names that each {@code use} statement brings in
 */
public record Program(List<Unit> units, Scope scope, Map<Span, List<Symbol>> broughtIn, List<Diagnostic> errors) {}
