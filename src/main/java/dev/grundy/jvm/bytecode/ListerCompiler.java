package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.grundy.backend.MoveLister;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Term;
import java.util.List;

/** Compiles a {@link MoveLister}. */
final class ListerCompiler {
    private static final String SINK_TYPE = ClassMaker.nameOf(MoveLister.MoveSink.class);

    // The slots of list's parameters, then of the target and its length.
    private static final int STATE = 1;
    private static final int SINK = 3;
    private static final int TARGET = 4;
    private static final int LENGTH = 5;

    private final TermCode terms;
    private final MethodCode code;

    private ListerCompiler(IntegerRules rules, MethodCode code, ClassMaker<?> maker) {
        this.terms = new TermCode(code, maker, LENGTH + 1);
        this.code = code;
        for (int i = 0; i < rules.coordinates(); i++) {
            code.visitVarInsn(ALOAD, STATE);
            code.visitLdcInsn(i);
            code.visitInsn(LALOAD);
            terms.store(new Term.Variable(i), new Interval(0, Long.MAX_VALUE));
        }
    }

    static MoveLister compile(IntegerRules rules, Budget budget) {
        ClassMaker<MoveLister> maker = new ClassMaker<>(MoveLister.class);
        maker.method(
                "list",
                "([JIL" + SINK_TYPE + ";)V",
                code -> new ListerCompiler(rules, code, maker).list(rules.moves()));
        maker.method("admits", "([JI)Z", code -> {
            new ListerCompiler(rules, code, maker).terms.emit(rules.where());
            code.visitInsn(L2I);
            code.visitInsn(IRETURN);
        });
        return maker.instantiate(budget);
    }

    private void list(Action moves) {
        code.visitVarInsn(ALOAD, SINK);
        code.visitFieldInsn(GETFIELD, SINK_TYPE, "target", "[J");
        code.storeObject(TARGET, "[J");
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, LENGTH);
        terms.action(moves, this::leaf);
        code.visitInsn(RETURN);
    }

    private void leaf(Action action) {
        if (action instanceof Action.Move move) {
            for (int i = 0; i < move.parts().size(); i++) {
                List<Term> part = move.parts().get(i);
                state(() -> part.forEach(this::append), i == move.parts().size() - 1 ? "option" : "part");
            }
            if (move.parts().isEmpty()) {
                code.visitVarInsn(ALOAD, SINK);
                code.visitMethodInsn(INVOKEVIRTUAL, SINK_TYPE, "nothing", "()V", false);
            }
        } else if (action instanceof Action.MoveToList move) {
            state(() -> terms.quietly(() -> terms.action(move.build(), this::leaf)), "option");
        } else if (action instanceof Action.Put put) {
            code.visitVarInsn(ALOAD, TARGET);
            terms.index(put.index(), () -> code.visitVarInsn(ILOAD, LENGTH));
            terms.emit(put.item());
            code.visitInsn(LASTORE);
        } else {
            append(((Action.Append) action).item());
        }
    }

    private void state(Runnable build, String tell) {
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, LENGTH);
        build.run();
        code.visitVarInsn(ALOAD, SINK);
        code.visitVarInsn(ILOAD, LENGTH);
        code.visitMethodInsn(INVOKEVIRTUAL, SINK_TYPE, tell, "(I)V", false);
    }

    private void append(Term item) {
        int value = terms.spill(item);
        code.visitVarInsn(ALOAD, TARGET);
        code.visitVarInsn(ILOAD, LENGTH);
        code.visitMethodInsn(INVOKESTATIC, SINK_TYPE, "place", "(I)I", false);
        code.visitVarInsn(LLOAD, value);
        code.visitInsn(LASTORE);
        code.visitIincInsn(LENGTH, 1);
    }
}
