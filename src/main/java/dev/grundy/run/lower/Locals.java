package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The locals of one statement, or of one inlined call, as operands. */
final class Locals {
    private static final int LARGEST_COPIED_TERM = 200;

    final Unit unit;
    final Host host;
    private final @Nullable Operand[] slots;
    private final Supply supply;

    /** What one lowering shares: its variables, and a bound on its size. */
    private static final class Supply {
        final Supplier<Term.Variable> variables;
        boolean hasStateList;
        int steps = 20_000;

        Supply(Supplier<Term.Variable> variables) {
            this.variables = variables;
        }
    }

    /**
     * Starts a lowering.
     *
     * @param variables how many variables are taken already
     */
    Locals(Unit unit, Host host, int variables) {
        this(unit, host, counter(variables));
    }

    Locals(Unit unit, Host host, Supplier<Term.Variable> variables) {
        this(unit, host, new Supply(variables));
    }

    private Locals(Unit unit, Host host, Supply supply) {
        this.unit = unit;
        this.host = host;
        this.slots = new Operand[unit.frameSize()];
        this.supply = supply;
    }

    private static Supplier<Term.Variable> counter(int first) {
        int[] next = {first};
        return () -> new Term.Variable(next[0]++);
    }

    Locals forCall(Unit function) {
        return new Locals(function, host, supply);
    }

    Term.Variable newVariable() {
        return supply.variables.get();
    }

    void step(Span span) {
        if (--supply.steps < 0) {
            throw Operands.unfit(span);
        }
    }

    void set(int slot, Operand operand) {
        slots[slot] = operand;
        supply.hasStateList |= operand instanceof Operand.StateList;
    }

    /** Says that the state is a list, though its operand does not. */
    void noteStateList() {
        supply.hasStateList = true;
    }

    boolean hasStateList() {
        return supply.hasStateList;
    }

    @Nullable
    Operand get(int slot) {
        return slots[slot];
    }

    /** Gives a pattern's names to an operand that may be copied to each use. */
    void bind(Pattern pattern, Operand operand) {
        if (pattern instanceof Expr.Name name) {
            set(((Binding.Local) unit.binding(name)).slot(), operand);
            return;
        }
        List<Pattern> patterns = ((Pattern.Unpack) pattern).items();
        List<Operand> items = Operands.tuple(operand);
        if (items == null || items.size() != patterns.size()) {
            throw Operands.unfit(pattern.span());
        }
        for (int i = 0; i < items.size(); i++) {
            bind(patterns.get(i), items.get(i));
        }
    }

    static Operand copyable(Operand operand, Span span) {
        if (!isCopyable(operand)) {
            throw Operands.unfit(span);
        }
        return operand;
    }

    static boolean isCopyable(Operand operand) {
        if (operand instanceof Operand.Ratio ratio) {
            return isCopyable(ratio.top());
        } else if (operand instanceof Operand.Truth truth) {
            return isCopyable(truth.test());
        } else if (operand instanceof Operand.Winner winner) {
            return isCopyable(winner.isP());
        } else if (operand instanceof Operand.Run run) {
            return isCopyable(run.from()) && (run.to() == null || isCopyable(run.to()));
        } else if (operand instanceof Operand.Several several) {
            return several.items().stream().allMatch(Locals::isCopyable);
        } else if (operand instanceof Operand.Irrational number) {
            return isCopyable(number.whole()) && isCopyable(number.roots());
        } else if (operand instanceof Operand.Ascending list) {
            return isCopyable(list.length());
        }
        return operand instanceof Operand.Known || operand instanceof Operand.StateList;
    }

    static boolean isCopyable(Term term) {
        return term.size() <= LARGEST_COPIED_TERM && !term.canFail();
    }

    /** The expression's value, if it reads no local that depends on the state; otherwise null. */
    @Nullable
    Value constant(Expr expr) {
        Value[] frame = new Value[slots.length];
        for (int slot : unit.slotsRead(expr.span())) {
            if (slots[slot] instanceof Operand.Known known) {
                frame[slot] = known.value();
            } else {
                return null;
            }
        }
        try {
            Value value = host.evaluate(unit, expr, frame);
            if (value != null) {
                return value;
            }
        } catch (Problem perhapsNeverReached) {
            // The evaluator reports it, if play gets there.
        }
        throw Operands.unfit(expr.span());
    }
}
