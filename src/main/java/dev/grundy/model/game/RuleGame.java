package dev.grundy.model.game;

import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A game that is written as rules, as the methods see it. */
public abstract class RuleGame extends Ruleset {
    /** A game of the library, with the arguments of its family. */
    public record Classic(String name, List<Value> arguments) {}

    /** How many options its rules have listed for searches so far. */
    public abstract long optionsListed();

    /** The rules for states that are lists of integers, if they can be lowered. */
    public abstract @Nullable IntegerRules listRules();

    /**
     * The stated rules for lists of one length, whose items are the coordinates.
     *
     * @throws GaveUp if there are none
     */
    public abstract IntegerRules listRules(int length);

    /** Null for a script's own game. */
    public abstract @Nullable Classic classic();

    @Override
    public long growth(Value earlier, Value later) {
        return Growth.between(earlier, later);
    }

    @Override
    public boolean holdsBeyond(Value earlier, Value later, long times, Predicate<Value> test) {
        return Growth.holdsBeyond(this, earlier, later, times, test);
    }
}
