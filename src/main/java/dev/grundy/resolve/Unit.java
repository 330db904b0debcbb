package dev.grundy.resolve;

import dev.grundy.syntax.Edge;
import dev.grundy.syntax.Expr;
import dev.grundy.syntax.Stmt;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** A statement, with all that the resolver found out about it. */
public final class Unit {
    private final Stmt statement;

    final IdentityHashMap<Expr.Name, Binding> bindings = new IdentityHashMap<>(8);
    final IdentityHashMap<Expr, List<Integer>> captures = new IdentityHashMap<>(1);
    final IdentityHashMap<Expr, List<Edge>> edges = new IdentityHashMap<>(1);
    int frameSize;

    Unit(Stmt statement) {
        this.statement = statement;
    }

    public Stmt statement() {
        return statement;
    }

    /** How many slots its locals need. Parameters come first, then coordinates. */
    public int frameSize() {
        return frameSize;
    }

    /** The meaning of a name, where it is used or where it is introduced. */
    public Binding binding(Expr.Name name) {
        return Objects.requireNonNull(bindings.get(name));
    }

    /** The slots, filled outside it, on which a {@code take} or {@code octal} form depends. */
    public List<Integer> captures(Expr form) {
        return captures.getOrDefault(form, List.of());
    }

    /** The edges of a digraph, written out or read from its file. */
    public List<Edge> edges(Expr digraph) {
        return Objects.requireNonNull(edges.get(digraph));
    }
}
