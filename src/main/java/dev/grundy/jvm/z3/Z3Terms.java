package dev.grundy.jvm.z3;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.IntSort;
import com.microsoft.z3.Sort;
import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Linear terms as Z3's expressions. A quotient becomes a new variable with the inequalities that define it, so
 * nothing depends on how Z3 rounds.
 *
 * <p>A long table, and the xor of unbounded numbers, become functions of which Z3 knows only a little. What is
 * impossible for every such function is impossible for the true one; but a solution may be spurious.
 */
final class Z3Terms {

    private record Division(Expr<IntSort> dividend, BigInteger divisor) {}

    private final Context z3;
    private final Budget budget;

    /** Inside a quantifier, the translation of all that does not mention its variables. */
    private final @Nullable Z3Terms outside;

    private final Map<Term.Variable, Expr<IntSort>> variables = new LinkedHashMap<>();
    private final Map<Division, Expr<IntSort>> quotients = new LinkedHashMap<>();
    private final IdentityHashMap<Term, Expr<IntSort>> numbers = new IdentityHashMap<>();
    private final Map<List<Long>, String> tables = new HashMap<>();
    private final List<BoolExpr> definitions = new ArrayList<>();

    Z3Terms(Context z3, Budget budget) {
        this(z3, budget, null);
    }

    private Z3Terms(Context z3, Budget budget, @Nullable Z3Terms outside) {
        this.z3 = z3;
        this.budget = budget;
        this.outside = outside;
    }

    /** What must be asserted beside the expressions that have been made so far. */
    BoolExpr[] definitions() {
        return definitions.toArray(BoolExpr[]::new);
    }

    BoolExpr never(SmtSolver.Never never) {
        if (never.variables().isEmpty()) {
            return z3.mkNot(truth(never.condition()));
        }
        Z3Terms inside = new Z3Terms(z3, budget, this);
        never.variables().forEach(variable -> inside.variables.put(variable, fresh()));
        BoolExpr condition = inside.truth(never.condition());
        Expr<?>[] bound = Stream.concat(inside.variables.values().stream(), inside.quotients.values().stream())
                .toArray(Expr<?>[]::new);
        BoolExpr body = z3.mkNot(z3.mkAnd(condition, z3.mkAnd(inside.definitions())));
        return z3.mkForall(bound, body, 1, null, null, null, null);
    }

    BoolExpr truth(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return z3.mkNot(z3.mkEq(number(term), z3.mkInt(0)));
        }
        List<Term> operands = apply.operands();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (apply.op()) {
            case EQUAL -> z3.mkEq(number(a), number(b));
            case AT_MOST -> z3.mkLe(number(a), number(b));
            case NOT -> z3.mkNot(truth(a));
            case AND -> z3.mkAnd(truth(a), truth(b));
            case OR -> z3.mkOr(truth(a), truth(b));
            default -> z3.mkNot(z3.mkEq(number(term), z3.mkInt(0)));
        };
    }

    Expr<IntSort> number(Term term) {
        budget.tick();
        Expr<IntSort> number = numbers.get(term);
        if (number == null) {
            number = outside != null && variables.keySet().stream().noneMatch(term::mentions)
                    ? outside.number(term)
                    : translate(term);
            numbers.put(term, number);
        }
        return number;
    }

    private Expr<IntSort> translate(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant(constant.value());
        } else if (term instanceof Term.Variable variable) {
            return variables.computeIfAbsent(variable, unseen -> fresh());
        } else if (term instanceof Term.Lookup lookup) {
            return lookup(lookup.table(), number(lookup.index()));
        }
        List<Term> operands = term.children();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (((Term.Apply) term).op()) {
            case ADD -> z3.mkAdd(number(a), number(b));
            case SUBTRACT -> z3.mkSub(number(a), number(b));
            case MULTIPLY -> z3.mkMul(number(a), number(b));
            case FLOOR_DIVIDE, EXACT_DIVIDE -> quotient(number(a), ((Term.Constant) b).value());
            case MOD -> remainder(number(a), ((Term.Constant) b).value());
            case MIN -> min(number(a), number(b));
            case MAX -> max(number(a), number(b));
            case IF -> z3.mkITE(truth(a), number(operands.get(1)), number(b));
            case XOR -> nimSum(term);
            case EQUAL, AT_MOST, NOT, AND, OR -> z3.mkITE(truth(term), z3.mkInt(1), z3.mkInt(0));
            case POWER, BIT_AND, BIT_OR, GCD, ISQRT, POPCOUNT, BIT_LENGTH, IS_PRIME, LENGTH, ITEM ->
                throw new IllegalArgumentException("not linear: " + term);
        };
    }

    /** Rounds down. A division by 0 fails, and so may have any value. */
    private Expr<IntSort> quotient(Expr<IntSort> dividend, BigInteger divisor) {
        if (divisor.signum() < 0) {
            return quotient(z3.mkUnaryMinus(dividend), divisor.negate());
        } else if (divisor.compareTo(BigInteger.ONE) <= 0) {
            return dividend;
        }
        return quotients.computeIfAbsent(new Division(dividend, divisor), unseen -> {
            Expr<IntSort> quotient = fresh();
            Expr<IntSort> rest = z3.mkSub(dividend, z3.mkMul(constant(divisor), quotient));
            definitions.add(z3.mkAnd(z3.mkLe(z3.mkInt(0), rest), z3.mkLt(rest, constant(divisor))));
            return quotient;
        });
    }

    private Expr<IntSort> remainder(Expr<IntSort> dividend, BigInteger divisor) {
        return z3.mkSub(dividend, z3.mkMul(constant(divisor), quotient(dividend, divisor)));
    }

    private Expr<IntSort> lookup(List<Long> table, Expr<IntSort> index) {
        if (table.size() <= Presburger.LONGEST_TABLE) {
            return bisect(table, 0, index);
        }
        Expr<IntSort> item = unknown(tables.computeIfAbsent(table, unseen -> "table" + tables.size()), index, index);
        return max(z3.mkInt(Collections.min(table)), min(item, z3.mkInt(Collections.max(table))));
    }

    private Expr<IntSort> bisect(List<Long> items, int first, Expr<IntSort> index) {
        if (items.stream().allMatch(items.get(0)::equals)) {
            return z3.mkInt(items.get(0));
        }
        int half = items.size() / 2;
        return z3.mkITE(
                z3.mkLt(index, z3.mkInt(first + half)),
                bisect(items.subList(0, half), first, index),
                bisect(items.subList(half, items.size()), first + half, index));
    }

    /** Equal operands cancel. The bounded ones go bit by bit into one of the others, which loses nothing. */
    private Expr<IntSort> nimSum(Term term) {
        Map<Expr<IntSort>, Term> operands = new LinkedHashMap<>();
        gather(term, operands);
        List<Expr<IntSort>> unbounded = operands.keySet().stream()
                .filter(operand -> Presburger.bits(Objects.requireNonNull(operands.get(operand))) == null)
                .toList();
        Expr<IntSort> sum = unbounded.isEmpty() ? z3.mkInt(0) : unbounded.get(0);
        for (Map.Entry<Expr<IntSort>, Term> operand : operands.entrySet()) {
            Integer bits = Presburger.bits(operand.getValue());
            if (bits != null) {
                sum = sum.equals(z3.mkInt(0)) ? operand.getKey() : flipBits(sum, operand.getKey(), bits);
            }
        }
        for (int i = 1; i < unbounded.size(); i++) {
            sum = roughXor(min(sum, unbounded.get(i)), max(sum, unbounded.get(i)));
        }
        return sum;
    }

    private void gather(Term term, Map<Expr<IntSort>, Term> operands) {
        if (term instanceof Term.Apply apply && apply.op() == Op.XOR) {
            apply.operands().forEach(operand -> gather(operand, operands));
        } else if (operands.remove(number(term)) == null) {
            operands.put(number(term), term);
        }
    }

    private Expr<IntSort> flipBits(Expr<IntSort> number, Expr<IntSort> mask, int bits) {
        Expr<IntSort> result = number;
        for (int i = 0; i < bits; i++) {
            Expr<IntSort> change = z3.mkITE(hasBit(number, i), z3.mkInt(-(1 << i)), z3.mkInt(1 << i));
            result = z3.mkAdd(result, z3.mkITE(hasBit(mask, i), change, z3.mkInt(0)));
        }
        return result;
    }

    private BoolExpr hasBit(Expr<IntSort> number, int bit) {
        return z3.mkGe(remainder(number, BigInteger.TWO.shiftLeft(bit)), z3.mkInt(1 << bit));
    }

    /** Knows only that xor is symmetric, that 0 changes nothing, and that just equal numbers give 0. */
    private Expr<IntSort> roughXor(Expr<IntSort> smaller, Expr<IntSort> larger) {
        Expr<IntSort> positive = max(z3.mkInt(1), unknown("xor", smaller, larger));
        return z3.mkITE(
                z3.mkEq(smaller, larger), z3.mkInt(0), z3.mkITE(z3.mkEq(smaller, z3.mkInt(0)), larger, positive));
    }

    private Expr<IntSort> unknown(String function, Expr<IntSort> a, Expr<IntSort> b) {
        if (outside != null) {
            throw new GaveUp("the rules need a long table, or " + Presburger.UNBOUNDED_XOR);
        }
        IntSort integers = z3.getIntSort();
        return z3.mkFuncDecl(function, new Sort[] {integers, integers}, integers)
                .apply(a, b);
    }

    private Expr<IntSort> min(Expr<IntSort> a, Expr<IntSort> b) {
        return z3.mkITE(z3.mkLe(a, b), a, b);
    }

    private Expr<IntSort> max(Expr<IntSort> a, Expr<IntSort> b) {
        return z3.mkITE(z3.mkLe(a, b), b, a);
    }

    private Expr<IntSort> constant(BigInteger value) {
        return z3.mkInt(value.toString());
    }

    private Expr<IntSort> fresh() {
        return z3.mkFreshConst("x", z3.getIntSort());
    }
}
