package dev.grundy.compile;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.engine.Budget;
import dev.grundy.rules.Action;
import dev.grundy.rules.Interval;
import dev.grundy.rules.Op;
import dev.grundy.rules.Term;
import dev.grundy.rules.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Emits terms, each of which leaves a long. A check is left out only where the terms' intervals show it needless. */
final class TermCode {
    private static final String MATH = "java/lang/Math";
    private static final String LONG_MATH = ClassMaker.nameOf(LongMath.class);

    final MethodVisitor code;
    private final ClassMaker<?> maker;
    private final Map<Term.Variable, Integer> slots = new HashMap<>();
    private final Map<Term.Variable, Interval> intervals = new HashMap<>();
    private int nextSlot;

    /** Starts a method in which the slots below one are its parameters. A list state is in slots 1 and 2. */
    TermCode(MethodVisitor code, ClassMaker<?> maker, int firstFreeSlot) {
        this.code = code;
        this.maker = maker;
        this.nextSlot = firstFreeSlot;
    }

    /** A slot that is wide enough for a long. */
    int newSlot() {
        nextSlot += 2;
        return nextSlot - 2;
    }

    Interval interval(Term term) {
        return Interval.of(term, intervals);
    }

    /** Pops a long into a variable. */
    void store(Term.Variable variable, Interval interval) {
        slots.put(variable, newSlot());
        intervals.put(variable, interval);
        code.visitVarInsn(LSTORE, slotOf(variable));
    }

    /** Evaluates a term into a new slot. */
    int spill(Term term) {
        emit(term);
        int slot = newSlot();
        code.visitVarInsn(LSTORE, slot);
        return slot;
    }

    private int slotOf(Term.Variable variable) {
        return Objects.requireNonNull(slots.get(variable));
    }

    void emit(Term term) {
        if (term instanceof Term.Constant constant) {
            if (constant.value().bitLength() >= Long.SIZE) {
                throw GaveUp.FAILED;
            }
            code.visitLdcInsn(constant.value().longValue());
        } else if (term instanceof Term.Variable variable) {
            code.visitVarInsn(LLOAD, slotOf(variable));
        } else if (term instanceof Term.Lookup lookup) {
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(GETFIELD, ClassMaker.nameOf(Generated.class), "tables", "[[J");
            code.visitLdcInsn(maker.table(lookup.table()));
            code.visitInsn(AALOAD);
            index(lookup.index(), () -> code.visitLdcInsn(lookup.table().size()));
            code.visitInsn(LALOAD);
        } else if (term instanceof Term.Total total) {
            int sum = spill(Terms.ZERO);
            loop(total.variable(), total.from(), total.to(), 1, true, () -> {
                emit(total.body());
                code.visitVarInsn(LLOAD, sum);
                call(MATH, "addExact", 2);
                code.visitVarInsn(LSTORE, sum);
            });
            code.visitVarInsn(LLOAD, sum);
        } else {
            apply((Term.Apply) term);
        }
    }

    /** Leaves a term as an int that is checked against a length. */
    void index(Term index, Runnable length) {
        emit(index);
        length.run();
        code.visitMethodInsn(INVOKESTATIC, LONG_MATH, "index", "(JI)I", false);
    }

    private void apply(Term.Apply apply) {
        List<Term> operands = apply.operands();
        switch (apply.op()) {
            case EQUAL, AT_MOST, NOT, AND, OR -> choose(apply, Terms.ONE, Terms.ZERO);
            case IF -> choose(operands.get(0), operands.get(1), operands.get(2));
            case LENGTH -> {
                code.visitVarInsn(ILOAD, 2);
                code.visitInsn(I2L);
            }
            case ITEM -> {
                code.visitVarInsn(ALOAD, 1);
                index(operands.get(0), () -> code.visitVarInsn(ILOAD, 2));
                code.visitInsn(LALOAD);
            }
            default -> arithmetic(apply.op(), operands);
        }
    }

    private void arithmetic(Op op, List<Term> operands) {
        List<Interval> bounds = operands.stream().map(this::interval).toList();
        boolean natural = bounds.stream().allMatch(bound -> bound.low() >= 0);
        if ((op == Op.MOD || op == Op.FLOOR_DIVIDE)
                && natural
                && bounds.stream().allMatch(Interval::fitsInt)) {
            for (Term operand : operands) {
                emit(operand);
                code.visitInsn(L2I);
            }
            code.visitInsn(op == Op.MOD ? IREM : IDIV);
            code.visitInsn(I2L);
            return;
        }
        operands.forEach(this::emit);
        boolean safe = Interval.of(op, bounds) != null;
        switch (op) {
            case ADD -> instruction(safe, LADD, MATH, "addExact");
            case SUBTRACT -> instruction(safe, LSUB, MATH, "subtractExact");
            case MULTIPLY -> instruction(safe, LMUL, MATH, "multiplyExact");
            case FLOOR_DIVIDE -> instruction(natural, LDIV, LONG_MATH, "floorDivide");
            case MOD -> instruction(natural, LREM, MATH, "floorMod");
            case XOR -> instruction(natural, LXOR, LONG_MATH, "xor");
            case BIT_AND -> code.visitInsn(LAND);
            case BIT_OR -> code.visitInsn(LOR);
            case MIN -> call(MATH, "min", 2);
            case MAX -> call(MATH, "max", 2);
            case EXACT_DIVIDE -> call(LONG_MATH, "exactDivide", 2);
            case POWER -> call(LONG_MATH, "power", 2);
            case GCD -> call(LONG_MATH, "gcd", 2);
            case ISQRT -> call(LONG_MATH, "isqrt", 1);
            case POPCOUNT -> call(LONG_MATH, "popcount", 1);
            case BIT_LENGTH -> call(LONG_MATH, "bitLength", 1);
            case IS_PRIME -> call(LONG_MATH, "isPrime", 1);
            default -> throw new IllegalArgumentException(op.name());
        }
    }

    private void instruction(boolean unchecked, int opcode, String owner, String checked) {
        if (unchecked) {
            code.visitInsn(opcode);
        } else {
            call(owner, checked, 2);
        }
    }

    private void call(String owner, String name, int longs) {
        code.visitMethodInsn(INVOKESTATIC, owner, name, "(" + "J".repeat(longs) + ")J", false);
    }

    private void choose(Term condition, Term then, Term otherwise) {
        Label second = new Label();
        Label end = new Label();
        jump(condition, false, second);
        emit(then);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(second);
        emit(otherwise);
        code.visitLabel(end);
    }

    /** Jumps if a condition has a truth value, and else falls through. */
    void jump(Term condition, boolean when, Label target) {
        Op op = condition instanceof Term.Apply apply ? apply.op() : Op.IF;
        List<Term> sides = condition.children();
        if (op == Op.NOT) {
            jump(sides.get(0), !when, target);
        } else if (op == Op.AND || op == Op.OR) {
            boolean settles = op == Op.OR;
            Label past = new Label();
            jump(sides.get(0), settles, settles == when ? target : past);
            jump(sides.get(1), when, target);
            code.visitLabel(past);
        } else if (op == Op.AT_MOST
                && !condition.canFail()
                && interval(sides.get(0)).high() <= interval(sides.get(1)).low()
                && isBounded(condition)) {
            code.visitInsn(ICONST_1);
            code.visitJumpInsn(when ? IFNE : IFEQ, target);
        } else {
            boolean compares = op == Op.AT_MOST || op == Op.EQUAL;
            emit(compares ? sides.get(0) : condition);
            emit(compares ? sides.get(1) : Terms.ZERO);
            code.visitInsn(LCMP);
            code.visitJumpInsn(
                    op == Op.AT_MOST ? (when ? IFLE : IFGT) : when == (op == Op.EQUAL) ? IFEQ : IFNE, target);
        }
    }

    /** Whether no part of a term can pass a long, so that its interval holds without evaluating it. */
    private boolean isBounded(Term term) {
        return term instanceof Term.Variable
                || (!interval(term).equals(Interval.LONG)
                        && term.children().stream().allMatch(this::isBounded));
    }

    /** Emits a loop. It counts in an int where it can, which the JIT unrolls and leaves without safepoints. */
    void loop(Term.Variable variable, Term from, Term to, long step, boolean ticks, Runnable body) {
        Interval starts = interval(from);
        Interval ends = interval(to);
        boolean narrow = starts.fitsInt() && ends.fitsInt();
        int counter = spill(from);
        int end = spill(to);
        if (narrow) {
            narrowSlot(counter);
            narrowSlot(end);
        } else {
            code.visitVarInsn(LLOAD, step > 0 ? counter : end);
            code.visitVarInsn(LLOAD, step > 0 ? end : counter);
            code.visitMethodInsn(INVOKESTATIC, LONG_MATH, "requireLoop", "(JJ)V", false);
        }
        int load = narrow ? ILOAD : LLOAD;
        Label top = new Label();
        Label done = new Label();
        code.visitLabel(top);
        code.visitVarInsn(load, counter);
        code.visitVarInsn(load, end);
        if (narrow) {
            code.visitJumpInsn(step > 0 ? IF_ICMPGT : IF_ICMPLT, done);
        } else {
            code.visitInsn(LCMP);
            code.visitJumpInsn(step > 0 ? IFGT : IFLT, done);
        }
        code.visitVarInsn(load, counter);
        code.visitInsn(narrow ? I2L : NOP);
        long low = step > 0 ? starts.low() : ends.low();
        store(variable, new Interval(low, Math.max(low, step > 0 ? ends.high() : starts.high())));
        if (ticks) {
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(
                    GETFIELD,
                    ClassMaker.nameOf(Generated.class),
                    "budget",
                    "L" + ClassMaker.nameOf(Budget.class) + ";");
            code.visitMethodInsn(INVOKEVIRTUAL, ClassMaker.nameOf(Budget.class), "tick", "()V", false);
        }
        body.run();
        code.visitVarInsn(load, counter);
        code.visitLdcInsn(narrow ? (Object) (int) step : (Object) step);
        code.visitInsn(narrow ? IADD : LADD);
        code.visitVarInsn(narrow ? ISTORE : LSTORE, counter);
        code.visitJumpInsn(GOTO, top);
        code.visitLabel(done);
    }

    private void narrowSlot(int slot) {
        code.visitVarInsn(LLOAD, slot);
        code.visitInsn(L2I);
        code.visitVarInsn(ISTORE, slot);
    }

    void giveUp(String why) {
        String type = ClassMaker.nameOf(GaveUp.class);
        code.visitFieldInsn(GETSTATIC, type, why, "L" + type + ";");
        code.visitInsn(ATHROW);
    }

    /** Emits the loops and guards of an action, and hands each move to {@code leaf}. */
    void action(Action action, Consumer<Action> leaf) {
        if (action instanceof Action.Sequence sequence) {
            sequence.actions().forEach(each -> action(each, leaf));
        } else if (action instanceof Action.When when) {
            Label past = new Label();
            jump(when.condition(), false, past);
            action(when.body(), leaf);
            code.visitLabel(past);
        } else if (action instanceof Action.Bind bind) {
            emit(bind.value());
            store(bind.variable(), interval(bind.value()));
            action(bind.body(), leaf);
        } else if (action instanceof Action.Loop loop) {
            boolean nested = loop.body().everyAction().anyMatch(Action.Loop.class::isInstance);
            loop(loop.variable(), loop.from(), loop.to(), loop.step(), nested, () -> action(loop.body(), leaf));
        } else if (action instanceof Action.Fail) {
            giveUp("FAILED");
        } else {
            leaf.accept(action);
        }
    }
}
