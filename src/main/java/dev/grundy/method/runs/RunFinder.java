package dev.grundy.method.runs;

import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Finds the runs of amounts that a heap can take, without a visit to each. A loop is run for the two ends of its range
 * at once. If all its arithmetic is linear and each test goes the same way at both, then it does so between them.
 * Otherwise the range is halved.
 */
final class RunFinder {
    /** The most ranges that are tried. */
    private static final int MOST_TRIES = 1 << 10;

    /** A term's values at the ends of the current range, between which it is linear. */
    private record Ends(BigInteger first, BigInteger last) {
        static Ends of(BigInteger both) {
            return new Ends(both, both);
        }

        boolean isFixed() {
            return first.equals(last);
        }
    }

    /** The current range must be halved. */
    private static final class Uneven extends RuntimeException {
        private static final long serialVersionUID = 1;

        Uneven() {
            super(null, null, false, false);
        }
    }

    private final Map<Term, Ends> variables = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();

    /** How many steps the current range has. */
    private BigInteger steps = BigInteger.ZERO;

    private int tries;

    private RunFinder() {}

    /**
     * The runs, which overlap if several rules take one amount.
     *
     * @param amounts rules from {@link Subtraction#amounts}
     * @throws GaveUp if they fail, or the runs are many
     * @throws ArithmeticException if an amount does not fit a long
     */
    static List<Run> of(IntegerRules amounts, BigInteger heap) {
        RunFinder finder = new RunFinder();
        finder.variables.put(new Term.Variable(0), Ends.of(heap));
        finder.run(amounts.moves());
        return finder.runs;
    }

    private void run(Action action) {
        if (action instanceof Action.When when && !holds(when.condition())) {
            return;
        } else if (action instanceof Action.Loop loop) {
            BigInteger from = fixed(loop.from());
            BigInteger span = fixed(loop.to()).subtract(from);
            if (span.signum() >= 0) {
                run(loop, from, span.divide(BigInteger.valueOf(loop.step())));
            }
            return;
        } else if (action instanceof Action.Bind bind) {
            variables.put(bind.variable(), ends(bind.value()));
        } else if (action instanceof Action.Move move) {
            take(ends(move.parts().get(0).get(0)), fixed(move.parts().get(0).get(1)));
        } else if (action instanceof Action.Fail) {
            throw GaveUp.failed();
        }
        action.children().forEach(this::run);
    }

    private void run(Action.Loop loop, BigInteger from, BigInteger count) {
        if (steps.signum() > 0) {
            throw new Uneven();
        } else if (++tries > MOST_TRIES) {
            throw GaveUp.failed();
        }
        BigInteger step = BigInteger.valueOf(loop.step());
        int before = runs.size();
        try {
            steps = count;
            variables.put(loop.variable(), new Ends(from, from.add(step.multiply(count))));
            run(loop.body());
            steps = BigInteger.ZERO;
        } catch (Uneven uneven) {
            steps = BigInteger.ZERO;
            runs.subList(before, runs.size()).clear();
            BigInteger half = count.add(BigInteger.ONE).shiftRight(1);
            run(loop, from, half.subtract(BigInteger.ONE));
            run(loop, from.add(step.multiply(half)), count.subtract(half));
        }
    }

    private void take(Ends amount, BigInteger guard) {
        if (!amount.last.subtract(amount.first).abs().equals(steps)) {
            throw new Uneven();
        }
        long low = amount.first.min(amount.last).longValueExact();
        if (low <= 0 || guard.signum() != 0) {
            throw GaveUp.failed();
        }
        runs.add(new Run(low, amount.first.max(amount.last).longValueExact()));
    }

    private boolean holds(Term condition) {
        return fixed(condition).signum() != 0;
    }

    private BigInteger fixed(Term term) {
        Ends ends = ends(term);
        if (!ends.isFixed()) {
            throw new Uneven();
        }
        return ends.first;
    }

    private Ends ends(Term term) {
        if (term instanceof Term.Variable) {
            return Objects.requireNonNull(variables.get(term));
        } else if (term instanceof Term.Apply apply) {
            return ends(apply.op(), apply.operands());
        } else if (term instanceof Term.Constant constant) {
            return Ends.of(constant.value());
        }
        throw GaveUp.failed();
    }

    private Ends ends(Op op, List<Term> operands) {
        if (op == Op.IF) {
            return ends(operands.get(holds(operands.get(0)) ? 1 : 2));
        } else if (op == Op.AND || op == Op.OR) {
            return ends(operands.get(holds(operands.get(0)) == (op == Op.AND) ? 1 : 0));
        }
        List<Ends> all = operands.stream().map(this::ends).toList();
        Ends a = all.get(0);
        Ends b = all.get(all.size() - 1);
        int atFirst = a.first.compareTo(b.first);
        int atLast = a.last.compareTo(b.last);
        boolean isLinear = switch (op) {
            case ADD, SUBTRACT -> true;
            case MULTIPLY -> a.isFixed() || b.isFixed();
            case MIN, MAX -> atFirst * atLast >= 0;
            case AT_MOST -> (atFirst <= 0) == (atLast <= 0);
            case EQUAL -> atFirst == atLast;
            default -> a.isFixed() && b.isFixed();
        };
        if (!isLinear) {
            throw new Uneven();
        }
        return new Ends(apply(op, all, Ends::first), apply(op, all, Ends::last));
    }

    private static BigInteger apply(Op op, List<Ends> operands, Function<Ends, BigInteger> end) {
        List<Term> numbers =
                operands.stream().map(end).<Term>map(Term.Constant::new).toList();
        Evaluation exact = Evaluation.at(List.of());
        if (exact.holds(op.failure(numbers))) {
            throw GaveUp.failed();
        }
        return exact.of(new Term.Apply(op, numbers));
    }
}
