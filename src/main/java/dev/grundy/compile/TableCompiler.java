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

    private final IntegerRules rules;
    private final TableShape shape;
    private final TermCode terms;
    private final MethodVisitor code;
    private final List<Action.Ray> rays;
    /** With a few options of one part each, the values are below 64, and a long holds them as a set. */
    private final boolean fewOptions;

    private final int[] strides;
    private final int level;

    private TableCompiler(IntegerRules rules, TableShape shape, TermCode terms) {
        this.rules = rules;
        this.shape = shape;
        this.terms = terms;
        this.code = terms.code;
        this.rays = raysOf(rules);
        this.fewOptions = rules.moves().everyAction().allMatch(TableCompiler::isOneOption)
                && rules.moves()
                                .everyAction()
                                .filter(Action.Move.class::isInstance)
                                .count()
                        < Long.SIZE;
        this.strides = IntStream.range(0, rules.coordinates())
                .map(i -> terms.newSlot())
                .toArray();
        this.level = terms.newSlot();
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
        Label top = new Label();
        Label next = new Label();
        Label done = new Label();
        code.visitLabel(top);
        compare(PLACE, END, IF_ICMPGE, done);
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
        code.visitJumpInsn(IF_ICMPGE, done);
        code.visitVarInsn(ALOAD, CELLS);
        code.visitVarInsn(ILOAD, CELL);
        code.visitVarInsn(ILOAD, SCRATCH);
        code.visitInsn(byWidth(BASTORE, CASTORE, IASTORE));
        code.visitLabel(next);
        code.visitIincInsn(PLACE, 1);
        code.visitJumpInsn(GOTO, top);
        code.visitLabel(done);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(IRETURN);
    }

    private void enterRow() {
        if (!shape.isBox()) {
            item(ROW, 0);
            code.visitInsn(I2L);
            code.visitVarInsn(LSTORE, level);
            return;
        }
        for (int i = 0; i < rules.coordinates() - 1; i++) {
            item(GEOMETRY, i);
            code.visitVarInsn(ISTORE, strides[i]);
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
            code.visitVarInsn(LLOAD, level);
            terms.emit(Terms.multiply(Terms.of(shape.weight()), new Term.Variable(shape.along())));
            code.visitInsn(LSUB);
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
                cellInBox(part, later);
            } else {
                cellInLevels(part, later);
            }
            compare(SCRATCH, CELL, IF_ICMPLT, earlier);
            code.visitLabel(later);
            terms.giveUp("OUT_OF_ORDER");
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
    private void cellInBox(List<Term> state, Label later) {
        int[] slots = state.stream().mapToInt(terms::spill).toArray();
        for (int i = 0; i < slots.length; i++) {
            Term own = new Term.Variable(i);
            // A lone coordinate that fits an int is its own cell, which is compared anyway.
            if (!state.get(i).equals(own)
                    && !(slots.length == 1 && terms.interval(state.get(i)).high() <= Integer.MAX_VALUE)) {
                code.visitVarInsn(LLOAD, slots[i]);
                terms.emit(own);
                code.visitInsn(LCMP);
                code.visitJumpInsn(IFGT, later);
            }
        }
        code.visitVarInsn(LLOAD, slots[slots.length - 1]);
        code.visitInsn(L2I);
        for (int i = 0; i < slots.length - 1; i++) {
            code.visitVarInsn(LLOAD, slots[i]);
            code.visitInsn(L2I);
            code.visitVarInsn(ILOAD, strides[i]);
            code.visitInsn(IMUL);
            code.visitInsn(IADD);
        }
        code.visitVarInsn(ISTORE, SCRATCH);
    }

    private void cellInLevels(List<Term> state, Label later) {
        Term place = state.get(shape.along());
        int target =
                terms.spill(Terms.add(Terms.multiply(Terms.of(shape.weight()), place), state.get(1 - shape.along())));
        code.visitVarInsn(LLOAD, target);
        code.visitVarInsn(LLOAD, level);
        code.visitInsn(LCMP);
        code.visitJumpInsn(IFGT, later);
        code.visitVarInsn(ALOAD, GEOMETRY);
        code.visitVarInsn(LLOAD, target);
        code.visitInsn(L2I);
        code.visitInsn(IALOAD);
        terms.emit(place);
        code.visitInsn(L2I);
        code.visitInsn(IADD);
        code.visitVarInsn(ISTORE, SCRATCH);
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
