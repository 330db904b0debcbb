package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.LongMath;
import dev.grundy.backend.RulesCode;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.LongFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.objectweb.asm.Label;

/** Emits terms, each of which leaves a long. A check is left out only where the terms' intervals show it needless. */
final class TermCode {

    private static final String MATH = "java/lang/Math";
    private static final String LONG_MATH = ClassMaker.nameOf(LongMath.class);

    // The operands of a fold's step. No other variable has these indices.
    private static final Term.Variable SO_FAR = new Term.Variable(Integer.MIN_VALUE);
    private static final Term.Variable NEXT = new Term.Variable(Integer.MIN_VALUE + 1);

    final MethodCode code;
    private final ClassMaker<?> maker;
    private final Map<Term.Variable, Integer> slots = new HashMap<>();
    final Bounds bounds = new Bounds();
    private final Inlining inlining = new Inlining(bounds);
    private int nextSlot;
    private int depth;
    private int work = -1;
    private int quietDepth = -1;

    /** Starts a method in which the slots below one are its parameters. A list state is in slots 1 and 2. */
    TermCode(MethodCode code, ClassMaker<?> maker, int firstFreeSlot) {
        this.code = code;
        this.maker = maker;
        this.nextSlot = firstFreeSlot;
    }

    /**
     * From here on, outer loops of bounded length add it to a slot, and do not tell the budget: a call beside
     * a hot loop costs the loop its registers. The caller must watch the slot.
     */
    int countWork() {
        work = spill(Terms.ZERO);
        return work;
    }

    /** Emits code whose outermost loops do not tell the budget if they are short, since what follows them will. */
    void quietly(Runnable emit) {
        quietDepth = depth;
        emit.run();
        quietDepth = -1;
    }

    /** A slot that is wide enough for a long. */
    int newSlot() {
        nextSlot += 2;
        return nextSlot - 2;
    }

    private Interval interval(Term term) {
        return bounds.interval(term);
    }

    /** Pops a long into a variable. */
    void store(Term.Variable variable, Interval interval) {
        bounds.set(variable, interval);
        store(variable);
    }

    /** A variable that fits an int is kept in one. */
    private void store(Term.Variable variable) {
        slots.put(variable, newSlot());
        code.visitInsn(bounds.fitsInt(variable) ? L2I : NOP);
        code.visitVarInsn(bounds.fitsInt(variable) ? ISTORE : LSTORE, slotOf(variable));
    }

    /** Leaves the low half of a term, as an int. Plain int arithmetic is what the JIT optimises best. */
    void emitInt(Term term) {
        int opcode = isCrowdedOut(term) ? NOP : intOpcode(term);
        if (opcode == ILOAD) {
            code.visitVarInsn(ILOAD, slotOf((Term.Variable) term));
        } else if (opcode == LDC) {
            code.visitLdcInsn(((Term.Constant) term).value().intValue());
        } else if (opcode == NOP) {
            emit(term);
            code.visitInsn(L2I);
        } else {
            code.around(() -> emitInt(term.children().get(0)));
            if (opcode == IDIV || opcode == IREM) {
                // This changes nothing, but shows the JIT that the division needs no correction for a sign.
                code.visitLdcInsn(Integer.MAX_VALUE);
                code.visitInsn(IAND);
            }
            emitInt(term.children().get(1));
            code.visitInsn(opcode);
        }
    }

    /** The instruction that gives a term as an int; {@code NOP} if none is sure to. */
    private int intOpcode(Term term) {
        if (!bounds.fitsInt(term)) {
            return NOP;
        }
        if (!(term instanceof Term.Apply apply)) {
            return term instanceof Term.Variable ? ILOAD : term instanceof Term.Constant ? LDC : NOP;
        }
        boolean natural = apply.operands().stream()
                .allMatch(operand -> bounds.isAtMost(Terms.ZERO, operand)
                        || interval(operand).low() >= 0);
        return switch (apply.op()) {
            case ADD -> IADD;
            case SUBTRACT -> ISUB;
            case MULTIPLY -> IMUL;
            case FLOOR_DIVIDE -> natural ? IDIV : NOP;
            case MOD -> natural ? IREM : NOP;
            case XOR -> natural ? IXOR : NOP;
            default -> NOP;
        };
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

    private boolean isCrowdedOut(Term term) {
        return !term.children().isEmpty() && code.isFull();
    }

    void emit(Term term) {
        if (!isCrowdedOut(term)) {
            code.around(() -> emitHere(term));
            return;
        }
        int result = spill(Terms.ZERO);
        apart(() -> {
            emitHere(term);
            code.visitVarInsn(LSTORE, result);
        });
        code.visitVarInsn(LLOAD, result);
    }

    /** Emits statements here, or in a method of their own if this one is full. */
    private void statements(Runnable emit) {
        if (code.isFull()) {
            apart(emit);
        } else {
            code.around(emit);
        }
    }

    private void apart(Runnable emit) {
        int firstFree = nextSlot;
        code.apart(firstFree, emit);
        nextSlot = firstFree;
    }

    private void emitHere(Term term) {
        if (intOpcode(term) != NOP) {
            emitInt(term);
            code.visitInsn(I2L);
        } else if (term instanceof Term.Constant constant) {
            if (constant.value().bitLength() >= Long.SIZE) {
                throw GaveUp.failed();
            }
            code.visitLdcInsn(constant.value().longValue());
        } else if (term instanceof Term.Variable variable) {
            code.visitVarInsn(LLOAD, slotOf(variable));
        } else if (term instanceof Term.Lookup lookup) {
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(GETFIELD, ClassMaker.nameOf(RulesCode.class), "tables", "[[J");
            code.visitLdcInsn(maker.table(lookup.table()));
            code.visitInsn(AALOAD);
            index(lookup.index(), () -> code.visitLdcInsn(lookup.table().size()));
            code.visitInsn(LALOAD);
        } else if (term instanceof Term.Fold fold) {
            fold(fold);
        } else if (term instanceof Term.External external) {
            external(external);
        } else {
            apply((Term.Apply) term);
        }
    }

    private void fold(Term.Fold fold) {
        int result = spill(Terms.ZERO);
        int items = spill(Terms.ZERO);
        Label done = new Label();
        action(fold.items(), leaf -> {
            Term item = ((Action.Append) leaf).item();
            if (fold.op() == null) {
                emit(item);
                code.visitVarInsn(LSTORE, result);
                code.visitJumpInsn(GOTO, done);
                return;
            }
            Label isFirst = new Label();
            int next = spill(item);
            code.visitVarInsn(LLOAD, items);
            code.visitInsn(L2I);
            code.visitJumpInsn(IFEQ, isFirst);
            slots.put(SO_FAR, result);
            slots.put(NEXT, next);
            emit(Terms.apply(fold.op(), SO_FAR, NEXT));
            code.visitVarInsn(LSTORE, next);
            code.visitLabel(isFirst);
            code.visitVarInsn(LLOAD, next);
            code.visitVarInsn(LSTORE, result);
            emit(Terms.ONE);
            code.visitVarInsn(LSTORE, items);
        });
        code.visitVarInsn(LLOAD, items);
        code.visitInsn(L2I);
        code.visitJumpInsn(IFNE, done);
        emit(fold.none());
        code.visitVarInsn(LSTORE, result);
        code.visitLabel(done);
        code.visitVarInsn(LLOAD, result);
    }

    private void external(Term.External external) {
        String type = ClassMaker.nameOf(LongFunction.class);
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, ClassMaker.nameOf(RulesCode.class), "functions", "[L" + type + ";");
        code.visitLdcInsn(maker.function(external.function()));
        code.visitInsn(AALOAD);
        for (int i = 0; i < LongFunction.MOST_ARGUMENTS; i++) {
            emit(i < external.arguments().size() ? external.arguments().get(i) : Terms.ZERO);
        }
        code.visitMethodInsn(INVOKEINTERFACE, type, "apply", "(JJJJ)J", true);
    }

    /** Leaves a term as an int that is checked against a length. */
    void index(Term index, Runnable length) {
        emit(index);
        length.run();
        code.visitMethodInsn(INVOKESTATIC, LONG_MATH, "index", "(JI)I", false);
    }

    private void apply(Term.Apply apply) {
        List<Term> operands = apply.operands();
        List<Interval> intervals = operands.stream().map(this::interval).toList();
        boolean natural = intervals.stream().allMatch(interval -> interval.low() >= 0);
        boolean fits = apply.op().bounds(intervals) != null;
        Runnable emission = switch (apply.op()) {
            case ADD -> fits ? instruction(operands, LADD) : call(operands, MATH, "addExact");
            case SUBTRACT -> fits ? instruction(operands, LSUB) : call(operands, MATH, "subtractExact");
            case MULTIPLY -> fits ? instruction(operands, LMUL) : call(operands, MATH, "multiplyExact");
            case FLOOR_DIVIDE -> natural ? instruction(operands, LDIV) : call(operands, LONG_MATH, "floorDivide");
            case MOD -> natural ? instruction(operands, LREM) : call(operands, LONG_MATH, "mod");
            case XOR -> natural ? instruction(operands, LXOR) : call(operands, LONG_MATH, "xor");
            case BIT_AND -> instruction(operands, LAND);
            case BIT_OR -> instruction(operands, LOR);
            case MIN -> call(operands, MATH, "min");
            case MAX -> call(operands, MATH, "max");
            case EXACT_DIVIDE -> call(operands, LONG_MATH, "exactDivide");
            case POWER -> call(operands, LONG_MATH, "power");
            case GCD -> call(operands, LONG_MATH, "gcd");
            case ISQRT -> call(operands, LONG_MATH, "isqrt");
            case POPCOUNT -> call(operands, LONG_MATH, "popcount");
            case BIT_LENGTH -> call(operands, LONG_MATH, "bitLength");
            case IS_PRIME -> call(operands, LONG_MATH, "isPrime");
            case EQUAL, AT_MOST, NOT, AND, OR -> () -> choose(apply, Terms.ONE, Terms.ZERO);
            case IF -> () -> choose(operands.get(0), operands.get(1), operands.get(2));
            case LENGTH ->
                () -> {
                    code.visitVarInsn(ILOAD, 2);
                    code.visitInsn(I2L);
                };
            case ITEM ->
                () -> {
                    code.visitVarInsn(ALOAD, 1);
                    index(operands.get(0), () -> code.visitVarInsn(ILOAD, 2));
                    code.visitInsn(LALOAD);
                };
        };
        emission.run();
    }

    private Runnable instruction(List<Term> operands, int opcode) {
        return () -> {
            operands.forEach(this::emit);
            code.visitInsn(opcode);
        };
    }

    private Runnable call(List<Term> operands, String owner, String name) {
        return () -> {
            operands.forEach(this::emit);
            call(owner, name, operands.size());
        };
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
        statements(() -> jumpHere(condition, when, target));
    }

    private void jumpHere(Term condition, boolean when, Label target) {
        Op op = condition instanceof Term.Apply apply ? apply.op() : Op.IF;
        List<Term> sides = condition.children();
        ResidueComparison residues = ResidueComparison.of(condition, bounds);
        if (residues != null) {
            emitInt(residues.dividend());
            code.visitLdcInsn(residues.factor());
            code.visitInsn(IMUL);
            code.visitLdcInsn(residues.offset());
            code.visitInsn(IADD);
            code.visitLdcInsn(residues.limit());
            code.visitJumpInsn(when ? IF_ICMPLE : IF_ICMPGT, target);
        } else if (op == Op.NOT) {
            jump(sides.get(0), !when, target);
        } else if (op == Op.AND || op == Op.OR) {
            boolean settles = op == Op.OR;
            Label past = new Label();
            jump(sides.get(0), settles, settles == when ? target : past);
            jump(sides.get(1), when, target);
            code.visitLabel(past);
        } else if (op == Op.AT_MOST
                && (bounds.isAtMost(sides.get(0), sides.get(1))
                        || bounds.isAtMost(Terms.add(sides.get(1), Terms.ONE), sides.get(0)))) {
            // A jump that is never or always taken, which the JIT removes; a GOTO would leave dead code.
            code.visitInsn(bounds.isAtMost(sides.get(0), sides.get(1)) ? ICONST_1 : ICONST_0);
            code.visitJumpInsn(when ? IFNE : IFEQ, target);
        } else {
            boolean compares = op == Op.AT_MOST || op == Op.EQUAL;
            int opcode = op == Op.AT_MOST ? (when ? IFLE : IFGT) : when == (op == Op.EQUAL) ? IFEQ : IFNE;
            compare(compares ? sides.get(0) : condition, compares ? sides.get(1) : Terms.ZERO, opcode, target);
        }
    }

    /** Jumps if the sign of {@code a - b} passes one of the tests {@code IFEQ} to {@code IFLE}. */
    private void compare(Term a, Term b, int test, Label target) {
        if (bounds.fitsInt(a) && bounds.fitsInt(b)) {
            emitInt(a);
            emitInt(b);
            code.visitJumpInsn(test - IFEQ + IF_ICMPEQ, target);
        } else {
            emit(a);
            emit(b);
            code.visitInsn(LCMP);
            code.visitJumpInsn(test, target);
        }
    }

    /** Emits a loop. It counts in an int where it can, which the JIT unrolls and leaves without safepoints. */
    void loop(Term.Variable variable, Term from, Term to, long step, Runnable body) {
        Interval starts = interval(from);
        Interval ends = interval(to);
        boolean narrow = starts.fitsInt() && ends.fitsInt();
        int counter = spill(from);
        int end = spill(to);
        Interval all = starts.join(ends);
        if (work >= 0 && depth == 0 && narrow && all.high() - all.low() <= RulesCode.LONGEST_LOOP) {
            code.visitVarInsn(LLOAD, step > 0 ? end : counter);
            code.visitVarInsn(LLOAD, step > 0 ? counter : end);
            code.visitInsn(LSUB);
            code.visitInsn(LCONST_0);
            call(MATH, "max", 2);
            code.visitVarInsn(LLOAD, work);
            code.visitInsn(LADD);
            code.visitVarInsn(LSTORE, work);
        } else if (depth != quietDepth || !narrow || all.high() - all.low() > 2 * IntegerRules.LONGEST_STATE) {
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(LLOAD, step > 0 ? counter : end);
            code.visitVarInsn(LLOAD, step > 0 ? end : counter);
            code.visitMethodInsn(INVOKEVIRTUAL, ClassMaker.nameOf(RulesCode.class), "enterLoop", "(JJ)V", false);
        }
        if (narrow) {
            narrowSlot(counter);
            narrowSlot(end);
            // The JIT counts a loop with an open end, and need not fear that the counter wraps around.
            code.visitIincInsn(end, Long.signum(step));
        }
        int load = narrow ? ILOAD : LLOAD;
        Label top = new Label();
        Label done = new Label();
        code.visitLabel(top);
        code.visitVarInsn(load, counter);
        code.visitVarInsn(load, end);
        if (narrow) {
            code.visitJumpInsn(step > 0 ? IF_ICMPGE : IF_ICMPLE, done);
        } else {
            code.visitInsn(LCMP);
            code.visitJumpInsn(step > 0 ? IFGT : IFLT, done);
        }
        code.visitVarInsn(load, counter);
        code.visitInsn(narrow ? I2L : NOP);
        bounds.setBetween(variable, step > 0 ? from : to, step > 0 ? to : from);
        store(variable);
        depth++;
        body.run();
        depth--;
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

    /** Throws what a static method makes. */
    void giveUp(Class<?> owner, String method) {
        code.visitMethodInsn(
                INVOKESTATIC, ClassMaker.nameOf(owner), method, "()L" + ClassMaker.nameOf(GaveUp.class) + ";", false);
        code.visitInsn(ATHROW);
    }

    /** Emits the loops and guards of an action, and hands each move to {@code leaf}. */
    void action(Action action, Consumer<Action> leaf) {
        statements(() -> actionHere(inlining.in(action), leaf));
    }

    private void actionHere(Action action, Consumer<Action> leaf) {
        if (action instanceof Action.Sequence sequence && sequence.actions().size() > 2) {
            // In halves, so that what does not fit the method costs it few calls.
            List<Action> all = sequence.actions();
            action(new Action.Sequence(all.subList(0, all.size() / 2)), leaf);
            action(new Action.Sequence(all.subList(all.size() / 2, all.size())), leaf);
        } else if (action instanceof Action.Sequence sequence) {
            sequence.actions().forEach(each -> action(each, leaf));
        } else if (action instanceof Action.When when) {
            Label past = new Label();
            jump(inlining.in(when.condition()), false, past);
            action(when.body(), leaf);
            code.visitLabel(past);
        } else if (action instanceof Action.Bind bind) {
            emit(bind.value());
            store(bind.variable(), interval(bind.value()));
            action(bind.body(), leaf);
        } else if (action instanceof Action.Loop loop) {
            loop(loop.variable(), loop.from(), loop.to(), loop.step(), () -> action(loop.body(), leaf));
        } else if (action instanceof Action.Fail) {
            giveUp(GaveUp.class, "failed");
        } else {
            leaf.accept(action);
        }
    }
}
