package dev.grundy.method.runs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The numbers from one to another, both included. */
record Run(long low, long high) {
    long length() {
        return high - low + 1;
    }

    /** The same numbers, as the fewest runs, ascending. */
    static List<Run> merged(List<Run> runs) {
        List<Run> sorted = new ArrayList<>(runs);
        sorted.sort(Comparator.comparingLong(Run::low));
        List<Run> merged = new ArrayList<>();
        for (Run run : sorted) {
            int last = merged.size() - 1;
            if (last < 0 || run.low > merged.get(last).high + 1) {
                merged.add(run);
            } else if (run.high > merged.get(last).high) {
                merged.set(last, new Run(merged.get(last).low, run.high));
            }
        }
        return merged;
    }
}
