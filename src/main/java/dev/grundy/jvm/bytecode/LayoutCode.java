package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.TableShape;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.MethodVisitor;

/** Emits the arithmetic of a table's layout: which state a cell holds, and which cell a state. */
abstract sealed class LayoutCode permits BoxCode, LevelCode {
    final TermCode terms;
    final MethodVisitor code;
    /** The state whose cell is being filled. */
    final List<Term> own;

    private final Interval coordinates;

    LayoutCode(TermCode terms, int coordinates, TableShape shape) {
        this.terms = terms;
        this.code = terms.code;
        this.own = IntStream.range(0, coordinates)
                .<Term>mapToObj(Term.Variable::new)
                .toList();
        this.coordinates = new Interval(shape.least(), shape.largest());
    }

    /** Sets what is the same along a row. */
    abstract void enterRow();

    /** Sets the other coordinates, from the place in the row. */
    abstract void enterCell();

    /** Holds just if a state is filled no later than the row's cells are. */
    abstract List<Term> isInReach(List<Term> state);

    /** Whether a state that is in reach is sure to come before the current one. */
    abstract boolean isSurelyEarlier(List<Term> state);

    /** Leaves the cell of a state that is in reach. */
    abstract void cell(List<Term> state);

    /** Leaves a cell that has the value of a state that is surely earlier. */
    void quickestCell(List<Term> state) {
        cell(state);
    }

    /** Leaves the cell that keeps a copy of the current one, if there is one, and says whether there is. */
    boolean copyCell() {
        return false;
    }

    /** Pops an int into a variable that is no larger than a coordinate. */
    final void store(Term.Variable variable) {
        code.visitInsn(I2L);
        terms.store(variable, coordinates);
    }

    final void item(int array, int index) {
        code.visitVarInsn(ALOAD, array);
        code.visitLdcInsn(index);
        code.visitInsn(IALOAD);
    }

    final boolean isSurelyLess(Term a, Term b) {
        return terms.bounds.isAtMost(Terms.add(a, Terms.ONE), b);
    }
}
