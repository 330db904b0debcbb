package dev.grundy.question;

import com.carrotsearch.hppc.LongArrayList;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Nimbers;
import dev.grundy.engine.Task;
import dev.grundy.method.Shortcut;
import dev.grundy.model.game.Axes;
import dev.grundy.model.game.States;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Region;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Questions about every position of a region. */
public final class Regions {
    private Regions() {}

    /** The answers as a list, nested once for each range, first range outermost. */
    public static Value map(Region region, Budget budget, Function<Position, Value> question) {
        List<Range> axes = Axes.of(region);
        Task task = budget.begin(Limits.requireItems(Axes.volume(axes)));
        return nest(axes, new ArrayList<>(), point -> {
            budget.tick();
            task.advance();
            return question.apply(Axes.at(region, point));
        });
    }

    private static Value nest(List<Range> axes, List<Value> point, Function<List<Value>, Value> answer) {
        if (point.size() == axes.size()) {
            return answer.apply(point);
        }
        List<Value> answers = new ArrayList<>();
        for (Value coordinate : axes.get(point.size()).list()) {
            point.add(coordinate);
            answers.add(nest(axes, point, answer));
            point.remove(point.size() - 1);
        }
        return ListValue.of(answers);
    }

    /** Whether every part passes its game's {@code where}. A negative state is an error. */
    public static boolean isAdmitted(Position position) {
        for (Part part : position.parts()) {
            if (States.negativeIn(part.state()) != null) {
                States.requireLegal(part);
            }
            if (!part.game().admits(part.state())) {
                return false;
            }
        }
        return true;
    }

    /** Visits the positions that pass {@code where}, last range fastest. */
    public static void forEach(Region region, Budget budget, Consumer<Position> action) {
        List<Range> axes = Axes.of(region);
        if (Axes.volume(axes).bitLength() > 40) {
            throw Problem.limit("the region has " + English.count(Axes.volume(axes), "position")
                            + ", and the limit for visiting each is 2^40")
                    .help("ask about a smaller region");
        }
        Task task = budget.begin(Axes.volume(axes).doubleValue());
        Axes.forEachPoint(axes, point -> {
            budget.tick();
            task.advance();
            Position position = Axes.at(region, point);
            if (isAdmitted(position)) {
                action.accept(position);
            }
        });
    }

    public static Value pPositions(Region region, Questions questions) {
        List<Value> sieved = region.entry() instanceof Part part
                ? TabledRegion.pPositions(part, region.convention(), questions)
                : null;
        if (sieved != null) {
            return ListValue.of(sieved);
        }
        List<Value> states = new ArrayList<>();
        forEach(region, questions.budget(), position -> {
            if (questions.outcome(position) == Outcome.P) {
                states.add(position.entry().written());
                Limits.requireItems(states.size());
            }
        });
        return ListValue.of(states);
    }

    /** Item v counts the positions of value v. Where the sum theorem holds, a sum's is made from its parts'. */
    public static List<BigInteger> histogram(Region region, Questions questions) {
        List<Part> parts = region.entry().parts();
        if (parts.size() == 1
                || questions.planner().isPlain()
                || !region.convention().hasSumTheorem()) {
            return count(region, questions);
        }
        try {
            return convolve(parts, region, questions);
        } catch (Problem problem) {
            if (!problem.isError()) {
                throw problem;
            }
            // The part at fault may be in no position that the other parts allow.
            return count(region, questions);
        }
    }

    private static List<BigInteger> convolve(List<Part> parts, Region region, Questions questions) {
        // The parts without a range only shift the values, and may cancel however large they are.
        Map<Boolean, List<Part>> varies =
                parts.stream().collect(Collectors.partitioningBy(p -> Axes.hasRange(p.state())));
        List<Entry> fixed = List.copyOf(varies.getOrDefault(false, List.of()));
        List<List<BigInteger>> histograms = new ArrayList<>();
        Map<Part, List<BigInteger>> counted = new HashMap<>();
        for (Part part : varies.getOrDefault(true, List.of())) {
            histograms.add(counted.computeIfAbsent(part, p -> count(new Region(p, region.convention()), questions)));
        }
        histograms.add(count(new Region(new Entry.Group(fixed), region.convention()), questions));
        return Nimbers.convolve(histograms, questions.budget());
    }

    private static List<BigInteger> count(Region region, Questions questions) {
        if (region.entry() instanceof Part part && region.convention().hasSumTheorem()) {
            List<BigInteger> known = questions.histogram(part.game(), part.state());
            if (known != null) {
                return known;
            }
        }
        LongArrayList counts = new LongArrayList();
        forEach(region, questions.budget(), position -> {
            if (!(questions.grundy(position) instanceof Whole value)) {
                throw Problem.error("a histogram has no place for the value infinity, which " + Spelling.brief(position)
                                + " has")
                        .help("count with a clause: `count(n for n in 0..9 if grundy(G at n) == infinity)`");
            }
            int index = Limits.requireItems(value.big());
            counts.resize(Math.max(counts.size(), index + 1));
            counts.buffer[index]++;
        });
        return Shortcut.Histograms.of(counts.toArray());
    }
}
