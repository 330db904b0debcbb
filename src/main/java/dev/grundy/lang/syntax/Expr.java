package dev.grundy.lang.syntax;

import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface Expr {
    Span span();

    <R> R accept(Visitor<R> visitor);

    /** The expression inside any parentheses. */
    default Expr bare() {
        return this instanceof Parens parens ? parens.inner().bare() : this;
    }

    /** A pass over expressions. It must handle every kind. */
    interface Visitor<R> {
        R numeral(Numeral e);

        R text(Text e);

        R truth(Truth e);

        R name(Name e);

        R parens(Parens e);

        R display(Display e);

        R progression(Progression e);

        R comprehension(Comprehension e);

        R localNames(LocalNames e);

        R conditional(Conditional e);

        R logic(Logic e);

        R not(Not e);

        R comparison(Comparison e);

        R at(At e);

        R interval(Interval e);

        R chain(Chain e);

        R negate(Negate e);

        R star(Star e);

        R call(Call e);

        R index(Index e);

        R take(Take e);

        R octal(Octal e);

        R digraph(Digraph e);

        R digraphFile(DigraphFile e);

        R digraphOfPairs(DigraphOfPairs e);
    }

    /** What stands around a display or a comprehension. */
    enum Brackets {
        TUPLE,
        LIST,
        SET,
        /** The amounts after {@code take}. */
        AMOUNTS,
        /** The brackets of a call, whose only argument is then lazy. */
        CALL
    }

    /** A number as written, not reduced. */
    record Numeral(BigInteger numerator, BigInteger denominator, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.numeral(this);
        }
    }

    record Text(String value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text(this);
        }
    }

    record Truth(boolean value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.truth(this);
        }
    }

    record Name(String text, Span span) implements Expr, Pattern {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.name(this);
        }
    }

    record Parens(Expr inner, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.parens(this);
        }
    }

    /** A collection written item by item. */
    record Display(Brackets brackets, List<Expr> items, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.display(this);
        }
    }

    /** {@code 2, 4, ..., last} among the items of a display; endless if there is no last term. */
    record Progression(List<Expr> leading, @Nullable Expr last, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.progression(this);
        }
    }

    record Comprehension(Brackets brackets, Expr item, List<Clause> clauses, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.comprehension(this);
        }
    }

    /** {@code (let a = 1; a + a)}. */
    record LocalNames(List<Clause.Let> names, Expr result, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.localNames(this);
        }
    }

    record Conditional(Expr condition, Expr then, Expr otherwise, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.conditional(this);
        }
    }

    record Logic(Connective connective, List<Expr> operands, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.logic(this);
        }
    }

    record Not(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.not(this);
        }
    }

    /** {@code a <= b < c}: relation i stands between operands i and i + 1. With a modulus it is a congruence. */
    record Comparison(
            List<Expr> operands,
            List<Relation> relations,
            @Nullable Expr modulus,
            Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.comparison(this);
        }
    }

    record At(Expr game, Expr state, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.at(this);
        }
    }

    /** {@code from..to by step}. */
    record Interval(Expr from, @Nullable Expr to, @Nullable Expr step, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.interval(this);
        }
    }

    /** {@code a + b - c}, from left to right: operator i stands between operands i and i + 1. */
    record Chain(List<Expr> operands, List<Operator> operators, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.chain(this);
        }
    }

    record Negate(Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.negate(this);
        }
    }

    /** {@code *n}, the Nim heap. */
    record Star(Expr heap, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.star(this);
        }
    }

    record Call(Expr callee, List<Expr> arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call(this);
        }
    }

    record Index(Expr sequence, Expr index, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.index(this);
        }
    }

    record Take(Expr amounts, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.take(this);
        }
    }

    record Octal(Expr code, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.octal(this);
        }
    }

    record Digraph(List<Edge> edges, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.digraph(this);
        }
    }

    record DigraphOfPairs(Expr pairs, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.digraphOfPairs(this);
        }
    }

    record DigraphFile(Text file, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.digraphFile(this);
        }
    }
}
