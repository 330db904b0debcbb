package dev.grundy.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Task;
import dev.grundy.render.Style;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private static final long SECOND = 1_000_000_000;

    /** What is written for work that does a tenth of its task, and 1,000 states, in each of two long spells. */
    private static String written(boolean isTerminal) {
        StringWriter text = new StringWriter();
        Budget budget = new Budget();
        ProgressLine line = new ProgressLine(new Streams.Sink(text, Style.PLAIN, isTerminal), budget);
        // Without its own thread, it paints only at the times given here.
        line.close();
        return line.during(() -> {
                    long start = System.nanoTime();
                    Task task = budget.begin(10);
                    for (int spell = 1; spell <= 2; spell++) {
                        task.advance();
                        budget.countStates(1000);
                        line.paint(start + spell * 300L * SECOND);
                    }
                    return text;
                })
                .toString();
    }

    @Test
    void itShowsStatesRateAndTimeLeftAndIsCleared() {
        String last = "10 min, 2,000 states, 3/s, 20%, 40 min left";
        assertEquals(
                "\r5 min, 1,000 states, 3/s\r" + last + "\r" + " ".repeat(last.length() + 2) + "\r", written(true));
    }

    @Test
    void itNeverGoesToAFileOrAPipe() {
        assertEquals("", written(false));
    }
}
