package dev.grundy.browser.compiler;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Gives a class {@code X} of the JDK each public method of {@code mends.XMends}, in place of any that it has. One whose
 * first parameter is an {@code X} becomes an instance method.
 */
public final class Mending implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder mended, ClassHolderTransformerContext context) {
        String name = mended.getName();
        if (name.startsWith("java.")) {
            ClassReader mends = context.getHierarchy()
                    .getClassSource()
                    .get("dev.grundy.browser.mends" + name.substring(name.lastIndexOf('.')) + "Mends");
            if (mends != null) {
                mends.getMethods().stream()
                        .filter(mend -> mend.getLevel() == AccessLevel.PUBLIC)
                        .forEach(mend -> put(mend, mended, context));
            }
        }
    }

    private static void put(MethodReader mend, ClassHolder mended, ClassHolderTransformerContext context) {
        ValueType[] signature = mend.getSignature();
        boolean isInstance = signature[0].isObject(mended.getName()) && signature.length > 1;
        MethodHolder method =
                new MethodHolder(mend.getName(), Arrays.copyOfRange(signature, isInstance ? 1 : 0, signature.length));
        method.setLevel(AccessLevel.PUBLIC);
        if (!isInstance) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        MethodHolder own = mended.getMethod(method.getDescriptor());
        if (own != null) {
            mended.removeMethod(own);
        }
        mended.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        ValueEmitter result = code.invoke(
                mend.getReference(),
                IntStream.range(0, mend.parameterCount())
                        .mapToObj(i -> code.var(isInstance ? i : i + 1, signature[i]))
                        .toArray(ValueEmitter[]::new));
        if (result == null) {
            code.exit();
        } else {
            result.returnValue();
        }
    }
}
