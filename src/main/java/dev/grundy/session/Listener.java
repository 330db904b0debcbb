package dev.grundy.session;

import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;

/** Receives what a script gives, as it comes. It is called on the thread that runs the script. */
public interface Listener {
    /** A statement of the script is about to run. */
    default void started(Span statement) {}

    void result(Result result);

    void problem(Diagnostic diagnostic);
}
