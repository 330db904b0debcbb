package dev.grundy.compile;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.engine.Budget;
import dev.grundy.rules.Action;
import dev.grundy.rules.IntegerRules;
import dev.grundy.rules.Interval;
import dev.grundy.rules.Term;
import dev.grundy.rules.Terms;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Compiles a {@link RowFiller}. That each option lies in an earlier cell is checked as it runs. */
public final class TableCompiler {

    /** After so many steps of its loops, the code returns, so that the budget can be looked at. */
    private static final long MOST_WORK = 1 << 22;

    private static final String RAYS = ClassMaker.nameOf(RowFiller.RaySink.class);

    // The slots of fill's parameters, then of the cell being filled and its options' values as bits.
    private static final int CELLS = 1;
    private static final int SEEN = 2;
    private static final int GEOMETRY = 3;
    private static final int ROW = 4;
    private static final int BASE = 5;
    private static final int PLACE = 6;
    private static final int END = 7;
    private static final int SINK = 8;
    private static final int CELL = 9;
    private static final int SCRATCH = 10;
    private static final int BITS = 11;

    private static final Term.Variable LEVEL = new Term.Variable(Integer.MAX_VALUE);

    private final IntegerRules rules;
    private final TableShape shape;
    private final TermCode terms;
    private final MethodVisitor code;
    private final List<Action.Ray> rays;
    /** With a few options of one part each, the values are below 64, and a long holds them as a set. */
    private final boolean fewOptions;

    private final boolean mirrored;
    private final int[] strides;

    private TableCompiler(IntegerRules rules, TableShape shape, TermCode terms) {
        this.rules = rules;
        this.shape = shape;
        this.terms = terms;
        this.code = terms.code;
        this.rays = raysOf(rules);
        this.mirrored = shape.isBox() && walksColumns(rules);
        this.fewOptions = rules.moves().everyAction().allMatch(TableCompiler::isOneOption)
                && rules.moves()
                                .everyAction()
                                .filter(Action.Move.class::isInstance)
                                .count()
                        < Long.SIZE;
        this.strides = IntStream.range(0, rules.coordinates() + 2)
                .map(i -> terms.newSlot())
                .toArray();
    }

    public static RowFiller compile(IntegerRules rules, TableShape shape, Budget budget) {
        ClassMaker<RowFiller> maker = new ClassMaker<>(RowFiller.class);
        maker.method(
                "fill",
                "(Ljava/lang/Object;[I[I[IIIIL" + RAYS + ";)I",
                code -> new TableCompiler(rules, shape, new TermCode(code, maker, BITS + 2)).fill());
        return maker.instantiate(budget);
    }

    /** The rules' rays, in the order of their numbers. */
    public static List<Action.Ray> raysOf(IntegerRules rules) {
        return rules.moves()
                .everyAction()
                .filter(Action.Ray.class::isInstance)
                .map(Action.Ray.class::cast)
                .toList();
    }

    private static boolean isOneOption(Action action) {
        return !(action instanceof Action.Loop
                || action instanceof Action.Ray
                || (action instanceof Action.Move move && move.parts().size() > 1));
    }

    private void fill() {
        code.visitVarInsn(ALOAD, CELLS);
        code.visitTypeInsn(CHECKCAST, byWidth("[B", "[C", "[I"));
        code.visitVarInsn(ASTORE, CELLS);

        enterRow();
        int work = terms.countWork();
        Label full = new Label();
        Label top = new Label();
        Label next = new Label();
        Label done = new Label();
        code.visitLabel(top);
        compare(PLACE, END, IF_ICMPGE, done);
        code.visitVarInsn(LLOAD, work);
        code.visitLdcInsn(MOST_WORK);
        code.visitInsn(LCMP);
        code.visitJumpInsn(IFGT, done);
        enterCell();
        terms.jump(rules.where(), false, next);
        code.visitInsn(LCONST_0);
        code.visitVarInsn(LSTORE, BITS);
        int[] rayNumber = {0};
        terms.action(rules.moves(), leaf -> {
            if (leaf instanceof Action.Ray ray) {
                ray(ray, rayNumber[0]++);
            } else {
                move((Action.Move) leaf);
            }
        });
        mex();
        code.visitVarInsn(ILOAD, SCRATCH);
        code.visitInsn(ICONST_1);
        code.visitInsn(IADD);
        code.visitVarInsn(ALOAD, SEEN);
        code.visitInsn(ARRAYLENGTH);
        code.visitJumpInsn(IF_ICMPGE, full);
        code.visitVarInsn(ALOAD, CELLS);
        code.visitVarInsn(ILOAD, CELL);
        code.visitVarInsn(ILOAD, SCRATCH);
        code.visitInsn(byWidth(BASTORE, CASTORE, IASTORE));
        if (mirrored) {
            code.visitVarInsn(ALOAD, CELLS);
            mirrorCell(own());
            code.visitVarInsn(ILOAD, SCRATCH);
            code.visitInsn(byWidth(BASTORE, CASTORE, IASTORE));
        }
        code.visitLabel(next);
        code.visitIincInsn(PLACE, 1);
        code.visitJumpInsn(GOTO, top);
        code.visitLabel(full);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(ICONST_M1);
        code.visitInsn(IXOR);
        code.visitInsn(IRETURN);
        code.visitLabel(done);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(IRETURN);
    }

    private void enterRow() {
        if (!shape.isBox()) {
            item(ROW, 0);
            code.visitInsn(I2L);
            terms.store(LEVEL, new Interval(0, shape.largest()));
            return;
        }
        for (int i = 0; i < strides.length; i++) {
            item(GEOMETRY, i);
            code.visitVarInsn(ISTORE, strides[i]);
        }
        for (int i = 0; i < rules.coordinates() - 1; i++) {
            item(ROW, i);
            code.visitInsn(I2L);
            coordinate(i);
        }
    }

    private void enterCell() {
        code.visitVarInsn(ILOAD, BASE);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(IADD);
        code.visitVarInsn(ISTORE, CELL);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(I2L);
        coordinate(shape.isBox() ? rules.coordinates() - 1 : shape.along());
        if (!shape.isBox()) {
            terms.emit(
                    Terms.subtract(LEVEL, Terms.multiply(Terms.of(shape.weight()), new Term.Variable(shape.along()))));
            coordinate(1 - shape.along());
        }
    }

    private void coordinate(int index) {
        terms.store(new Term.Variable(index), new Interval(0, shape.largest()));
    }

    private void move(Action.Move move) {
        int value = terms.newSlot();
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, value);
        for (List<Term> part : move.parts()) {
            Label earlier = new Label();
            Label later = new Label();
            if (shape.isBox()) {
                cellInBox(part, mirrored && isInColumn(part) && isSurelyEarlier(part), later);
            } else {
                cellInLevels(part, later);
            }
            if (isSurelyEarlier(part)) {
                code.visitJumpInsn(GOTO, earlier);
            } else {
                compare(SCRATCH, CELL, IF_ICMPLT, earlier);
            }
            code.visitLabel(later);
            terms.giveUp("outOfOrder");
            code.visitLabel(earlier);
            code.visitVarInsn(ALOAD, CELLS);
            code.visitVarInsn(ILOAD, SCRATCH);
            code.visitInsn(byWidth(BALOAD, CALOAD, IALOAD));
            code.visitLdcInsn(byWidth(0xFF, -1, -1));
            code.visitInsn(IAND);
            code.visitVarInsn(ILOAD, value);
            code.visitInsn(IXOR);
            code.visitVarInsn(ISTORE, value);
        }
        if (fewOptions) {
            code.visitInsn(LCONST_1);
            code.visitVarInsn(ILOAD, value);
            code.visitInsn(LSHL);
            code.visitVarInsn(LLOAD, BITS);
            code.visitInsn(LOR);
            code.visitVarInsn(LSTORE, BITS);
        } else {
            code.visitVarInsn(ALOAD, SEEN);
            code.visitVarInsn(ILOAD, value);
            stamp();
            code.visitInsn(IASTORE);
        }
    }

    /** Puts a state's cell in SCRATCH. The box is filled as far as the current state in each coordinate, and no further. */
    private void cellInBox(List<Term> state, boolean byColumn, Label later) {
        int last = state.size() - 1;
        for (int i = 0; i <= last; i++) {
            terms.jump(Terms.atMost(state.get(i), new Term.Variable(i)), false, later);
        }
        if (byColumn) {
            mirrorCell(state);
            code.visitVarInsn(ISTORE, SCRATCH);
            return;
        }
        terms.emitInt(state.get(last));
        for (int i = 0; i < last; i++) {
            terms.emitInt(state.get(i));
            code.visitVarInsn(ILOAD, strides[i]);
            code.visitInsn(IMUL);
            code.visitInsn(IADD);
        }
        code.visitVarInsn(ISTORE, SCRATCH);
    }

    /** Leaves a state's cell in the transposed copy, whose start and stride follow the box's strides. */
    private void mirrorCell(List<Term> state) {
        code.visitVarInsn(ILOAD, strides[RowFiller.MIRROR_START]);
        code.visitVarInsn(ILOAD, strides[RowFiller.MIRROR_STRIDE]);
        terms.emitInt(state.get(1));
        code.visitInsn(IMUL);
        code.visitInsn(IADD);
        terms.emitInt(state.get(0));
        code.visitInsn(IADD);
    }

    /** Whether a loop of the rules walks along a column, which is much quicker in a transposed copy of the box. */
    public static boolean walksColumns(IntegerRules rules) {
        return rules.coordinates() == 2
                && rules.moves()
                        .everyAction()
                        .filter(Action.Loop.class::isInstance)
                        .flatMap(Action::everyAction)
                        .anyMatch(action -> action instanceof Action.Move move
                                && move.parts().stream().anyMatch(TableCompiler::isInColumn));
    }

    private static boolean isInColumn(List<Term> state) {
        return state.get(1).equals(new Term.Variable(1));
    }

    private void cellInLevels(List<Term> state, Label later) {
        terms.jump(Terms.atMost(levelOf(state), levelOf(own())), false, later);
        code.visitVarInsn(ALOAD, GEOMETRY);
        // Where the fall in level is a constant, the JIT can take this look-up out of the row's loop.
        Long fall = terms.bounds.constantDifference(levelOf(own()), levelOf(state));
        terms.emitInt(fall == null ? levelOf(state) : Terms.subtract(LEVEL, Terms.of(fall)));
        code.visitInsn(IALOAD);
        terms.emitInt(state.get(shape.along()));
        code.visitInsn(IADD);
        code.visitVarInsn(ISTORE, SCRATCH);
    }

    private Term levelOf(List<Term> state) {
        return Terms.add(
                Terms.multiply(Terms.of(shape.weight()), state.get(shape.along())), state.get(1 - shape.along()));
    }

    private List<Term> own() {
        return IntStream.range(0, rules.coordinates())
                .<Term>mapToObj(Term.Variable::new)
                .toList();
    }

    /** Whether a state that is not above the current one is sure not to be that one. */
    private boolean isSurelyEarlier(List<Term> state) {
        return shape.isBox()
                ? IntStream.range(0, state.size()).anyMatch(i -> isSurelyLess(state.get(i), new Term.Variable(i)))
                : isSurelyLess(levelOf(state), levelOf(own()));
    }

    private boolean isSurelyLess(Term a, Term b) {
        return terms.bounds.isAtMost(Terms.add(a, Terms.ONE), b);
    }

    private void ray(Action.Ray ray, int number) {
        for (int i = 0; i < ray.first().size(); i++) {
            code.visitVarInsn(ALOAD, SINK);
            code.visitFieldInsn(GETFIELD, RAYS, "first", "[J");
            code.visitLdcInsn(i);
            terms.emit(ray.first().get(i));
            code.visitInsn(LASTORE);
        }
        code.visitVarInsn(ALOAD, SINK);
        code.visitLdcInsn(number);
        terms.emit(ray.count());
        code.visitVarInsn(ILOAD, CELL);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitMethodInsn(INVOKEVIRTUAL, RAYS, "ray", "(IJII)V", false);
    }

    /** Puts the cell's value in SCRATCH. */
    private void mex() {

        if (fewOptions) {
            code.visitVarInsn(LLOAD, BITS);
            code.visitLdcInsn(-1L);
            code.visitInsn(LXOR);
            code.visitMethodInsn(INVOKESTATIC, "java/lang/Long", "numberOfTrailingZeros", "(J)I", false);
        } else if (rays.isEmpty()) {
            code.visitVarInsn(ALOAD, SEEN);
            stamp();
            code.visitMethodInsn(INVOKESTATIC, ClassMaker.nameOf(RowFiller.class), "mex", "([II)I", false);
        } else {
            code.visitVarInsn(ALOAD, SINK);
            code.visitVarInsn(ILOAD, CELL);
            code.visitMethodInsn(INVOKEVIRTUAL, RAYS, "mex", "(I)I", false);
        }
        code.visitVarInsn(ISTORE, SCRATCH);
    }

    private void stamp() {
        code.visitVarInsn(ILOAD, CELL);
        code.visitInsn(ICONST_1);
        code.visitInsn(IADD);
    }

    private void item(int array, int index) {
        code.visitVarInsn(ALOAD, array);
        code.visitLdcInsn(index);
        code.visitInsn(IALOAD);
    }

    private void compare(int left, int right, int opcode, Label target) {
        code.visitVarInsn(ILOAD, left);
        code.visitVarInsn(ILOAD, right);
        code.visitJumpInsn(opcode, target);
    }

    private <T> T byWidth(T one, T two, T four) {
        return shape.cellBytes() == 1 ? one : shape.cellBytes() == 2 ? two : four;
    }
}
