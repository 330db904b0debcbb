package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.cli.Run;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random digraphs, run as scripts and compared with backward induction on the product that the test builds. */
class DigraphPropertiesTest {
    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theValueIsZeroExactlyAtPPositions(int seed) {
        RandomDigraph d = RandomDigraph.acyclic(new Random(seed), 25);
        String script = "[if grundy(D at v) == 0 then P else N for v in 0..%d]".formatted(d.size() - 1);
        assertEquals(
                d.outcomes(false) + "\n",
                Run.code("game D = " + d.text() + "\n" + script).ok());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theProductDigraphAgreesWithTheXor(int seed) {
        Random random = new Random(seed);
        RandomDigraph a = RandomDigraph.acyclic(random, 9);
        RandomDigraph b = RandomDigraph.acyclic(random, 9);
        String xors = ask(a, b, "", "grundy(A at v) xor grundy(B at w)");
        assertEquals(xors, ask(a, b, "", "grundy(product(A + B) at (v, w))"));
        assertEquals(xors, ask(a, b, "", "grundy(p)"));
        assertEquals(xors, ask(a, b, "game AB = " + a.times(b).text(), "grundy(AB at v * " + b.size() + " + w)"));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void normalPlayAgreesWithBackwardInduction(int seed) {
        Random random = new Random(seed);
        compareSum(RandomDigraph.acyclic(random, 9), RandomDigraph.acyclic(random, 9), "");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void miserePlayAgreesWithBackwardInduction(int seed) {
        Random random = new Random(seed);
        compareSum(RandomDigraph.acyclic(random, 8), RandomDigraph.acyclic(random, 8), "misere");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void loopyPlayAgreesWithBackwardInduction(int seed) {
        Random random = new Random(seed);
        compareSum(RandomDigraph.withCycles(random, 12), RandomDigraph.withCycles(random, 8), "loopy");
    }

    /** A finite value is the one Nim heap that makes a P-position with the vertex. */
    @ParameterizedTest
    @MethodSource("seeds")
    void smithsValueIsTheHeapThatBalances(int seed) {
        RandomDigraph d = RandomDigraph.withCycles(new Random(seed), 14);
        int heaps = d.size() + 1;
        RandomDigraph nim = new RandomDigraph(IntStream.range(0, heaps)
                .mapToObj(n -> IntStream.range(0, n).boxed().toList())
                .toList());
        List<String> outcomes = d.times(nim).outcomes(false);
        List<String> values = IntStream.range(0, d.size())
                .map(v -> outcomes.subList(v * heaps, (v + 1) * heaps).indexOf("P"))
                .mapToObj(heap -> heap < 0 ? "infinity" : Integer.toString(heap))
                .toList();
        assertEquals(
                values + "\n",
                Run.code("grundy(loopy(%s) at 0..%d)".formatted(d.text(), d.size() - 1))
                        .ok());
    }

    /** The outcomes, the remoteness, and that the winning moves are all the moves to P and no others. */
    private static void compareSum(RandomDigraph a, RandomDigraph b, String convention) {
        RandomDigraph sum = a.times(b);
        boolean misere = convention.equals("misere");
        List<String> outcomes = sum.outcomes(misere);
        String play = "game S = " + convention + "(A + B)";
        assertEquals(outcomes + "\n", ask(a, b, play, "outcome(p)"));
        assertEquals(
                Arrays.toString(sum.remoteness(misere)).replace("-1", "infinity") + "\n",
                ask(a, b, play, "remoteness(p)"));
        List<List<Integer>> winning = sum.out().stream()
                .map(options -> options.stream()
                        .filter(w -> outcomes.get(w).equals("P"))
                        .distinct()
                        .sorted()
                        .toList())
                .toList();
        assertEquals(winning + "\n", ask(a, b, play, "[x * " + b.size() + " + y for (x, y) in winning_moves(p)]"));
    }

    private static String ask(RandomDigraph a, RandomDigraph b, String declaration, String question) {
        return Run.code(
                        "game A = %s; game B = %s; game S = A + B; %s\n[%s for v in 0..%d for w in 0..%d let p = S at (v, w)]"
                                .formatted(a.text(), b.text(), declaration, question, a.size() - 1, b.size() - 1))
                .ok();
    }
}
