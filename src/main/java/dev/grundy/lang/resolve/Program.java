package dev.grundy.lang.resolve;

import dev.grundy.source.Diagnostic;
import java.util.List;

/**
 * A script that is ready to run, unless it has errors.
 *
 * @param units its statements in order, with the declarations of the files and library games that it uses
 * @param scope the names after its last statement
 */
public record Program(List<Unit> units, Scope scope, List<Diagnostic> errors) {}
