package dev.grundy.lang.resolve;

import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A script that is ready to run, unless it has errors.
 *
 * @param units its statements in order, with the declarations of the files and library games that it uses
 * @param scope the names after its last statement
 * @param broughtIn the names that each {@code use} statement brings in
 * @param namedAt where each file that was read was first named, by the name of its source
 */
public record Program(
        List<Unit> units,
        Scope scope,
        Map<Span, List<Symbol>> broughtIn,
        Map<String, Span> namedAt,
        List<Diagnostic> errors) {
    /** Only these units, and the declarations that they need. The errors are those units' faults. */
    public Program only(Collection<Unit> wanted) {
        List<Unit> needed =
                units.stream().filter(Unit.withNeeds(wanted)::contains).toList();
        List<Diagnostic> faults = needed.stream()
                .map(Unit::fault)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return new Program(needed, scope, broughtIn, namedAt, faults);
    }
}
