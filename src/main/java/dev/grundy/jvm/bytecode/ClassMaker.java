package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.grundy.backend.RulesCode;
import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.LongFunction;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;

/** Makes one hidden subclass. */
final class ClassMaker<T extends RulesCode> {
    private static final String NAME = "dev/grundy/jvm/bytecode/Rules";

    private final Class<T> parent;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<long[]> tables = new ArrayList<>();
    private final List<LongFunction> functions = new ArrayList<>();

    ClassMaker(Class<T> parent) {
        this.parent = parent;
        writer.visit(V17, ACC_FINAL | ACC_SUPER, NAME, null, nameOf(parent), null);
        method("<init>", "()V", code -> {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESPECIAL, nameOf(parent), "<init>", "()V", false);
            code.visitInsn(RETURN);
        });
    }

    static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    void method(String name, String descriptor, Consumer<MethodCode> body) {
        MethodCode code = new MethodCode(writer, NAME, name, descriptor);
        body.accept(code);
        code.finish();
    }

    /** Adds a fixed list, and gives its number in {@link RulesCode#tables}. */
    int table(List<Long> items) {
        tables.add(items.stream().mapToLong(Long::longValue).toArray());
        return tables.size() - 1;
    }

    /** Adds a function, and gives its number in {@link RulesCode#functions}. */
    int function(LongFunction function) {
        functions.add(function);
        return functions.size() - 1;
    }

    T instantiate(Budget budget) {
        try {
            Class<?> made = MethodHandles.lookup()
                    .defineHiddenClass(writer.toByteArray(), true)
                    .lookupClass();
            T instance = parent.cast(made.getConstructor().newInstance());
            instance.attach(budget, tables.toArray(new long[0][]), functions.toArray(new LongFunction[0]));
            return instance;
        } catch (MethodTooLargeException | ClassTooLargeException tooManyRules) {
            throw GaveUp.failed();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
