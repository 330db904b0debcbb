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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Linear terms as Z3's expressions. A quotient becomes a new variable with the inequalities that define it, so
 * nothing depends on how Z3 rounds.
 *
 * <p>A long table, and the xor of unbounded numbers, become functions of which Z3 knows only a little. What is
 * impossible for every such function is impossible for the true one; but a solution may be spurious. The
 * same goes for {@link Products}, by which a quotient by a variable is defined.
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

    private final Map<List<Expr<IntSort>>, Products.Product> divisions = new HashMap<>();
    private final Map<List<Expr<IntSort>>, Expr<IntSort>> multiplications = new HashMap<>();

    /** The new variables, other than the terms' own. */
    private final List<Expr<IntSort>> auxiliaries = new ArrayList<>();

    /** The first factor of each product; null for one that a quantifier binds. */
    private final List<@Nullable Expr<IntSort>> factors;

    /** The products that have been made here, and whose laws are still to be stated. */
    private final List<Products.Product> made = new ArrayList<>();

    private final Products products;

    /**
     * Starts on a sentence.
     *
     * @param exactFactors where a product's first factor is one of these, the product is exact
     */
    Z3Terms(Context z3, Budget budget, Set<BigInteger> exactFactors) {
        this.z3 = z3;
        this.budget = budget;
        outside = null;
        factors = new ArrayList<>();
        products = new Products(z3, exactFactors);
    }

    private Z3Terms(Z3Terms outside) {
        z3 = outside.z3;
        budget = outside.budget;
        this.outside = outside;
        factors = outside.factors;
        products = outside.products;
    }

    /** The first factors of the products, unless a quantifier binds one: then no solution can be trusted. */
    @Nullable
    List<Expr<IntSort>> factors() {
        List<Expr<IntSort>> free =
                factors.stream().filter(Objects::nonNull).distinct().toList();
        return factors.contains(null) ? null : free;
    }

    BoolExpr isExact(Expr<IntSort> factor) {
        return products.isExact(factor);
    }

    /** What must be asserted beside the expressions that have been made so far. */
    BoolExpr[] definitions() {
        stateLaws(products);
        return definitions.toArray(BoolExpr[]::new);
    }

    BoolExpr never(SmtSolver.Never never) {
        if (never.variables().isEmpty()) {
            return z3.mkNot(truth(never.condition()));
        }
        Z3Terms inside = new Z3Terms(this);
        never.variables().forEach(variable -> inside.variables.put(variable, z3.mkFreshConst("k", z3.getIntSort())));
        BoolExpr fails = z3.mkNot(inside.truth(never.condition()));
        boolean isExact = inside.made.isEmpty();
        stateLaws(products);
        inside.stateLaws(products.inner());
        BoolExpr defined = inside.definitions.stream().reduce(z3.mkTrue(), (a, b) -> z3.mkAnd(a, b));
        List<Expr<IntSort>> bound = new ArrayList<>(inside.variables.values());
        if (isExact) {
            bound.addAll(inside.auxiliaries);
            return z3.mkForall(bound.toArray(Expr<?>[]::new), z3.mkImplies(defined, fails), 1, null, null, null, null);
        }
        // Laws allow false products too, so it must be enough that the condition fails for some that obey them.
        BoolExpr body = z3.mkExists(
                inside.auxiliaries.toArray(Expr<?>[]::new), z3.mkAnd(defined, fails), 1, null, null, null, null);
        return z3.mkForall(bound.toArray(Expr<?>[]::new), body, 1, null, null, null, null);
    }

    private void stateLaws(Products earlier) {
        made.forEach(product -> definitions.addAll(earlier.add(product)));
        made.clear();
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
            number = outside != null && isFree(term) ? outside.number(term) : translate(term);
            numbers.put(term, number);
        }
        return number;
    }

    private boolean isFree(Term term) {
        return outside == null || variables.keySet().stream().noneMatch(term::mentions);
    }

    private Expr<IntSort> translate(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant(constant.value());
        } else if (term instanceof Term.Variable variable) {
            return variables.computeIfAbsent(
                    variable,
                    unseen -> z3.mkIntConst(variable.index() < 0 ? "v" + -variable.index() : "x" + variable.index()));
        } else if (term instanceof Term.Lookup lookup) {
            return lookup(lookup.table(), number(lookup.index()));
        }
        List<Term> operands = term.children();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (((Term.Apply) term).op()) {
            case ADD -> z3.mkAdd(number(a), number(b));
            case SUBTRACT -> z3.mkSub(number(a), number(b));
            case MULTIPLY ->
                a instanceof Term.Constant || b instanceof Term.Constant
                        ? z3.mkMul(number(a), number(b))
                        : isFree(a) ? product(a, b) : product(b, a);
            case FLOOR_DIVIDE, EXACT_DIVIDE ->
                b instanceof Term.Constant divisor
                        ? quotient(number(a), divisor.value())
                        : division(a, b).count();
            case MOD ->
                b instanceof Term.Constant divisor
                        ? remainder(number(a), divisor.value())
                        : z3.mkSub(number(a), division(a, b).value());
            case MIN -> min(number(a), number(b));
            case MAX -> max(number(a), number(b));
            case IF -> z3.mkITE(truth(a), number(operands.get(1)), number(b));
            case XOR -> nimSum(term);
            case EQUAL, AT_MOST, NOT, AND, OR -> z3.mkITE(truth(term), z3.mkInt(1), z3.mkInt(0));
            case POWER, BIT_AND, BIT_OR, GCD, ISQRT, POPCOUNT, BIT_LENGTH, IS_PRIME, LENGTH, ITEM ->
                throw new IllegalArgumentException("not linear: " + term);
        };
    }

    private Expr<IntSort> product(Term a, Term b) {
        Expr<IntSort> x = number(a);
        Expr<IntSort> y = number(b);
        return multiplications.computeIfAbsent(List.of(x, y), unseen -> {
            Expr<IntSort> product = multiple(a, y).value();
            made.add(new Products.Product(y, x, product));
            return product;
        });
    }

    /** The multiple of the divisor that leaves a remainder of its sign. A division by 0 fails, and is given 0. */
    private Products.Product division(Term dividend, Term divisor) {
        Expr<IntSort> n = number(dividend);
        Expr<IntSort> d = number(divisor);
        return divisions.computeIfAbsent(List.of(n, d), unseen -> {
            Products.Product multiple = multiple(divisor, fresh());
            Expr<IntSort> rest = z3.mkSub(n, multiple.value());
            Expr<IntSort> zero = z3.mkInt(0);
            definitions.add(z3.mkImplies(z3.mkGt(d, zero), z3.mkAnd(z3.mkLe(zero, rest), z3.mkLt(rest, d))));
            definitions.add(z3.mkImplies(z3.mkLt(d, zero), z3.mkAnd(z3.mkGe(zero, rest), z3.mkGt(rest, d))));
            definitions.add(z3.mkImplies(z3.mkEq(d, zero), z3.mkEq(multiple.count(), zero)));
            return multiple;
        });
    }

    private Products.Product multiple(Term factor, Expr<IntSort> count) {
        Products.Product multiple = new Products.Product(number(factor), count, fresh());
        factors.add(isFree(factor) ? multiple.factor() : null);
        made.add(multiple);
        return multiple;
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
            throw new GaveUp("the rules need a long table, or the xor of numbers that have no bound");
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
        Expr<IntSort> auxiliary = z3.mkFreshConst("q", z3.getIntSort());
        auxiliaries.add(auxiliary);
        return auxiliary;
    }
}
