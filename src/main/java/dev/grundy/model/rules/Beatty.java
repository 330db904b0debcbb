package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.List;

/**
 * The floor of n times the irrational number (a + b√d) / c, for every integer n. The radicand d has no square factor
 * and is above 1, b is not 0, and c is positive.
 */
public record Beatty(long a, long b, long d, long c) implements IntegerFunction {
    public static final Beatty PHI = new Beatty(1, 1, 5, 2);
    public static final Beatty PHI_SQUARED = new Beatty(3, 1, 5, 2);
    public static final Beatty PHI_INVERSE = new Beatty(-1, 1, 5, 2);

    public static Beatty ofRoot(long d) {
        return new Beatty(0, 1, d, 1);
    }

    @Override
    public Term failure(List<Term> arguments) {
        return Terms.FALSE;
    }

    @Override
    public BigInteger at(List<BigInteger> arguments) {
        BigInteger n = arguments.get(0);
        BigInteger roots = n.multiply(BigInteger.valueOf(b));
        BigInteger square = roots.pow(2).multiply(BigInteger.valueOf(d));
        // A double's root is exact enough below 2^50, and far quicker.
        BigInteger size =
                square.bitLength() <= 50 ? BigInteger.valueOf((long) Math.sqrt(square.doubleValue())) : square.sqrt();
        BigInteger top = n.multiply(BigInteger.valueOf(a)).add(roots.signum() < 0 ? size.not() : size);
        return Op.FLOOR_DIVIDE.exact(i -> i == 0 ? top : BigInteger.valueOf(c));
    }

    @Override
    public String spell(List<String> arguments) {
        return "floor(" + arguments.get(0) + (equals(PHI_INVERSE) ? " / phi" : " * " + number()) + ")";
    }

    private String number() {
        if (equals(PHI) || equals(PHI_SQUARED)) {
            return equals(PHI) ? "phi" : "phi^2";
        }
        String root = (Math.abs(b) == 1 ? "" : Math.abs(b) + " * ") + "sqrt(" + d + ")";
        String top = a != 0 ? "(" + a + (b < 0 ? " - " : " + ") + root + ")" : b < 0 ? "(-" + root + ")" : root;
        return c == 1 ? top : top + " / " + c;
    }
}
