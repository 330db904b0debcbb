package dev.grundy.browser.compiler;

import dev.grundy.browser.runtime.Instance;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * Gives a class {@code X} of the JDK or of a library each public method of {@code java.mends.XMends}, in place of any that it has. Where a
 * mend calls the method that it mends, it gets TeaVM's own.
 */
public final class Mending implements ClassHolderTransformer {
    private static final String OWN = "$own";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().endsWith("Mends")) {
            type.getMethods().forEach(Mending::callOwn);
        } else if (!type.getName().startsWith("dev.grundy.")) {
            ClassReader mends = context.getHierarchy().getClassSource().get(mendsOf(type.getName()));
            if (mends != null) {
                mends.getMethods().stream()
                        .filter(mend -> mend.getLevel() == AccessLevel.PUBLIC)
                        .forEach(mend -> put(mend, type, context));
            }
        }
    }

    private static String mendsOf(String name) {
        return "java.mends" + name.substring(Math.max(0, name.lastIndexOf('.'))).replace("$", "") + "Mends";
    }

    private static boolean isStatic(MethodReader mend) {
        return mend.getAnnotations().get(Instance.class.getName()) == null;
    }

    private static MethodDescriptor mendedBy(MethodReader mend) {
        ValueType[] types = mend.getSignature();
        return new MethodDescriptor(mend.getName(), Arrays.copyOfRange(types, isStatic(mend) ? 0 : 1, types.length));
    }

    private static void callOwn(MethodHolder mend) {
        for (Instruction instruction : Guarding.instructions(mend)) {
            if (instruction instanceof InvokeInstruction call
                    && mendsOf(call.getMethod().getClassName()).equals(mend.getOwnerName())
                    && call.getMethod().getDescriptor().equals(mendedBy(mend))) {
                MethodReference mended = call.getMethod();
                call.setMethod(new MethodReference(mended.getClassName(), mend.getName() + OWN, mended.getSignature()));
            }
        }
    }

    private static void put(MethodReader mend, ClassHolder type, ClassHolderTransformerContext context) {
        MethodHolder own = type.getMethod(mendedBy(mend));
        if (own != null) {
            type.removeMethod(own);
        }
        if (own != null && own.getProgram() != null) {
            add(type, mend.getName() + OWN, mend).setProgram(ProgramUtils.copy(own.getProgram()));
        }
        ProgramEmitter code = ProgramEmitter.create(add(type, mend.getName(), mend), context.getHierarchy());
        ValueEmitter result = code.invoke(
                mend.getReference(),
                IntStream.range(0, mend.parameterCount())
                        .mapToObj(i -> code.var(isStatic(mend) ? i + 1 : i, mend.parameterType(i)))
                        .toArray(ValueEmitter[]::new));
        if (result == null) {
            code.exit();
        } else {
            result.returnValue();
        }
    }

    private static MethodHolder add(ClassHolder type, String name, MethodReader mend) {
        MethodHolder method = new MethodHolder(name, mendedBy(mend).getSignature());
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic(mend)) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        return method;
    }
}
