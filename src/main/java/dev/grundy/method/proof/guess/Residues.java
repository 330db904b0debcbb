package dev.grundy.method.proof.guess;

import dev.grundy.method.Aspect;
import dev.grundy.method.Period;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sequence that, after some exceptions, is linear on each residue class.
 *
 * @param values those up to the end of the first period; -1 where there is no state
 * @param rises for each residue, how much the value rises in one period
 */
public record Residues(int start, int period, List<Long> values, List<Long> rises) {
    private static final int MOST_NAMED_EXCEPTIONS = 3;
    private static final Term N = new Term.Variable(0);

    public static Residues of(Period period, IntToLongFunction value) {
        return new Residues(
                period.preperiod(),
                period.period(),
                IntStream.range(0, period.preperiod() + period.period())
                        .mapToLong(value)
                        .boxed()
                        .toList(),
                Collections.nCopies(period.period(), (long) period.saltus()));
    }

    /**
     * The least period, and for it the least start, that fits all but the first quarter of the values. A pattern that
     * changes at each doubling, as many do, would pass for periodic on the later half.
     */
    public static @Nullable Residues fit(List<Long> values) {
        int size = values.size();
        for (int p = 1; p <= size / 8; p++) {
            int start = size - 2 * p;
            while (start > 0
                    && values.get(start - 1) + values.get(start - 1 + 2 * p) == 2 * values.get(start - 1 + p)) {
                start--;
            }
            Long[] rises = new Long[p];
            for (int n = start; n < start + p; n++) {
                rises[n % p] = values.get(n + p) - values.get(n);
            }
            if (start <= size / 4 && Stream.of(rises).allMatch(rise -> rise >= 0)) {
                return new Residues(start, p, List.copyOf(values.subList(0, start + p)), List.of(rises));
            }
        }
        return null;
    }

    /** The period that this is, if every heap is a state and all classes rise alike. */
    @Nullable
    public Period asPeriod(String theorem) {
        return isUniform(rises) && !values.contains(-1L)
                ? new Period(start, period, Math.toIntExact(rises.get(0)), theorem, start + 2 * period)
                : null;
    }

    public Formula formula(Aspect kind) {
        List<Long> offsets = IntStream.range(0, period).mapToObj(this::offset).toList();
        List<Integer> exceptions = IntStream.range(0, start)
                .filter(n -> values.get(n) >= 0
                        && values.get(n) != offsets.get(n % period) + rises.get(n % period) * (n / period))
                .boxed()
                .toList();
        Term late = exceptions.isEmpty() ? Terms.TRUE : Terms.atMost(Terms.of(start), N);
        List<Formula.Case> cases = IntStream.range(0, period)
                .mapToObj(r -> new Formula.Case(Terms.and(inClass(List.of((long) r)), late), line(r)))
                .toList();
        Term value = kind == Aspect.VALUES
                ? withExceptions(regular(offsets), exceptions)
                : Formula.outcome(isP(offsets, exceptions));
        return new Formula(kind, value, cases);
    }

    /** The value that a class's line has at the residue itself. */
    private long offset(int residue) {
        int n = start + Math.floorMod(residue - start, period);
        // A rising line may pass through a heap that is no state, at -1.
        return (rises.get(residue) == 0 ? Math.max(0, values.get(n)) : values.get(n))
                - rises.get(residue) * (n / period);
    }

    private Term line(int residue) {
        long rise = rises.get(residue);
        return rise % period == 0
                ? Terms.add(times(rise / period, N), Terms.of(offset(residue) - rise / period * residue))
                : Terms.add(times(rise, turns()), Terms.of(offset(residue)));
    }

    private Term regular(List<Long> offsets) {
        if (isUniform(rises)) {
            Term climb = times(rises.get(0), turns());
            int cycle = offsets.subList(1, period).indexOf(0L) + 1;
            int modulus = cycle == 0 ? period : cycle;
            if (isUniform(offsets)) {
                return Terms.add(climb, Terms.of(offsets.get(0)));
            } else if (period % modulus == 0
                    && IntStream.range(0, period).allMatch(r -> offsets.get(r) == r % modulus)) {
                return Terms.add(climb, Algebra.mod(N, modulus));
            } else if (rises.get(0) == 0 || period > 4) {
                return Terms.add(climb, new Term.Lookup(offsets, Algebra.mod(N, period)));
            }
        }
        Map<Term, List<Long>> classes = new LinkedHashMap<>();
        for (int r = period - 1; r >= 0; r--) {
            classes.computeIfAbsent(line(r), unseen -> new ArrayList<>()).add(0, (long) r);
        }
        Term result = null;
        for (Map.Entry<Term, List<Long>> each : classes.entrySet()) {
            result = result == null ? each.getKey() : Terms.choose(inClass(each.getValue()), each.getKey(), result);
        }
        return Objects.requireNonNull(result);
    }

    private Term withExceptions(Term regular, List<Integer> exceptions) {
        if (exceptions.size() > MOST_NAMED_EXCEPTIONS) {
            List<Long> early = values.subList(0, start).stream()
                    .map(value -> Math.max(0, value))
                    .toList();
            return Terms.choose(Terms.less(N, Terms.of(start)), new Term.Lookup(early, N), regular);
        }
        Term result = regular;
        for (int i = exceptions.size() - 1; i >= 0; i--) {
            int n = exceptions.get(i);
            result = Terms.choose(Algebra.is(N, n), Terms.of(values.get(n)), result);
        }
        return result;
    }

    private Term isP(List<Long> offsets, List<Integer> exceptions) {
        List<Long> zeros = LongStream.range(0, period)
                .filter(r -> offsets.get((int) r) == 0)
                .boxed()
                .toList();
        List<Long> added = exceptions.stream()
                .filter(n -> values.get(n) == 0)
                .map(Long::valueOf)
                .toList();
        List<Long> removed = exceptions.stream()
                .filter(n -> values.get(n) != 0)
                .map(Long::valueOf)
                .toList();
        return Terms.or(Algebra.among(N, added), Terms.and(inClass(zeros), Terms.not(Algebra.among(N, removed))));
    }

    private Term inClass(List<Long> residues) {
        return residues.size() == period ? Terms.TRUE : Algebra.among(Algebra.mod(N, period), residues);
    }

    private Term turns() {
        return Terms.floorDivide(N, Terms.of(period));
    }

    private static Term times(long factor, Term term) {
        return factor == 0 ? Terms.ZERO : Terms.multiply(Terms.of(factor), term);
    }

    private static boolean isUniform(List<Long> numbers) {
        return numbers.stream().allMatch(numbers.get(0)::equals);
    }
}
