package dev.grundy.session;

import dev.grundy.report.Result;
import dev.grundy.source.Diagnostic;

/** Passes a script's results on, until the script has been given up. */
final class ClosableListener implements Listener {
    private final Listener listener;
    private boolean closed;

    ClosableListener(Listener listener) {
        this.listener = listener;
    }

    synchronized void close() {
        closed = true;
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
        }
    }
}
