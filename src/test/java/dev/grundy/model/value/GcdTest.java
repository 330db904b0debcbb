package dev.grundy.model.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GcdTest {
    @Test
    void agreesWithJavasOwn() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            BigInteger common = new BigInteger(1 + random.nextInt(12_000), random);
            BigInteger a = new BigInteger(random.nextInt(20_000), random).multiply(common);
            BigInteger b = new BigInteger(random.nextInt(20_000), random)
                    .multiply(common)
                    .negate();
            assertEquals(a.gcd(b), Gcd.of(a, b));
            assertEquals(a, Gcd.of(a, a));
            assertEquals(a.gcd(a.add(common)), Gcd.of(a, a.add(common)));
        }
    }
}
