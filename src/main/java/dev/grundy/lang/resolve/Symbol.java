package dev.grundy.lang.resolve;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One declaration of a name. Declaring the name again makes another symbol. */
public final class Symbol implements Binding {
    private final Expr.Name name;
    private final Stmt.Declaration declaration;
    private boolean recursive;

    /** Null for an answer that is not supplied. */
    @Nullable
    Unit home;

    Symbol(Expr.Name name, Stmt.Declaration declaration) {
        this.name = name;
        this.declaration = declaration;
    }

    public String name() {
        return name.text();
    }

    /** The name where it stands in the declaration. */
    public Expr.Name declaredName() {
        return name;
    }

    public Stmt.Declaration declaration() {
        return declaration;
    }

    /** Whether it is an answer that a key asks for, and the submission lacks. */
    public boolean isUnanswered() {
        return declaration instanceof Stmt.Answers;
    }

    /** How a function or a family is called; null for a value or a single game. */
    public @Nullable Signature signature() {
        if (!(declaration instanceof Stmt.Definition definition) || definition.parameters() == null) {
            return null;
        }
        List<String> names =
                definition.parameters().stream().map(Expr.Name::text).toList();
        return new Signature(name() + "(" + String.join(", ", names) + ")", names.size(), names.size());
    }

    /** Whether its body names itself or a declaration below. Every cycle of calls has such a member. */
    public boolean isRecursive() {
        return recursive;
    }

    /** Whether it is such a member of a cycle, and does not merely name a declaration below. */
    public boolean closesCycle() {
        if (!recursive || home == null) {
            return recursive;
        }
        List<Unit> named = new ArrayList<>();
        home.bindings.forEach((use, binding) -> {
            if (!use.equals(name) && binding instanceof Symbol symbol && symbol.home != null) {
                named.add(symbol.home);
            }
        });
        return Unit.withNeeds(named).contains(home);
    }

    void markRecursive() {
        recursive = true;
    }
}
