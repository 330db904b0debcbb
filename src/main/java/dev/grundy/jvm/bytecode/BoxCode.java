package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.RowFiller;
import dev.grundy.backend.TableShape;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;
import java.util.stream.IntStream;

/** A box in lexicographic order. It is filled as far as the current state in each coordinate, and no further. */
final class BoxCode extends LayoutCode {
    private final boolean transposed;
    /** The slots that hold the geometry. */
    private final int[] strides;

    BoxCode(TermCode terms, IntegerRules rules, TableShape shape) {
        super(terms, rules.coordinates(), shape);
        this.transposed = TableCompiler.walksColumns(rules);
        this.strides = IntStream.range(0, rules.coordinates() + 2)
                .map(i -> terms.newSlot())
                .toArray();
    }

    @Override
    void enterRow() {
        for (int i = 0; i < strides.length; i++) {
            item(TableCompiler.GEOMETRY, i);
            code.visitVarInsn(ISTORE, strides[i]);
        }
        for (int i = 0; i < own.size() - 1; i++) {
            item(TableCompiler.ROW, i);
            store(new Term.Variable(i));
        }
    }

    @Override
    void enterCell() {
        code.visitVarInsn(ILOAD, TableCompiler.PLACE);
        store(new Term.Variable(own.size() - 1));
    }

    @Override
    List<Term> isInReach(List<Term> state) {
        return IntStream.range(0, state.size())
                .mapToObj(i -> Terms.atMost(state.get(i), own.get(i)))
                .toList();
    }

    @Override
    boolean isSurelyEarlier(List<Term> state) {
        return IntStream.range(0, state.size()).anyMatch(i -> isSurelyLess(state.get(i), own.get(i)));
    }

    @Override
    void cell(List<Term> state) {
        int last = state.size() - 1;
        terms.emitInt(state.get(last));
        for (int i = 0; i < last; i++) {
            terms.emitInt(state.get(i));
            code.visitVarInsn(ILOAD, strides[i]);
            code.visitInsn(IMUL);
            code.visitInsn(IADD);
        }
    }

    @Override
    void quickestCell(List<Term> state) {
        if (transposed && isInColumn(state)) {
            transposedCell(state);
        } else {
            cell(state);
        }
    }

    @Override
    boolean copyCell() {
        if (transposed) {
            transposedCell(own);
        }
        return transposed;
    }

    private void transposedCell(List<Term> state) {
        code.visitVarInsn(ILOAD, strides[RowFiller.TRANSPOSE_START]);
        code.visitVarInsn(ILOAD, strides[RowFiller.TRANSPOSE_STRIDE]);
        terms.emitInt(state.get(1));
        code.visitInsn(IMUL);
        code.visitInsn(IADD);
        terms.emitInt(state.get(0));
        code.visitInsn(IADD);
    }

    static boolean isInColumn(List<Term> state) {
        return state.get(1).equals(new Term.Variable(1));
    }
}
