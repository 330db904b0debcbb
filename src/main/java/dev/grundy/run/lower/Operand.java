package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What is known of an expression's value before the state is. */
public sealed interface Operand {
    /** It is the same in every state. */
    record Known(Value value) implements Operand {}

    /** A number, as a term over a positive constant. */
    record Ratio(Term top, BigInteger bottom) implements Operand {
        public Ratio(Term whole) {
            this(whole, BigInteger.ONE);
        }
    }

    /** The square root of a number, which can only be rounded. */
    record Root(Ratio square) implements Operand {}

    record Truth(Term test) implements Operand {}

    /** An outcome, N or P. */
    record Winner(Term isP) implements Operand {}

    /** A tuple, list or set of known length; ranges in the latter two are not yet spliced in. */
    record Several(Expr.Brackets brackets, List<Operand> items) implements Operand {}

    /** A range; without an end if {@code to} is null. */
    record Run(Term from, @Nullable Term to, long step) implements Operand {}

    /** The set of the items of some collections of whole numbers. Only the provers have it, and the next four. */
    record Union(List<Operand> parts) implements Operand {}

    /** The items of such a collection that pass a test. */
    record Sieve(Operand collection, UnaryOperator<Term> test) implements Operand {}

    /** The set of a number, or of a tuple of them, for all values of some variables that satisfy a condition. */
    record Generated(List<Term.Variable> variables, Term domain, List<Term> item, boolean isEndless)
            implements Operand {}

    /** The tuple of the numbers from one bound to the other. */
    record RunTuple(Term from, Term to) implements Operand {}

    /** The Zeckendorf summands of a number, the greatest first. */
    record Summands(Term number) implements Operand {}

    /** The number (whole + roots * √radicand) / bottom, where the radicand has no square factor. */
    record Irrational(Term whole, Term roots, long radicand, BigInteger bottom) implements Operand {}

    /** The state, where that is a list. */
    record StateList() implements Operand {}

    /** The indices of that list, which only a loop can use. */
    record StateIndices() implements Operand {}

    /** A list of integers that can only be built, by these actions. */
    record Built(Action actions) implements Operand {}

    /** An ascending list of integers, with its item at each index. Only back ends have it, and the next. */
    record Ascending(Term length, UnaryOperator<Term> item) implements Operand {}

    /** The set of the integers that some actions append, which may or may not do so in order and once each. */
    record Gathered(Action actions, boolean isInOrder) implements Operand {}

    /** A sum of games, of which some depend on a claim's variables. */
    record Games(List<Member> members, Convention convention) implements Operand {
        /** A game that reads its states as its likeness does, after some further coordinates. */
        record Member(Ruleset game, Ruleset likeness, List<Term> parameters) {}
    }

    /** A sum of games, each at what was written after its {@code at}. */
    record Placed(List<GameSum> games, List<Operand> states) implements Operand {
        boolean isNormal() {
            return games.stream().allMatch(game -> game.convention().isNormal());
        }
    }
}
