package dev.grundy.model.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which terms the solver reads: those of Presburger arithmetic, with division and xor with a few bits. Of a product or
 * a quotient of different variables it knows some linear laws, which may not be enough.
 */
public final class Presburger {

    /** The solver is not told what a longer table holds. */
    public static final int LONGEST_TABLE = 4096;

    private static final int MOST_BITS = 10;

    private Presburger() {}

    public static boolean allows(Term term) {
        return allowsButForXor(term) && !hasUnboundedXor(term);
    }

    public static boolean allowsButForXor(Term term) {
        return term.subterms().allMatch(Presburger::allowsAtTop);
    }

    private static boolean hasUnboundedXor(Term term) {
        return term.subterms()
                .anyMatch(part -> part instanceof Term.Apply apply
                        && apply.op() == Op.XOR
                        && apply.operands().stream().allMatch(operand -> bits(operand) == null));
    }

    private static boolean allowsAtTop(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return !(term instanceof Term.Call) && term.bound() == null;
        }
        List<Term> operands = apply.operands();
        return switch (apply.op()) {
            case ADD, SUBTRACT, MIN, MAX, XOR, EQUAL, AT_MOST, NOT, AND, OR, IF, FLOOR_DIVIDE, EXACT_DIVIDE, MOD ->
                true;
            case MULTIPLY -> Terms.freeIn(operands.subList(0, 1)).stream().noneMatch(operands.get(1)::mentions);
            case POWER, LENGTH, ITEM, BIT_AND, BIT_OR, GCD, ISQRT, POPCOUNT, BIT_LENGTH, IS_PRIME -> false;
        };
    }

    /** How many bits a term has wherever it is a natural number, if its shape shows that they are few. */
    public static @Nullable Integer bits(Term term) {
        double largest = largest(term);
        return largest < 1 << MOST_BITS ? Integer.SIZE - Integer.numberOfLeadingZeros((int) largest) : null;
    }

    /** A natural number, or infinity, that the term does not exceed. */
    private static double largest(Term term) {
        if (term instanceof Term.Constant constant) {
            return Math.max(0, constant.value().doubleValue());
        } else if (term instanceof Term.Lookup lookup) {
            return (double) lookup.table().stream().mapToLong(Long::longValue).reduce(0, Math::max);
        } else if (term.equals(Terms.UNDEFINED)) {
            return 0;
        }
        if (!(term instanceof Term.Apply apply)) {
            return Double.POSITIVE_INFINITY;
        }
        List<Term> operands = apply.operands();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (apply.op()) {
            case MOD -> Math.max(0, largest(b) - 1);
            case MIN -> Math.min(largest(a), largest(b));
            case MAX -> Math.max(largest(a), largest(b));
            case IF -> Math.max(largest(operands.get(1)), largest(b));
            case ADD, XOR -> largest(a) + largest(b);
            case MULTIPLY -> isPositive(a) ? scaled(a, b) : isPositive(b) ? scaled(b, a) : Double.POSITIVE_INFINITY;
            case FLOOR_DIVIDE -> isPositive(b) ? largest(a) : Double.POSITIVE_INFINITY;
            default -> Double.POSITIVE_INFINITY;
        };
    }

    private static double scaled(Term positive, Term term) {
        return largest(positive) * largest(term);
    }

    private static boolean isPositive(Term term) {
        Long value = term.small();
        return value != null && value > 0;
    }

    public static boolean isLongLookup(Term term) {
        return term instanceof Term.Lookup lookup && lookup.table().size() > LONGEST_TABLE;
    }
}
