package dev.grundy.jvm.bytecode;

import static org.objectweb.asm.Opcodes.*;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * The code of one method, of which parts may be moved to methods of their own: the JVM never compiles one of over
 * 8,000 bytes. A part is emitted just as it would be in place. The slots that it shares with its caller are handed in
 * and out through fields, and it returns the number of the label outside it to which it jumps.
 */
final class MethodCode extends MethodVisitor {
    private static final int MOST_BYTES = 6000;

    /** What is kept free for each construct that is begun: its own end, and a call for the rest of it. */
    private static final int BYTES_TO_END = 80;

    /** The method itself, or a part. */
    private static final class Piece {
        final MethodVisitor visitor;

        /** The slots below this are its caller's, and hold values. */
        final int firstOwn;

        /** The caller's slots that it uses, and those of them that it changes. */
        final Map<Integer, Type> used = new TreeMap<>();

        final Map<Integer, Type> changed = new TreeMap<>();

        /** A label belongs to one method, so each has its own for those that it is given. */
        final Map<Label, Label> labels = new LinkedHashMap<>();

        final Set<Label> placed = new HashSet<>();
        int begun;

        Piece(MethodVisitor visitor, int firstOwn) {
            this.visitor = visitor;
            this.firstOwn = firstOwn;
            visitor.visitCode();
        }
    }

    private final ClassWriter writer;
    private final String owner;
    private final String name;
    private final Map<Integer, Type> objects = new HashMap<>();
    private final Set<String> fields = new HashSet<>();
    private Piece piece;
    private int parts;

    MethodCode(ClassWriter writer, String owner, String name, String descriptor) {
        super(ASM9, writer.visitMethod(ACC_PUBLIC, name, descriptor, null, null));
        this.writer = writer;
        this.owner = owner;
        this.name = name;
        this.piece = new Piece(mv, 0);
        int slot = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            objects.put(slot, parameter);
            slot += parameter.getSize();
        }
    }

    void finish() {
        mv.visitMaxs(0, 0);
        mv.visitEnd();
    }

    /** Pops an array or an object, of the type that has this descriptor, into a slot. */
    void storeObject(int slot, String descriptor) {
        objects.put(slot, Type.getType(descriptor));
        visitVarInsn(ASTORE, slot);
    }

    /** Whether whatever can be emitted apart should be. */
    boolean isFull() {
        Label here = new Label();
        mv.visitLabel(here);
        return here.getOffset() + BYTES_TO_END * piece.begun > MOST_BYTES;
    }

    /** Emits a construct that may have others inside it. */
    void around(Runnable emit) {
        piece.begun++;
        emit.run();
        piece.begun--;
    }

    /** Emits statements as a method, and calls it. Any slot that they use below their first own must hold a value. */
    void apart(int firstOwn, Runnable emit) {
        Piece caller = piece;
        String partName = name + parts++;
        Piece part = new Piece(writer.visitMethod(ACC_PRIVATE, partName, "()I", null, null), firstOwn);
        enter(part);
        List<Label> exits = emitPart(emit);
        enter(caller);
        part.used.forEach(this::toField);
        mv.visitVarInsn(ALOAD, 0);
        mv.visitMethodInsn(INVOKESPECIAL, owner, partName, "()I", false);
        part.changed.forEach(this::fromField);
        visitVarInsn(ISTORE, firstOwn);
        for (int i = 0; i < exits.size(); i++) {
            visitVarInsn(ILOAD, firstOwn);
            visitLdcInsn(i + 1);
            visitJumpInsn(IF_ICMPEQ, exits.get(i));
        }
    }

    private void enter(Piece next) {
        piece = next;
        mv = next.visitor;
    }

    /** Gives the labels outside to which the part jumps. What it uses is known last, so its start is emitted last. */
    private List<Label> emitPart(Runnable emit) {
        Label start = new Label();
        Label body = new Label();
        Label end = new Label();
        mv.visitJumpInsn(GOTO, start);
        mv.visitLabel(body);
        emit.run();
        List<Label> exits = piece.labels.keySet().stream()
                .filter(label -> !piece.placed.contains(label))
                .toList();
        mv.visitInsn(ICONST_0);
        for (int i = 0; i < exits.size(); i++) {
            mv.visitJumpInsn(GOTO, end);
            visitLabel(exits.get(i));
            mv.visitLdcInsn(i + 1);
        }
        mv.visitLabel(end);
        new TreeMap<>(piece.changed).forEach(this::toField);
        mv.visitInsn(IRETURN);
        mv.visitLabel(start);
        piece.used.forEach((slot, type) -> {
            getField(slot, type);
            mv.visitVarInsn(type.getOpcode(ISTORE), slot);
        });
        mv.visitJumpInsn(GOTO, body);
        finish();
        return exits;
    }

    private void toField(int slot, Type type) {
        mv.visitVarInsn(ALOAD, 0);
        visitVarInsn(type.getOpcode(ILOAD), slot);
        mv.visitFieldInsn(PUTFIELD, owner, fieldName(slot, type), type.getDescriptor());
    }

    private void fromField(int slot, Type type) {
        getField(slot, type);
        visitVarInsn(type.getOpcode(ISTORE), slot);
    }

    private void getField(int slot, Type type) {
        mv.visitVarInsn(ALOAD, 0);
        mv.visitFieldInsn(GETFIELD, owner, fieldName(slot, type), type.getDescriptor());
    }

    private String fieldName(int slot, Type type) {
        String field = name + "_" + slot + "_" + type.getSort();
        if (fields.add(field)) {
            writer.visitField(ACC_PRIVATE, field, type.getDescriptor(), null, null)
                    .visitEnd();
        }
        return field;
    }

    @Override
    public void visitVarInsn(int opcode, int slot) {
        if (slot > 0 && slot < piece.firstOwn) {
            Type type = opcode == ILOAD || opcode == ISTORE
                    ? Type.INT_TYPE
                    : opcode == LLOAD || opcode == LSTORE ? Type.LONG_TYPE : Objects.requireNonNull(objects.get(slot));
            piece.used.put(slot, type);
            if (opcode == type.getOpcode(ISTORE)) {
                piece.changed.put(slot, type);
            }
        }
        mv.visitVarInsn(opcode, slot);
    }

    @Override
    public void visitIincInsn(int slot, int increment) {
        if (slot < piece.firstOwn) {
            piece.used.put(slot, Type.INT_TYPE);
            piece.changed.put(slot, Type.INT_TYPE);
        }
        mv.visitIincInsn(slot, increment);
    }

    @Override
    public void visitLabel(Label label) {
        piece.placed.add(label);
        mv.visitLabel(own(label));
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        mv.visitJumpInsn(opcode, own(label));
    }

    private Label own(Label label) {
        return piece.labels.computeIfAbsent(label, unseen -> new Label());
    }
}
