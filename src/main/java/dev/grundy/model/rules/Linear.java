package dev.grundy.model.rules;

import org.jspecify.annotations.Nullable;

/** A term as {@code slope * variable + rest}, where the rest does not mention the variable. */
public record Linear(long slope, Term rest) {
    private static final long STEEPEST = 1 << 16;

    public static @Nullable Linear of(Term term, Term.Variable variable) {
        if (!term.mentions(variable)) {
            return new Linear(0, term);
        }
        if (!(term instanceof Term.Apply apply)) {
            return term.equals(variable) ? new Linear(1, Terms.ZERO) : null;
        }
        if (apply.op() != Op.ADD && apply.op() != Op.SUBTRACT && apply.op() != Op.MULTIPLY) {
            return null;
        }
        Linear a = of(apply.operands().get(0), variable);
        Linear b = of(apply.operands().get(1), variable);
        if (a == null || b == null) {
            return null;
        }
        Linear result = switch (apply.op()) {
            case ADD -> new Linear(a.slope + b.slope, Terms.add(a.rest, b.rest));
            case SUBTRACT -> new Linear(a.slope - b.slope, Terms.subtract(a.rest, b.rest));
            default -> a.slope == 0 ? b.times(a.rest) : b.slope == 0 ? a.times(b.rest) : null;
        };
        return result != null && Math.abs(result.slope) <= STEEPEST ? result : null;
    }

    private @Nullable Linear times(Term factor) {
        Long constant = factor.small();
        return constant == null ? null : new Linear(slope * constant, Terms.multiply(factor, rest));
    }
}
