package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.TableShape;
import dev.grundy.model.rules.Bounds;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.List;

/** A triangle of two coordinates, in which each row is a level. */
final class LevelCode extends LayoutCode {
    private static final Term.Variable LEVEL = new Term.Variable(Integer.MAX_VALUE);

    private final Term weight;
    private final int along;

    LevelCode(TermCode terms, TableShape shape) {
        super(terms, 2, shape);
        this.weight = Terms.of(shape.weight());
        this.along = shape.along();
    }

    @Override
    void enterRow() {
        item(TableCompiler.ROW, 0);
        store(LEVEL);
    }

    @Override
    void enterCell() {
        code.visitVarInsn(ILOAD, TableCompiler.PLACE);
        store(new Term.Variable(along));
        terms.emitInt(Terms.subtract(LEVEL, Terms.multiply(weight, own.get(along))));
        store(new Term.Variable(1 - along));
    }

    @Override
    List<Term> isInReach(List<Term> state) {
        return List.of(Terms.atMost(levelOf(state), levelOf(own)));
    }

    @Override
    boolean isSurelyEarlier(List<Term> state) {
        return isSurelyLess(levelOf(state), levelOf(own));
    }

    @Override
    void cell(List<Term> state) {
        code.visitVarInsn(ALOAD, TableCompiler.GEOMETRY);
        // Where the fall in level is a constant, the JIT can take this look-up out of the row's loop.
        Long fall = Bounds.constantDifference(levelOf(own), levelOf(state));
        terms.emitInt(fall == null ? levelOf(state) : Terms.subtract(LEVEL, Terms.of(fall)));
        code.visitInsn(IALOAD);
        terms.emitInt(state.get(along));
        code.visitInsn(IADD);
    }

    private Term levelOf(List<Term> state) {
        return Terms.add(Terms.multiply(weight, state.get(along)), state.get(1 - along));
    }
}
