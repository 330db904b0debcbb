package dev.grundy.lang.syntax;

/** One of the clauses that yield the cases of a rule, a command or a comprehension. */
public sealed interface Clause {
    record For(Pattern pattern, Expr collection) implements Clause {}

    record If(Expr condition) implements Clause {}

    record Let(Pattern pattern, Expr value) implements Clause, Rule {}
}
