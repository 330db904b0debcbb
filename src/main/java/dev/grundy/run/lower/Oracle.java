package dev.grundy.run.lower;

import dev.grundy.backend.MoveLister;
import dev.grundy.method.Aspect;
import dev.grundy.method.Shortcut;
import dev.grundy.method.Shortcuts;
import dev.grundy.method.TableReader;
import dev.grundy.model.game.Placement;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.LongFunction;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers one question of a compiled loop: from a table that has the state, and else as the evaluator would. For an
 * outcome, it gives a number that is 0 just for P.
 */
public final class Oracle implements LongFunction {
    private static final TableReader NO_TABLE = (a, b, c, d) -> Shortcut.Values.NONE;

    /** A claim that is false is mostly found to be so by then. */
    private static final int FIRST_LOOK_AHEAD = 64;
    /** The evaluator takes longer over one question than a table takes to fill so many cells. */
    private static final int CELLS_PER_QUESTION = 64;
    /** So many questions that a loop has yet to ask are taken on trust. */
    private static final int MOST_PROMISED = 1 << 21;

    private final GameSum game;
    private final Mould state;
    private final Aspect aspect;
    private final Questions questions;
    /** The game, if play has no cycles and the arguments are the coordinates of one state. */
    private final @Nullable Ruleset tabulated;

    private final int coordinates;
    private TableReader table = NO_TABLE;
    private Function<Oracle, Reach> reach = oracle -> Reach.NONE;
    private @Nullable MoveLister head;
    private long asked;
    /** How many of those the tables have been told of. */
    private long told;
    /** After so many questions, it is next worked out whether to tell the table what is to come. */
    private long looksAheadAt = FIRST_LOOK_AHEAD;

    /** The count of the coordinates is 0 if the state is more than a number or a tuple of them. */
    Oracle(GameSum game, Mould state, int coordinates, Aspect aspect, Questions questions) {
        this.game = game;
        this.state = state;
        this.aspect = aspect;
        this.questions = questions;
        this.coordinates = coordinates;
        Ruleset only = game.convention().allowsCycles() ? null : game.only();
        this.tabulated = only != null && coordinates > 0 && only.isPlainState(state.cast(() -> 0)) ? only : null;
    }

    @Override
    public long apply(long a, long b, long c, long d) {
        asked++;
        int known = (a | b | c | d) >>> 31 == 0 ? table.known((int) a, (int) b, (int) c, (int) d) : -1;
        return known >= 0 ? known : miss(a, b, c, d);
    }

    private long miss(long a, long b, long c, long d) {
        questions.budget().tick();
        if ((a | b | c | d) >>> 31 == 0 && tabulated != null) {
            if (asked >= looksAheadAt) {
                lookAhead(questions.planner().shortcuts(tabulated));
            }
            findTable(tabulated, Arrays.copyOf(new int[] {(int) a, (int) b, (int) c, (int) d}, coordinates));
            int known = table.known((int) a, (int) b, (int) c, (int) d);
            if (known >= 0) {
                return known;
            }
        }
        return ask(a, b, c, d);
    }

    private long ask(long... arguments) {
        int[] next = {0};
        Value written = state.cast(() -> arguments[next[0]++]);
        int small = tabulated != null && game.convention().isNormal()
                ? questions.smallAnswer(tabulated, written, aspect)
                : -1;
        return small >= 0 ? small : ask((Position) Placement.at(game, written));
    }

    private long ask(Position position) {
        if (aspect == Aspect.OUTCOMES) {
            Outcome outcome = questions.outcome(position);
            if (outcome != Outcome.DRAW) {
                return outcome == Outcome.P ? 0 : 1;
            }
        } else if (questions.grundy(position) instanceof Int value) {
            return value.value();
        }
        throw GaveUp.failed();
    }

    /** A table that is filled in one go is not copied as it grows, and can be filled on all the cores. */
    private void lookAhead(Shortcuts shortcuts) {
        looksAheadAt = asked + asked / 2;
        shortcuts.countReads(asked - told);
        told = asked;
        Reach ahead = reach.apply(this);
        int[] corner = ahead.corner();
        double cells = Arrays.stream(corner).mapToDouble(n -> n + 1.0).reduce(1, (a, b) -> a * b);
        double promised = Math.min(ahead.states() / 8, MOST_PROMISED);
        if (corner.length == coordinates && cells <= CELLS_PER_QUESTION * (asked + promised)) {
            shortcuts.expect(corner, Math.max((double) asked, ahead.states()), aspect, game.convention());
        }
    }

    /** Starts a run of the loop, with what says how far that run goes. */
    public void open(Function<Oracle, Reach> bounds) {
        reach = bounds;
    }

    /** Turns to the first table that has a state, if any has. */
    private void findTable(Ruleset only, int[] point) {
        TableReader found = questions
                .planner()
                .shortcuts(only)
                .ask(Shortcut.Tabulated.class, tables -> tables.table(point, aspect, game.convention()));
        if (found != null) {
            IntegerRules rules = only.integerRules();
            table = rules == null || rules.where().equals(Terms.TRUE) ? found : legal(found, rules);
        }
    }

    /** A table has cells for the states that {@code where} refuses, too. */
    private TableReader legal(TableReader all, IntegerRules rules) {
        MoveLister admitted = head != null
                ? head
                : questions.planner().backEnd().lister(rules.withMoves(Action.all()), questions.budget());
        head = admitted;
        long[] numbers = new long[MOST_ARGUMENTS];
        return (a, b, c, d) -> {
            numbers[0] = a;
            numbers[1] = b;
            numbers[2] = c;
            numbers[3] = d;
            return admitted.admits(numbers, coordinates) ? all.known(a, b, c, d) : Shortcut.Values.NONE;
        };
    }

    /** The game, if it asks for the values of lone states in normal play. */
    @Nullable
    Ruleset valuesOf() {
        return aspect == Aspect.VALUES && game.convention().isNormal() ? tabulated : null;
    }

    /** Lets go of the table, which may have to be freed. */
    public void close() {
        table = NO_TABLE;
    }
}
