package dev.grundy.jvm.z3;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.IntSort;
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

    record Product(Expr<IntSort> factor, Expr<IntSort> count, Expr<IntSort> value) {}

    private final Context z3;
    private final Set<BigInteger> exactFactors;
    private final List<Product> known;

    Products(Context z3, Set<BigInteger> exactFactors) {
        this(z3, exactFactors, List.of());
    }

    private Products(Context z3, Set<BigInteger> exactFactors, List<Product> known) {
        this.z3 = z3;
        this.exactFactors = exactFactors;
        this.known = new ArrayList<>(known);
    }

    /** For the inside of a quantifier, whose products mean nothing outside it. */
    Products inner() {
        return new Products(z3, exactFactors, known);
    }

    /** The laws that tie a product to those that have been added before it. */
    List<BoolExpr> add(Product product) {
        if (known.size() == MOST) {
            throw new GaveUp("it has too many products or quotients of variables");
        }
        List<BoolExpr> laws = new ArrayList<>(List.of(apart(product.factor, product.count, product.value)));
        for (Product other : known) {
            BoolExpr apart =
                    apart(product.factor, z3.mkSub(product.count, other.count), z3.mkSub(product.value, other.value));
            laws.add(
                    product.factor.equals(other.factor)
                            ? apart
                            : z3.mkImplies(z3.mkEq(product.factor, other.factor), apart));
        }
        for (BigInteger exact : exactFactors) {
            Expr<IntSort> factor = z3.mkInt(exact.toString());
            laws.add(z3.mkImplies(
                    z3.mkEq(product.factor, factor), z3.mkEq(product.value, z3.mkMul(factor, product.count))));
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
    BoolExpr isExact(Expr<IntSort> factor) {
        return z3.mkOr(exactFactors.stream()
                .map(exact -> z3.mkEq(factor, z3.mkInt(exact.toString())))
                .toArray(BoolExpr[]::new));
    }

    /** How far a multiple is from the sum of two others. */
    private BoolExpr nearSum(Product sum, Product a, Product b) {
        return apart(sum.factor, z3.mkSub(sum.count, a.count, b.count), z3.mkSub(sum.value, a.value, b.value));
    }

    /** What follows, in linear terms, from gap = factor * steps. */
    private BoolExpr apart(Expr<IntSort> factor, Expr<IntSort> steps, Expr<IntSort> gap) {
        List<BoolExpr> laws = new ArrayList<>();
        for (int near = 1 - NEAR; near < NEAR; near++) {
            laws.add(z3.mkImplies(z3.mkEq(steps, z3.mkInt(near)), z3.mkEq(gap, z3.mkMul(z3.mkInt(near), factor))));
        }
        for (int sign : new int[] {1, -1}) {
            Expr<IntSort> beyond = z3.mkSub(z3.mkMul(z3.mkInt(sign), gap), z3.mkMul(z3.mkInt(NEAR), factor));
            BoolExpr isFar = z3.mkGe(z3.mkMul(z3.mkInt(sign), steps), z3.mkInt(NEAR));
            laws.add(z3.mkImplies(z3.mkAnd(isFar, z3.mkGe(factor, z3.mkInt(0))), z3.mkGe(beyond, z3.mkInt(0))));
            laws.add(z3.mkImplies(z3.mkAnd(isFar, z3.mkLe(factor, z3.mkInt(0))), z3.mkLe(beyond, z3.mkInt(0))));
        }
        return z3.mkAnd(laws.toArray(BoolExpr[]::new));
    }
}
