package dev.grundy.browser.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Prints what the JDK's methods give on seeded random arguments. It is run on the JVM and as TeaVM compiles it, and the
 * two must print the same.
 */
public final class Probe {
    private final StringBuilder lines = new StringBuilder();
    private long state;

    private Probe() {}

    public static void main(String[] arguments) {
        Probe probe = new Probe();
        for (int round = 0; round < 400; round++) {
            NumberProbes.run(probe);
            CollectionProbes.run(probe);
            TextProbes.run(probe);
            for (int i = 0; i < 10; i++) {
                StreamProbes.run(probe);
            }
        }
        System.out.print(probe.lines);
    }

    /** SplitMix64, since {@code Random} is among the things that are tested. */
    long bits() {
        state += 0x9E3779B97F4A7C15L;
        long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    int below(int bound) {
        return (int) ((bits() >>> 1) % bound);
    }

    long oneOf(long... choices) {
        return choices[below(choices.length)];
    }

    List<Integer> smallNumbers() {
        List<Integer> numbers = new ArrayList<>();
        for (int left = below(9); left > 0; left--) {
            numbers.add(below(12) - 2);
        }
        return numbers;
    }

    /** A line for each call: the topic, the call's place among the others, the arguments and the result. */
    @SafeVarargs
    final void tell(String topic, List<?> arguments, Supplier<Object>... calls) {
        for (int i = 0; i < calls.length; i++) {
            Object result;
            try {
                result = calls[i].get();
            } catch (ArithmeticException refusal) {
                result = "refused";
            }
            Object exact = result instanceof Double x ? (Object) Double.doubleToLongBits(x) : result;
            for (char c : (topic + " " + (i + 1) + " " + arguments + ": " + exact).toCharArray()) {
                lines.append(c >= ' ' && c <= '~' ? String.valueOf(c) : "<" + Integer.toHexString(c) + ">");
            }
            lines.append('\n');
        }
    }
}
