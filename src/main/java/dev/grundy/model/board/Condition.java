package dev.grundy.model.board;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A condition on cells, as a reduced ordered decision diagram (Bryant): it reads one cell, and goes on by that cell's
 * value to a condition on later cells. {@link Conditions} makes each only once, so equal conditions are the same object.
 */
public final class Condition {
    public static final Condition NEVER = new Condition(0, Integer.MAX_VALUE, List.of());
    public static final Condition ALWAYS = new Condition(1, Integer.MAX_VALUE, List.of());

    final int serial;
    private final int cell;
    private final List<Condition> branches;
    private final boolean isCube;

    Condition(int serial, int cell, List<Condition> branches) {
        this.serial = serial;
        this.cell = cell;
        this.branches = branches;
        Condition open = null;
        boolean single = true;
        for (Condition branch : branches) {
            if (!branch.equals(NEVER)) {
                single &= open == null || branch.equals(open);
                open = branch;
            }
        }
        this.isCube = single && (open == null || open.isCube);
    }

    public static Condition of(boolean truth) {
        return truth ? ALWAYS : NEVER;
    }

    public boolean isConstant() {
        return branches.isEmpty();
    }

    /** The first cell that it reads. */
    public int cell() {
        return cell;
    }

    /** What is left of it for each value of that cell. */
    public List<Condition> branches() {
        return branches;
    }

    /** Whether it only tests cells one by one. */
    public boolean isCube() {
        return isCube;
    }

    /** It and the conditions below it, without the constants. */
    public Set<Condition> nodes() {
        Set<Condition> nodes = new LinkedHashSet<>();
        for (Deque<Condition> unseen = new ArrayDeque<>(List.of(this)); !unseen.isEmpty(); ) {
            Condition node = unseen.remove();
            if (!node.isConstant() && nodes.add(node)) {
                unseen.addAll(node.branches);
            }
        }
        return nodes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** The same in every run, so that the order of a hash table is too. */
    @Override
    public int hashCode() {
        return serial * 0x9E3779B1 ^ serial >>> 3;
    }
}
