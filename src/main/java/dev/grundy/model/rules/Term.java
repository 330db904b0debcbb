package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An integer expression. The common ones spell out their equality, as the generated kind is slow to start. */
public sealed interface Term {
    record Constant(BigInteger value) implements Term {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Constant constant && value.equals(constant.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }
    }

    /** The first variables are the state's coordinates. Any other is bound in one place. */
    record Variable(int index) implements Term {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Variable variable && index == variable.index;
        }

        @Override
        public int hashCode() {
            return ~index;
        }
    }

    record Apply(Op op, List<Term> operands) implements Term {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Apply apply && op == apply.op && operands.equals(apply.operands);
        }

        @Override
        public int hashCode() {
            return 31 * operands.hashCode() + op.name().hashCode();
        }
    }

    /** The sum of the body for the variable from one bound to the other, both included. No back end runs it. */
    record Total(Variable variable, Term from, Term to, Term body) implements Term {}

    /**
     * The items that an action appends, joined by an operation. Only back ends have it, and the next.
     *
     * @param op null for the first item, after which the action is left
     * @param none the result if there is no item
     */
    record Fold(@Nullable Op op, Action items, Term none) implements Term {}

    /** A call of code outside the rules, which may fail anywhere. */
    record External(LongFunction function, Interval range, List<Term> arguments) implements Term {}

    /** An item of a fixed list. Fails outside it. */
    record Lookup(List<Long> table, Term index) implements Term {}

    record Call(IntegerFunction function, List<Term> arguments) implements Term {}

    /** Whether some integer satisfies a condition. It never fails, so the condition must guard its own operations. */
    record Exists(Variable variable, Term condition) implements Term {}

    default List<Term> children() {
        if (this instanceof Apply apply) {
            return apply.operands;
        }
        if (this instanceof Total total) {
            return List.of(total.from, total.to, total.body);
        }
        if (this instanceof Call call) {
            return call.arguments;
        }
        if (this instanceof Exists exists) {
            return List.of(exists.condition);
        }
        if (this instanceof External external) {
            return external.arguments;
        }
        if (this instanceof Fold fold) {
            return Stream.concat(Stream.of(fold.none), fold.items.terms().stream())
                    .toList();
        }
        return this instanceof Lookup lookup ? List.of(lookup.index) : List.of();
    }

    /** The same kind of term, with other children. */
    default Term with(List<Term> children) {
        if (this instanceof Apply apply) {
            return new Apply(apply.op, children);
        } else if (this instanceof Total total) {
            return new Total(total.variable, children.get(0), children.get(1), children.get(2));
        } else if (this instanceof Call call) {
            return new Call(call.function, children);
        } else if (this instanceof Exists exists) {
            return new Exists(exists.variable, children.get(0));
        } else if (this instanceof External external) {
            return new External(external.function, external.range, children);
        } else if (this instanceof Fold fold) {
            Iterator<Term> rest = children.listIterator(1);
            return new Fold(fold.op, fold.items.mapTerms(term -> rest.next()), children.get(0));
        }
        return this instanceof Lookup lookup ? new Lookup(lookup.table, children.get(0)) : this;
    }

    /** The variable that it binds in its last child, if any. */
    default @Nullable Variable bound() {
        return this instanceof Total total ? total.variable : this instanceof Exists exists ? exists.variable : null;
    }

    /** This term and all those inside it. */
    default Stream<Term> subterms() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Term::subterms));
    }

    default boolean isForBackEnds() {
        return this instanceof Fold || this instanceof External;
    }

    default boolean is(Op op) {
        return this instanceof Apply apply && apply.op == op;
    }

    /** Whether it is a comparison, a connective or a quantifier. */
    default boolean isCondition() {
        return this instanceof Exists || is(Op.EQUAL) || is(Op.AT_MOST) || is(Op.NOT) || is(Op.AND) || is(Op.OR);
    }

    default boolean mentions(Variable variable) {
        return equals(variable) || children().stream().anyMatch(child -> child.mentions(variable));
    }

    default int size() {
        return 1 + children().stream().mapToInt(Term::size).sum();
    }

    /** Its value, if it is a constant that is small enough to add to or multiply by another such. */
    default @Nullable Long small() {
        return this instanceof Constant constant && constant.value.bitLength() < Integer.SIZE
                ? constant.value.longValue()
                : null;
    }

    /** Whether some values of its variables could make it fail. */
    default boolean canFail() {
        if (this instanceof Exists) {
            return false;
        }
        boolean itself = this instanceof Lookup
                || isForBackEnds()
                || (this instanceof Call call
                        && !call.function.failure(call.arguments).equals(Terms.FALSE))
                || (this instanceof Apply apply
                        && !apply.op.failure(apply.operands).equals(Terms.FALSE));
        return itself || children().stream().anyMatch(Term::canFail);
    }
}
