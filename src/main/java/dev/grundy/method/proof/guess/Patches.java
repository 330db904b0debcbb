package dev.grundy.method.proof.guess;

import dev.grundy.method.Aspect;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mends a formula that is wrong only at the edges of a game: at its smallest states, on an axis or on a diagonal. */
public final class Patches {
    /** No edge but a diagonal has a state whose coordinates are all this large. */
    public static final int INLAND = 3;

    private static final int MOST_EDGES = 3;
    private static final int MOST_SINGLE_STATES = 8;

    private record Patch(Term edge, Term value) {}

    private final Samples samples;
    private final Aspect kind;
    private final List<Term> state;

    Patches(Samples samples, Aspect kind) {
        this.samples = samples;
        this.kind = kind;
        this.state = Algebra.coordinates(samples.coordinates());
    }

    /** A formula that fits all the samples; null if this one is too far off. */
    @Nullable
    Term mend(Term value) {
        List<List<BigInteger>> open = new ArrayList<>(samples.states());
        List<List<BigInteger>> wrong = new ArrayList<>(samples.misfits(kind, value, open, open.size() / 2 + 1));
        if (wrong.size() > open.size() / 2) {
            return null;
        }
        List<Patch> patches = new ArrayList<>();
        for (Patch next; patches.size() < MOST_EDGES && (next = widest(open, wrong)) != null; ) {
            patches.add(next);
            wrong.removeAll(new HashSet<>(on(next.edge, wrong)));
            open.removeAll(new HashSet<>(on(next.edge, open)));
        }
        // A misfit among the outer states is a sign of more beyond them.
        int side = open.stream()
                .mapToInt(each -> Collections.max(each).intValue())
                .max()
                .orElse(0);
        if (wrong.size() > MOST_SINGLE_STATES
                || wrong.stream().anyMatch(each -> Collections.max(each).intValue() > side / 2)) {
            return null;
        }
        wrong.forEach(each -> patches.add(
                new Patch(Algebra.same(state, Algebra.constants(each)), constant(samples.value(kind, each)))));
        Term mended = value;
        for (int i = patches.size() - 1; i >= 0; i--) {
            mended = join(patches.get(i), mended);
        }
        return mended;
    }

    /** The edge that has most of the wrong states, among those on which a simple formula is right. */
    private @Nullable Patch widest(List<List<BigInteger>> open, List<List<BigInteger>> wrong) {
        Patch best = null;
        int most = 0;
        for (Term edge : edges()) {
            int mended = on(edge, wrong).size();
            List<List<BigInteger>> states = mended > most ? on(edge, open) : List.of();
            Term simple = states.isEmpty()
                    ? null
                    : simpleValues(samples.value(kind, states.get(0)))
                            .filter(value ->
                                    samples.misfits(kind, value, states, 1).isEmpty())
                            .findFirst()
                            .orElse(null);
            if (simple != null) {
                best = new Patch(edge, simple);
                most = mended;
            }
        }
        return best;
    }

    private List<Term> edges() {
        List<Term> sides = new ArrayList<>(state);
        if (state.size() > 1) {
            sides.addAll(List.of(Algebra.fold(Op.MAX, state), Algebra.fold(Op.MIN, state)));
        }
        List<Term> edges = new ArrayList<>();
        for (int bound = 0; bound < INLAND; bound++) {
            for (Term side : sides) {
                edges.add(bound == 0 ? Algebra.is(side, 0) : Terms.atMost(side, Terms.of(bound)));
            }
        }
        if (state.size() == 2) {
            edges.add(Terms.equal(state.get(0), state.get(1)));
        }
        return edges;
    }

    private Stream<Term> simpleValues(long first) {
        Term sum = Algebra.sum(state);
        Stream<Term> others = kind == Aspect.VALUES
                ? Stream.of(
                        sum,
                        Terms.subtract(Terms.ONE, sum),
                        Algebra.mod(sum, 2),
                        Algebra.mod(Terms.add(sum, Terms.ONE), 2))
                : Stream.of(
                                Algebra.is(sum, 0),
                                Algebra.is(sum, 1),
                                Algebra.is(Algebra.mod(sum, 2), 1),
                                Algebra.is(Algebra.mod(sum, 2), 0),
                                Algebra.is(Algebra.mod(sum, 3), 1))
                        .map(Formula::outcome);
        return Stream.concat(Stream.of(constant(first)), others);
    }

    private Term constant(long value) {
        return kind == Aspect.VALUES ? Terms.of(value) : Formula.outcome(value == 0 ? Terms.TRUE : Terms.FALSE);
    }

    private Term join(Patch patch, Term elsewhere) {
        if (kind == Aspect.VALUES) {
            return Terms.choose(patch.edge, patch.value, elsewhere);
        }
        Term there = patch.value.children().get(0);
        Term isP = elsewhere.children().get(0);
        return Formula.outcome(
                there.equals(Terms.TRUE)
                        ? Terms.or(patch.edge, isP)
                        : there.equals(Terms.FALSE)
                                ? Terms.and(Terms.not(patch.edge), isP)
                                : Terms.choose(patch.edge, there, isP));
    }

    private static List<List<BigInteger>> on(Term edge, List<List<BigInteger>> states) {
        return states.stream().filter(each -> Evaluation.at(each).holds(edge)).toList();
    }
}
