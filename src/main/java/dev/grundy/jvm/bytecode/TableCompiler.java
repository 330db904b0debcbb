package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import java.util.List;
import org.objectweb.asm.Label;

/** Compiles a {@link RowFiller}. That each option lies in an earlier cell is checked as it runs. */
final class TableCompiler {

    /** After so many steps of its loops, the code returns, so that the budget can be looked at. */
    private static final long MOST_WORK = 1 << 22;

    private static final String RAYS = ClassMaker.nameOf(RowFiller.RaySink.class);

    // The slots of fill's parameters, then of the cell being filled and its options' values as bits.
    private static final int CELLS = 1;
    private static final int SEEN = 2;
    static final int GEOMETRY = 3;
    static final int ROW = 4;
    private static final int BASE = 5;
    static final int PLACE = 6;
    private static final int END = 7;
    private static final int SINK = 8;
    private static final int CELL = 9;
    private static final int SCRATCH = 10;
    private static final int BITS = 11;

    private final IntegerRules rules;
    private final TableShape shape;
    private final TermCode terms;
    private final MethodCode code;
    private final LayoutCode layout;
    /** While the values are below 64, so are their nim-sums, and a long holds the options' values as a set. */
    private final boolean inBits;

    /** Where the code goes when it finds a move to a P-position, if the goal is an outcome. */
    private final Label won = new Label();

    private TableCompiler(IntegerRules rules, TableShape shape, TermCode terms) {
        this.rules = rules;
        this.shape = shape;
        this.terms = terms;
        this.code = terms.code;
        this.layout = shape.isBox() ? new BoxCode(terms, rules, shape) : new LevelCode(terms, shape);
        this.inBits = shape.limit() <= Long.SIZE && !rules.moves().has(Action.Ray.class);
    }

    static RowFiller compile(IntegerRules rules, TableShape shape, Budget budget) {
        ClassMaker<RowFiller> maker = new ClassMaker<>(RowFiller.class);
        maker.method(
                "fill",
                "(Ljava/lang/Object;[I[I[IIIIL" + RAYS + ";)I",
                code -> new TableCompiler(rules, shape, new TermCode(code, maker, BITS + 2)).fill());
        return maker.instantiate(budget);
    }

    private void fill() {
        code.visitVarInsn(ALOAD, CELLS);
        code.visitTypeInsn(CHECKCAST, byWidth("[B", "[C", "[I"));
        code.storeObject(CELLS, byWidth("[B", "[C", "[I"));

        layout.enterRow();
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
        code.visitVarInsn(ILOAD, BASE);
        code.visitVarInsn(ILOAD, PLACE);
        code.visitInsn(IADD);
        code.visitVarInsn(ISTORE, CELL);
        layout.enterCell();
        terms.jump(rules.where(), false, next);
        code.visitInsn(LCONST_0);
        code.visitVarInsn(LSTORE, BITS);
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, SCRATCH);
        int[] rayNumber = {0};
        terms.action(rules.moves(), leaf -> {
            if (leaf instanceof Action.Ray ray) {
                ray(ray, rayNumber[0]++);
            } else {
                move((Action.Move) leaf);
            }
        });
        if (shape.goal().isOutcome()) {
            outcome();
        } else {
            mex();
        }
        code.visitVarInsn(ILOAD, SCRATCH);
        code.visitInsn(ICONST_1);
        code.visitInsn(IADD);
        code.visitVarInsn(ALOAD, SEEN);
        code.visitInsn(ARRAYLENGTH);
        code.visitJumpInsn(IF_ICMPGE, full);
        code.visitVarInsn(ILOAD, CELL);
        storeValue();
        if (layout.copyCell()) {
            storeValue();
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

    /** Pops a cell, and gives it the value in SCRATCH. */
    private void storeValue() {
        code.visitVarInsn(ALOAD, CELLS);
        code.visitInsn(SWAP);
        code.visitVarInsn(ILOAD, SCRATCH);
        code.visitInsn(byWidth(BASTORE, CASTORE, IASTORE));
    }

    private void move(Action.Move move) {
        int value = terms.newSlot();
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, value);
        for (List<Term> part : move.parts()) {
            findEarlier(part, true);
            code.visitVarInsn(ALOAD, CELLS);
            code.visitVarInsn(ILOAD, SCRATCH);
            code.visitInsn(byWidth(BALOAD, CALOAD, IALOAD));
            code.visitLdcInsn(byWidth(0xFF, -1, -1));
            code.visitInsn(IAND);
            code.visitVarInsn(ILOAD, value);
            code.visitInsn(IXOR);
            code.visitVarInsn(ISTORE, value);
        }
        if (shape.goal().isOutcome()) {
            code.visitVarInsn(ILOAD, value);
            settle(IFEQ);
        } else if (inBits) {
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

    /** Puts a cell of a state in SCRATCH, or gives up if the table has not filled it. */
    private void findEarlier(List<Term> state, boolean anyCopy) {
        Label earlier = new Label();
        Label later = new Label();
        layout.isInReach(state).forEach(test -> terms.jump(test, false, later));
        boolean sure = layout.isSurelyEarlier(state);
        if (sure && anyCopy) {
            layout.quickestCell(state);
        } else {
            layout.cell(state);
        }
        code.visitVarInsn(ISTORE, SCRATCH);
        if (sure) {
            code.visitJumpInsn(GOTO, earlier);
        } else {
            compare(SCRATCH, CELL, IF_ICMPLT, earlier);
        }
        code.visitLabel(later);
        terms.giveUp(RowFiller.class, "outOfOrder");
        code.visitLabel(earlier);
    }

    /** Whether a loop of the rules walks along a column, which is much quicker in a transposed copy of the box. */
    static boolean walksColumns(IntegerRules rules) {
        return rules.coordinates() == 2
                && rules.moves()
                        .everyAction()
                        .filter(Action.Loop.class::isInstance)
                        .flatMap(Action::everyAction)
                        .anyMatch(action -> action instanceof Action.Move move
                                && move.parts().stream().anyMatch(BoxCode::isInColumn));
    }

    /** No step is negative, so the whole ray is in the table if its last state is. */
    private void ray(Action.Ray ray, int number) {
        findEarlier(ray.last(), false);
        code.visitVarInsn(ALOAD, SINK);
        code.visitLdcInsn(number);
        code.visitVarInsn(ILOAD, SCRATCH);
        terms.emitInt(ray.before());
        terms.emitInt(ray.count());
        if (shape.goal().isOutcome()) {
            code.visitMethodInsn(INVOKEVIRTUAL, RAYS, "holdsZero", "(IIII)Z", false);
            settle(IFNE);
        } else {
            code.visitVarInsn(ILOAD, CELL);
            code.visitMethodInsn(INVOKEVIRTUAL, RAYS, "ray", "(IIIII)V", false);
        }
    }

    /** Pops an int, and leaves the cell's moves if it passes a test. Otherwise BITS notes that there is a move. */
    private void settle(int wins) {
        code.visitJumpInsn(wins, won);
        code.visitInsn(LCONST_1);
        code.visitVarInsn(LSTORE, BITS);
    }

    /** Puts the cell's outcome in SCRATCH. */
    private void outcome() {
        Label known = new Label();
        if (shape.goal().atSink() != 0) {
            code.visitVarInsn(LLOAD, BITS);
            code.visitInsn(L2I);
            code.visitJumpInsn(IFEQ, won);
        }
        code.visitInsn(ICONST_0);
        code.visitJumpInsn(GOTO, known);
        code.visitLabel(won);
        code.visitInsn(ICONST_1);
        code.visitLabel(known);
        code.visitVarInsn(ISTORE, SCRATCH);
    }

    /** Puts the cell's value in SCRATCH. */
    private void mex() {
        if (inBits) {
            code.visitVarInsn(LLOAD, BITS);
            code.visitLdcInsn(-1L);
            code.visitInsn(LXOR);
            code.visitMethodInsn(INVOKESTATIC, "java/lang/Long", "numberOfTrailingZeros", "(J)I", false);
        } else if (!rules.moves().has(Action.Ray.class)) {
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

    private void compare(int left, int right, int opcode, Label target) {
        code.visitVarInsn(ILOAD, left);
        code.visitVarInsn(ILOAD, right);
        code.visitJumpInsn(opcode, target);
    }

    private <T> T byWidth(T one, T two, T four) {
        return shape.limit() <= 1 << Byte.SIZE ? one : shape.limit() <= 1 << Character.SIZE ? two : four;
    }
}
