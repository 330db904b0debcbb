package dev.grundy.session;

import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;

/** Receives what a script gives, as it comes. It is called on the thread that runs the script. */
public interface Listener {
    void result(Result result);

    void problem(Diagnostic diagnostic);
}
