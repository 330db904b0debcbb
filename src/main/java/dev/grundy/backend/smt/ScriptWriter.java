package dev.grundy.backend.smt;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes assertions. An expression that occurs twice gets a name, or the text could grow exponentially. */
final class ScriptWriter {
    private final StringBuilder text;
    private final Set<Expression> named = new HashSet<>();

    ScriptWriter(StringBuilder text) {
        this.text = text;
    }

    void assertEach(List<Expression> truths) {
        for (Expression shared : shared(truths, true)) {
            if (!shared.isLocal) {
                text.append("(define-fun t" + shared.id + " () " + (shared.isTruth ? "Bool " : "Int "));
                define(shared);
                text.append(")\n");
            }
        }
        for (Expression truth : truths) {
            text.append("(assert ");
            write(truth);
            text.append(")\n");
        }
    }

    private void define(Expression shared) {
        write(shared);
        named.add(shared);
    }

    private void write(Expression expression) {
        if (named.contains(expression)) {
            text.append('t').append(expression.id);
        } else if (expression.operands.isEmpty()) {
            text.append(expression.head);
        } else {
            text.append('(').append(expression.head);
            List<Expression> locals = expression.isQuantified() ? shared(expression.operands, false) : List.of();
            for (Expression local : locals) {
                text.append("\n  (let ((t" + local.id + " ");
                define(local);
                text.append("))");
            }
            for (Expression operand : expression.operands) {
                text.append(' ');
                write(operand);
            }
            text.append(")".repeat(locals.size() + 1));
            locals.forEach(named::remove);
        }
    }

    /** The expressions without a name that are met twice, each after its operands. */
    private List<Expression> shared(List<Expression> roots, boolean entersQuantifiers) {
        Set<Expression> met = new HashSet<>();
        Set<Expression> twice = new TreeSet<>(Comparator.comparingInt(expression -> expression.id));
        Deque<Expression> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Expression next = open.pop();
            if (next.operands.isEmpty() || named.contains(next)) {
                continue;
            }
            if (!met.add(next)) {
                twice.add(next);
            } else if (entersQuantifiers || !next.isQuantified()) {
                open.addAll(next.operands);
            }
        }
        return List.copyOf(twice);
    }
}
