package dev.grundy.backend.smt;

import dev.grundy.model.rules.GaveUp;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Products of two unknowns, as new unknowns of which Z3 knows only linear laws: how far apart multiples of one
 * factor are, and what a product is where its factor has one of a few values. The true products obey these laws, so
 * what is impossible here is impossible; but a solution may be spurious.
 */
final class Products {
    private static final int MOST = 48;
    private static final int MOST_ADDED = 6;

    /** Multiples whose counts differ by less than this are an exact number of factors apart. */
    private static final int NEAR = 3;

    record Product(Expression factor, Expression count, Expression value) {}

    private final Script smt;
    private final Set<BigInteger> exactFactors;
    private final List<Product> known;

    Products(Script smt, Set<BigInteger> exactFactors) {
        this(smt, exactFactors, List.of());
    }

    private Products(Script smt, Set<BigInteger> exactFactors, List<Product> known) {
        this.smt = smt;
        this.exactFactors = exactFactors;
        this.known = new ArrayList<>(known);
    }

    /** For the inside of a quantifier, whose products mean nothing outside it. */
    Products inner() {
        return new Products(smt, exactFactors, known);
    }

    /** The laws that tie a product to those that have been added before it. */
    List<Expression> add(Product product) {
        if (known.size() == MOST) {
            throw new GaveUp("it has too many products or quotients of variables");
        }
        List<Expression> laws = new ArrayList<>(List.of(apart(product.factor, product.count, product.value)));
        for (Product other : known) {
            Expression apart = apart(
                    product.factor, smt.subtract(product.count, other.count), smt.subtract(product.value, other.value));
            laws.add(
                    product.factor.equals(other.factor)
                            ? apart
                            : smt.implies(smt.equal(product.factor, other.factor), apart));
        }
        for (BigInteger exact : exactFactors) {
            Expression factor = smt.number(exact);
            laws.add(smt.implies(
                    smt.equal(product.factor, factor), smt.equal(product.value, smt.multiply(factor, product.count))));
        }
        List<Product> alike = known.stream()
                .filter(other -> other.factor.equals(product.factor))
                .toList();
        // These laws are many, so they wait until a first attempt has failed.
        for (int i = 0; i < alike.size() && alike.size() <= MOST_ADDED && !exactFactors.isEmpty(); i++) {
            for (Product other : alike.subList(0, i)) {
                laws.add(nearSum(product, other, alike.get(i)));
                laws.add(nearSum(other, alike.get(i), product));
                laws.add(nearSum(alike.get(i), product, other));
            }
        }
        known.add(product);
        return laws;
    }

    /** That a factor has one of the values for which its products are exact. */
    Expression isExact(Expression factor) {
        return smt.or(exactFactors.stream()
                .map(exact -> smt.equal(factor, smt.number(exact)))
                .toArray(Expression[]::new));
    }

    /** How far a multiple is from the sum of two others. */
    private Expression nearSum(Product sum, Product a, Product b) {
        return apart(sum.factor, smt.subtract(sum.count, a.count, b.count), smt.subtract(sum.value, a.value, b.value));
    }

    /** What follows, in linear terms, from gap = factor * steps. */
    private Expression apart(Expression factor, Expression steps, Expression gap) {
        List<Expression> laws = new ArrayList<>();
        for (int near = 1 - NEAR; near < NEAR; near++) {
            laws.add(smt.implies(
                    smt.equal(steps, smt.number(near)), smt.equal(gap, smt.multiply(smt.number(near), factor))));
        }
        for (int sign : new int[] {1, -1}) {
            Expression beyond =
                    smt.subtract(smt.multiply(smt.number(sign), gap), smt.multiply(smt.number(NEAR), factor));
            Expression isFar = smt.atLeast(smt.multiply(smt.number(sign), steps), smt.number(NEAR));
            laws.add(smt.implies(
                    smt.and(isFar, smt.atLeast(factor, smt.number(0))), smt.atLeast(beyond, smt.number(0))));
            laws.add(smt.implies(smt.and(isFar, smt.atMost(factor, smt.number(0))), smt.atMost(beyond, smt.number(0))));
        }
        return smt.and(laws.toArray(Expression[]::new));
    }
}
