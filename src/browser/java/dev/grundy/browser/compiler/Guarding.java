package dev.grundy.browser.compiler;

import dev.grundy.browser.runtime.Instructions;
import dev.grundy.browser.runtime.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.PrimitiveType;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Sends each division and each cast from a double to {@link Instructions}, and each new array past {@link Memory}. */
public final class Guarding implements ClassHolderTransformer {
    private static final List<String> GUARDED = List.of("dev.grundy.", "java.", "com.carrotsearch.");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // TeaVM reuses a field's value in a catch block, though it was read after the throw. It reuses no volatile one.
        type.getFields().forEach(field -> field.getModifiers().add(ElementModifier.VOLATILE));
        String name = type.getName();
        if (GUARDED.stream().noneMatch(name::startsWith) || name.equals(Instructions.class.getName())) {
            return;
        }
        type.getMethods().forEach(method -> instructions(method).forEach(Guarding::guard));
        if (name.startsWith("java.util.TemplateCollections")) {
            type.getMethods().forEach(method -> instructions(method).forEach(Guarding::guardHash));
        }
    }

    /** TeaVM's fixed sets and maps find a slot by the absolute value of a hash, which the least int does not have. */
    private static void guardHash(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call
                && call.getMethod().equals(new MethodReference(Math.class, "abs", int.class, int.class))) {
            call.setMethod(new MethodReference(Instructions.class, "withoutSign", int.class, int.class));
        }
    }

    static List<Instruction> instructions(MethodHolder method) {
        List<Instruction> instructions = new ArrayList<>();
        if (method.getProgram() != null) {
            method.getProgram().getBasicBlocks().forEach(block -> block.forEach(instructions::add));
        }
        return instructions;
    }

    private static void guard(Instruction instruction) {
        if (instruction instanceof BinaryInstruction binary && isDivision(binary)) {
            Class<?> type = binary.getOperandType() == NumericOperandType.INT ? int.class : long.class;
            String name = binary.getOperation().name().toLowerCase(Locale.ROOT);
            instruction.replace(call(
                    new MethodReference(Instructions.class, name, type, type, type),
                    binary.getReceiver(),
                    binary.getFirstOperand(),
                    binary.getSecondOperand()));
        } else if (instruction instanceof CastNumberInstruction cast
                && cast.getSourceType() == NumericOperandType.DOUBLE
                && isWhole(cast.getTargetType())) {
            instruction.replace(call(
                    cast.getTargetType() == NumericOperandType.INT
                            ? new MethodReference(Instructions.class, "toInt", double.class, int.class)
                            : new MethodReference(Instructions.class, "toLong", double.class, long.class),
                    cast.getReceiver(),
                    cast.getValue()));
        } else if (instruction instanceof ConstructArrayInstruction array) {
            String name = array.getItemType() instanceof ValueType.Primitive item
                    ? "allow" + (item.getKind() == PrimitiveType.BYTE ? "Bytes" : "Numbers")
                    : "allowObjects";
            instruction.insertPrevious(
                    call(new MethodReference(Memory.class, name, int.class, void.class), null, array.getSize()));
        }
    }

    private static boolean isDivision(BinaryInstruction binary) {
        return isWhole(binary.getOperandType())
                && (binary.getOperation() == BinaryOperation.DIVIDE || binary.getOperation() == BinaryOperation.MODULO);
    }

    private static boolean isWhole(NumericOperandType type) {
        return type == NumericOperandType.INT || type == NumericOperandType.LONG;
    }

    private static Instruction call(MethodReference method, @Nullable Variable result, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setReceiver(result);
        call.setArguments(arguments);
        return call;
    }
}
