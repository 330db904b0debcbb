package dev.grundy.session;

import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;
import org.jspecify.annotations.Nullable;

/** Passes a script's results on, until the script has been given up. */
final class ClosableListener implements Listener {
    private final Listener listener;
    private boolean closed;
    private @Nullable Diagnostic told;

    ClosableListener(Listener listener) {
        this.listener = listener;
    }

    /** Gives the script's first problem, if it has told of one. */
    synchronized @Nullable Diagnostic close() {
        closed = true;
        return told;
    }

    @Override
    public synchronized void started(Span statement) {
        if (!closed) {
            listener.started(statement);
        }
    }

    @Override
    public synchronized void result(Result result) {
        if (!closed) {
            listener.result(result);
        }
    }

    @Override
    public synchronized void problem(Diagnostic diagnostic) {
        if (!closed) {
            listener.problem(diagnostic);
            told = told == null ? diagnostic : told;
        }
    }
}
