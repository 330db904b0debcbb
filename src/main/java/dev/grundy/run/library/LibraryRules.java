package dev.grundy.run.library;

import dev.grundy.method.classic.Graphs;
import dev.grundy.method.classic.Hackenbush;
import dev.grundy.method.classic.Polyominoes;
import dev.grundy.method.classic.Theorems;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What Java adds to the rules of a library game: the shape of its states, and its theorem. */
public final class LibraryRules {
    private final Library.Item item;

    public LibraryRules(String name) {
        this.item = Objects.requireNonNull(Library.named(name));
    }

    public String exampleState() {
        return item.state();
    }

    /** Whether its state is a heap, from which every move leaves smaller ones. */
    public boolean isHeap() {
        return Character.isDigit(item.state().charAt(0));
    }

    /** Whether a state, which may hold ranges, has the shape of the example. */
    public boolean fits(Value state) {
        if (isHeap()) {
            return isNumber(state);
        }
        Predicate<Value> content = item.state().charAt(1) == '(' ? LibraryRules::isPair : LibraryRules::isNumber;
        return switch (item.state().charAt(0)) {
            case '(' -> isPair(state);
            case '[' -> state instanceof ListValue list && list.list().stream().allMatch(content);
            default -> state instanceof SetValue set && set.list().stream().allMatch(content);
        };
    }

    /** The conditions on a state that its {@code where} would be slow to test. */
    public boolean admits(Value state) {
        return !item.name().equals("Hackenbush") || new Hackenbush(state).isGrounded();
    }

    public Problem refusal(Ruleset game, Value state) {
        return Problem.error(Spelling.brief(state) + " is not a state of " + game.name())
                .note(item.usage() + ": " + item.description())
                .help("write, for example, `" + game.name() + " at " + item.state() + "`");
    }

    /**
     * The game's theorem, if it has one.
     *
     * @param parameters those of its family
     */
    public @Nullable Theory theory(List<Value> parameters, Questions questions) {
        return switch (item.name()) {
            case "Ruler" ->
                new Formula("a head is worth the largest power of 2 that divides its place", Theorems::ruler);
            case "MockTurtles" -> new Formula("heads are worth the odious numbers, in order", Theorems::mockTurtles);
            case "Staircase" -> new Formula("the steps at even indices are Nim heaps", Theorems::staircase);
            case "SilverDollar" ->
                new Formula("every other gap, from the right, is a Nim heap", Theorems::silverDollar);
            case "TurningCorners" ->
                new Formula(
                        "a head is worth the nim-product of its coordinates",
                        state -> Theorems.corners(state, questions));
            case "Hackenbush" ->
                new Formula("by the colon and fusion principles", state -> new Hackenbush(state).value());
            case "Cram" -> new Formula("a board is the sum of its connected pieces", new Polyominoes(questions)::value);
            case "NodeKayles" -> new Formula("a graph is the sum of its components", new Graphs(questions)::value);
            case "Moore" -> new Theorems.Moore(parameters.get(0));
            default -> null;
        };
    }

    private record Formula(String why, Function<Value, BigInteger> formula) implements Theory {
        @Override
        public BigInteger value(Value state) {
            return formula.apply(state);
        }

        @Override
        public String reason(Value state) {
            return why;
        }
    }

    private static boolean isNumber(Value value) {
        return value instanceof Whole || value instanceof Range;
    }

    private static boolean isPair(Value value) {
        return value instanceof Tuple pair && pair.size() == 2 && isNumber(pair.get(0)) && isNumber(pair.get(1));
    }
}
