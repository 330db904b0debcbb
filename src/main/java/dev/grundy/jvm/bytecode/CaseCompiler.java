package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.CaseLister;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Interval;
import dev.grundy.model.rules.Term;
import java.util.function.LongConsumer;

/** Compiles a {@link CaseLister}. */
final class CaseCompiler {
    private static final String SINK_TYPE = ClassMaker.nameOf(LongConsumer.class);

    // The slots of list's parameters.
    private static final int VARIABLES = 1;
    private static final int SINK = 2;

    private CaseCompiler() {}

    static CaseLister compile(Action items, int variables, Interval within, Budget budget) {
        ClassMaker<CaseLister> maker = new ClassMaker<>(CaseLister.class);
        maker.method("list", "([JL" + SINK_TYPE + ";)V", code -> {
            TermCode terms = new TermCode(code, maker, SINK + 1);
            for (int i = 0; i < variables; i++) {
                code.visitVarInsn(ALOAD, VARIABLES);
                code.visitLdcInsn(i);
                code.visitInsn(LALOAD);
                terms.store(new Term.Variable(i), within);
            }
            terms.action(items, leaf -> {
                int item = terms.spill(((Action.Append) leaf).item());
                code.visitVarInsn(ALOAD, SINK);
                code.visitVarInsn(LLOAD, item);
                code.visitMethodInsn(INVOKEINTERFACE, SINK_TYPE, "accept", "(J)V", true);
            });
            code.visitInsn(RETURN);
        });
        return maker.instantiate(budget);
    }
}
