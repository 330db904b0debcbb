package dev.grundy.backend.smt;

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
 * Linear terms as expressions of SMT-LIB. A quotient becomes a new variable with the inequalities that define it, so
 * nothing depends on how Z3 rounds.
 *
 * <p>A long table, and the xor of unbounded numbers, become functions of which Z3 knows only a little. What is
 * impossible for every such function is impossible for the true one; but a solution may be spurious. The
 * same goes for {@link Products}, by which a quotient by a variable is defined.
 */
final class Translation {

    private record Division(Expression dividend, BigInteger divisor) {}

    private final Script smt;
    private final Budget budget;

    /** Inside a quantifier, the translation of all that does not mention its variables. */
    private final @Nullable Translation outside;

    private final Map<Term.Variable, Expression> variables = new LinkedHashMap<>();
    private final Map<Division, Expression> quotients = new LinkedHashMap<>();
    private final IdentityHashMap<Term, Expression> numbers = new IdentityHashMap<>();
    private final Map<List<Long>, String> tables = new HashMap<>();
    private final List<Expression> definitions = new ArrayList<>();

    private final Map<List<Expression>, Products.Product> divisions = new HashMap<>();
    private final Map<List<Expression>, Expression> multiplications = new HashMap<>();

    /** The new variables, other than the terms' own. */
    private final List<Expression> auxiliaries = new ArrayList<>();

    /** The first factor of each product; null for one that a quantifier binds. */
    private final List<@Nullable Expression> factors;

    /** The products that have been made here, and whose laws are still to be stated. */
    private final List<Products.Product> made = new ArrayList<>();

    private final Products products;

    /**
     * Starts on a sentence.
     *
     * @param exactFactors where a product's first factor is one of these, the product is exact
     */
    Translation(Script smt, Budget budget, Set<BigInteger> exactFactors) {
        this.smt = smt;
        this.budget = budget;
        outside = null;
        factors = new ArrayList<>();
        products = new Products(smt, exactFactors);
    }

    private Translation(Translation outside) {
        smt = outside.smt;
        budget = outside.budget;
        this.outside = outside;
        factors = outside.factors;
        products = outside.products;
    }

    /** The first factors of the products, unless a quantifier binds one: then no solution can be trusted. */
    @Nullable
    List<Expression> factors() {
        List<Expression> free =
                factors.stream().filter(Objects::nonNull).distinct().toList();
        return factors.contains(null) ? null : free;
    }

    Expression isExact(Expression factor) {
        return products.isExact(factor);
    }

    /** What must be asserted beside the expressions that have been made so far. */
    List<Expression> definitions() {
        stateLaws(products);
        return List.copyOf(definitions);
    }

    Expression never(SmtSolver.Never never) {
        if (never.variables().isEmpty()) {
            return smt.not(truth(never.condition()));
        }
        Translation inside = new Translation(this);
        never.variables().forEach(variable -> inside.variables.put(variable, smt.bound("k")));
        Expression fails = smt.not(inside.truth(never.condition()));
        boolean isExact = inside.made.isEmpty();
        stateLaws(products);
        inside.stateLaws(products.inner());
        Expression defined = smt.and(inside.definitions.toArray(Expression[]::new));
        List<Expression> bound = new ArrayList<>(inside.variables.values());
        if (isExact) {
            bound.addAll(inside.auxiliaries);
            return smt.quantified("forall", bound, smt.implies(defined, fails));
        }
        // Laws allow false products too, so it must be enough that the condition fails for some that obey them.
        return smt.quantified("forall", bound, smt.quantified("exists", inside.auxiliaries, smt.and(defined, fails)));
    }

    private void stateLaws(Products earlier) {
        made.forEach(product -> definitions.addAll(earlier.add(product)));
        made.clear();
    }

    Expression truth(Term term) {
        if (!(term instanceof Term.Apply apply)) {
            return smt.not(smt.equal(number(term), smt.number(0)));
        }
        List<Term> operands = apply.operands();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (apply.op()) {
            case EQUAL -> smt.equal(number(a), number(b));
            case AT_MOST -> smt.atMost(number(a), number(b));
            case NOT -> smt.not(truth(a));
            case AND -> smt.and(truth(a), truth(b));
            case OR -> smt.or(truth(a), truth(b));
            default -> smt.not(smt.equal(number(term), smt.number(0)));
        };
    }

    Expression number(Term term) {
        budget.tick();
        Expression number = numbers.get(term);
        if (number == null) {
            number = outside != null && isFree(term) ? outside.number(term) : translate(term);
            numbers.put(term, number);
        }
        return number;
    }

    private boolean isFree(Term term) {
        return outside == null || variables.keySet().stream().noneMatch(term::mentions);
    }

    private Expression translate(Term term) {
        if (term instanceof Term.Constant constant) {
            return smt.number(constant.value());
        } else if (term instanceof Term.Variable variable) {
            return variables.computeIfAbsent(
                    variable,
                    unseen -> smt.free(variable.index() < 0 ? "v" + -variable.index() : "x" + variable.index()));
        } else if (term instanceof Term.Lookup lookup) {
            return lookup(lookup.table(), number(lookup.index()));
        }
        List<Term> operands = term.children();
        Term a = operands.get(0);
        Term b = operands.get(operands.size() - 1);
        return switch (((Term.Apply) term).op()) {
            case ADD -> smt.add(number(a), number(b));
            case SUBTRACT -> smt.subtract(number(a), number(b));
            case MULTIPLY ->
                a instanceof Term.Constant || b instanceof Term.Constant
                        ? smt.multiply(number(a), number(b))
                        : isFree(a) ? product(a, b) : product(b, a);
            case FLOOR_DIVIDE, EXACT_DIVIDE ->
                b instanceof Term.Constant divisor
                        ? quotient(number(a), divisor.value())
                        : division(a, b).count();
            case MOD ->
                b instanceof Term.Constant divisor
                        ? remainder(number(a), divisor.value())
                        : smt.subtract(number(a), division(a, b).value());
            case MIN -> min(number(a), number(b));
            case MAX -> max(number(a), number(b));
            case IF -> smt.choose(truth(a), number(operands.get(1)), number(b));
            case XOR -> nimSum(term);
            case EQUAL, AT_MOST, NOT, AND, OR -> smt.choose(truth(term), smt.number(1), smt.number(0));
            case POWER, BIT_AND, BIT_OR, GCD, ISQRT, POPCOUNT, BIT_LENGTH, IS_PRIME, LENGTH, ITEM ->
                throw new IllegalArgumentException("not linear: " + term);
        };
    }

    private Expression product(Term a, Term b) {
        Expression x = number(a);
        Expression y = number(b);
        return multiplications.computeIfAbsent(List.of(x, y), unseen -> {
            Expression product = multiple(a, y).value();
            made.add(new Products.Product(y, x, product));
            return product;
        });
    }

    /** The multiple of the divisor that leaves a remainder of its sign. A division by 0 fails, and is given 0. */
    private Products.Product division(Term dividend, Term divisor) {
        Expression n = number(dividend);
        Expression d = number(divisor);
        return divisions.computeIfAbsent(List.of(n, d), unseen -> {
            Products.Product multiple = multiple(divisor, fresh());
            Expression rest = smt.subtract(n, multiple.value());
            Expression zero = smt.number(0);
            definitions.add(smt.implies(smt.greater(d, zero), smt.and(smt.atMost(zero, rest), smt.less(rest, d))));
            definitions.add(smt.implies(smt.less(d, zero), smt.and(smt.atLeast(zero, rest), smt.greater(rest, d))));
            definitions.add(smt.implies(smt.equal(d, zero), smt.equal(multiple.count(), zero)));
            return multiple;
        });
    }

    private Products.Product multiple(Term factor, Expression count) {
        Products.Product multiple = new Products.Product(number(factor), count, fresh());
        factors.add(isFree(factor) ? multiple.factor() : null);
        made.add(multiple);
        return multiple;
    }

    /** Rounds down. A division by 0 fails, and so may have any value. */
    private Expression quotient(Expression dividend, BigInteger divisor) {
        if (divisor.signum() < 0) {
            return quotient(smt.subtract(dividend), divisor.negate());
        } else if (divisor.compareTo(BigInteger.ONE) <= 0) {
            return dividend;
        }
        return quotients.computeIfAbsent(new Division(dividend, divisor), unseen -> {
            Expression quotient = fresh();
            Expression rest = smt.subtract(dividend, smt.multiply(smt.number(divisor), quotient));
            definitions.add(smt.and(smt.atMost(smt.number(0), rest), smt.less(rest, smt.number(divisor))));
            return quotient;
        });
    }

    private Expression remainder(Expression dividend, BigInteger divisor) {
        return smt.subtract(dividend, smt.multiply(smt.number(divisor), quotient(dividend, divisor)));
    }

    private Expression lookup(List<Long> table, Expression index) {
        if (table.size() <= Presburger.LONGEST_TABLE) {
            return bisect(table, 0, index);
        }
        Expression item = unknown(tables.computeIfAbsent(table, unseen -> "table" + tables.size()), index, index);
        return max(smt.number(Collections.min(table)), min(item, smt.number(Collections.max(table))));
    }

    private Expression bisect(List<Long> items, int first, Expression index) {
        if (items.stream().allMatch(items.get(0)::equals)) {
            return smt.number(items.get(0));
        }
        int half = items.size() / 2;
        return smt.choose(
                smt.less(index, smt.number(first + half)),
                bisect(items.subList(0, half), first, index),
                bisect(items.subList(half, items.size()), first + half, index));
    }

    /** Equal operands cancel. The bounded ones go bit by bit into one of the others, which loses nothing. */
    private Expression nimSum(Term term) {
        Map<Expression, Term> operands = new LinkedHashMap<>();
        gather(term, operands);
        List<Expression> unbounded = operands.keySet().stream()
                .filter(operand -> Presburger.bits(Objects.requireNonNull(operands.get(operand))) == null)
                .toList();
        Expression sum = unbounded.isEmpty() ? smt.number(0) : unbounded.get(0);
        for (Map.Entry<Expression, Term> operand : operands.entrySet()) {
            Integer bits = Presburger.bits(operand.getValue());
            if (bits != null) {
                sum = sum.equals(smt.number(0)) ? operand.getKey() : flipBits(sum, operand.getKey(), bits);
            }
        }
        for (int i = 1; i < unbounded.size(); i++) {
            sum = roughXor(min(sum, unbounded.get(i)), max(sum, unbounded.get(i)));
        }
        return sum;
    }

    private void gather(Term term, Map<Expression, Term> operands) {
        if (term instanceof Term.Apply apply && apply.op() == Op.XOR) {
            apply.operands().forEach(operand -> gather(operand, operands));
        } else if (operands.remove(number(term)) == null) {
            operands.put(number(term), term);
        }
    }

    private Expression flipBits(Expression number, Expression mask, int bits) {
        Expression result = number;
        for (int i = 0; i < bits; i++) {
            Expression change = smt.choose(hasBit(number, i), smt.number(-(1 << i)), smt.number(1 << i));
            result = smt.add(result, smt.choose(hasBit(mask, i), change, smt.number(0)));
        }
        return result;
    }

    private Expression hasBit(Expression number, int bit) {
        return smt.atLeast(remainder(number, BigInteger.TWO.shiftLeft(bit)), smt.number(1 << bit));
    }

    /** Knows only that xor is symmetric, that 0 changes nothing, and that just equal numbers give 0. */
    private Expression roughXor(Expression smaller, Expression larger) {
        Expression positive = max(smt.number(1), unknown("nimSum", smaller, larger));
        return smt.choose(
                smt.equal(smaller, larger),
                smt.number(0),
                smt.choose(smt.equal(smaller, smt.number(0)), larger, positive));
    }

    private Expression unknown(String function, Expression a, Expression b) {
        if (outside != null) {
            throw new GaveUp("the rules need a long table, or the xor of numbers that have no bound");
        }
        return smt.unknown(function, a, b);
    }

    private Expression min(Expression a, Expression b) {
        return smt.choose(smt.atMost(a, b), a, b);
    }

    private Expression max(Expression a, Expression b) {
        return smt.choose(smt.atMost(a, b), b, a);
    }

    private Expression fresh() {
        Expression auxiliary = outside == null ? smt.free("q" + auxiliaries.size()) : smt.bound("q");
        auxiliaries.add(auxiliary);
        return auxiliary;
    }
}
