package dev.grundy.backend.smt;

import java.util.List;

/** A node of a {@link Script}, which makes each only once. So equal expressions are one object. */
final class Expression {
    final int id;

    /** An operator, a name or a numeral; for a quantifier, the word and its variables. */
    final String head;

    final List<Expression> operands;
    final boolean isTruth;

    /** Whether it has a variable of a quantifier, or a quantifier. */
    final boolean isLocal;

    Expression(int id, String head, List<Expression> operands, boolean isTruth, boolean isLocal) {
        this.id = id;
        this.head = head;
        this.operands = operands;
        this.isTruth = isTruth;
        this.isLocal = isLocal;
    }

    boolean isQuantified() {
        return head.startsWith("forall ") || head.startsWith("exists ");
    }
}
