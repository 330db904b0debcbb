package dev.grundy.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SolverTest {
    private final Budget budget = new Budget();
    private final Solver solver = new Solver(budget, true);

    @Test
    void aStateIsSolvedOnce() {
        int[] listed = {0};
        Game<Integer> game = (n, options) -> {
            listed[0]++;
            IntStream.range(Math.max(0, n - 4), n).forEach(options::to);
        };
        assertEquals(BigInteger.valueOf(3), solver.grundy(game, 1003));
        int before = listed[0];
        assertEquals(BigInteger.TWO, solver.grundy(game, 502));
        assertEquals(before, listed[0]);
    }

    @Test
    void aCycleIsReportedAsItsPathEveryTime() {
        Game<Integer> game = (n, options) -> options.to(n == 4 ? 2 : n + 1);
        for (int attempt = 0; attempt < 2; attempt++) {
            EndlessPlay endless = assertThrows(EndlessPlay.class, () -> solver.grundy(game, 0));
            assertEquals(
                    List.of(2, 3, 4, 2),
                    endless.path().stream().map(Component::state).toList());
        }
    }

    /** A state that ticks the budget when it is compared, as a large value of the language does. */
    private record Costly(int heap) {
        @Override
        public boolean equals(Object other) {
            Budget.current().check();
            return other instanceof Costly that && heap == that.heap;
        }

        @Override
        public int hashCode() {
            return heap;
        }
    }

    @Test
    void aSearchThatIsCutShortAnywhereLeavesNoStateOpen() {
        Game<Costly> nim = (state, options) ->
                IntStream.range(0, state.heap).forEach(n -> options.to(new Costly(state.heap - 1 - n)));
        Budget current = Budget.current();
        for (int checks = 0; checks < 100; checks++) {
            Solver fresh = new Solver(budget, true);
            assertNull(current.within(1024L * checks, () -> fresh.grundy(nim, new Costly(20))));
            assertEquals(BigInteger.valueOf(20), fresh.grundy(nim, new Costly(20)));
        }
    }

    @Test
    void anInterruptedSearchCanBeAskedAgain() {
        boolean[] once = {true};
        Game<Integer> game = (n, options) -> {
            if (n == 50 && once[0]) {
                once[0] = false;
                budget.interrupt();
            }
            IntStream.range(0, n).map(k -> n - 1 - k).forEach(options::to);
        };
        assertThrows(Stopped.class, () -> solver.grundy(game, 200));
        budget.resume();
        assertEquals(BigInteger.valueOf(200), solver.grundy(game, 200));
    }
}
