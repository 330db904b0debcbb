package dev.grundy.run.ground;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.board.Board;
import dev.grundy.model.board.Condition;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes boards for one game. The rules are run again on a larger layout until it holds every option of its states. */
public final class Grounder {
    private static final int LAYOUTS_KEPT = 32;

    private final Stmt.GameRules rules;
    private final Unit unit;
    private final List<Value> arguments;
    private final Concrete concrete;
    private final Deque<Layout> earlier = new ArrayDeque<>();
    private Layout.Lists lists = Layout.Lists.BY_PLACES;

    /** For the member of a family that has these arguments. */
    public Grounder(Stmt.GameRules rules, Unit unit, List<Value> arguments, Concrete concrete) {
        this.rules = rules;
        this.unit = unit;
        this.arguments = arguments;
        this.concrete = concrete;
    }

    /**
     * A board that holds a legal state.
     *
     * @throws GaveUp if the rules do not ground
     */
    public Board board(Value state) {
        if (!Members.isPlain(state)
                || rules.rules().stream().anyMatch(rule -> rule instanceof Rule.Play play && play.takes())) {
            throw new GaveUp("the state is no board");
        }
        Layout layout = withEarlier(Layout.of(state, lists));
        for (int rounds = 0; ; rounds++) {
            if (layout.facts() > Layout.MOST_CELLS) {
                throw new GaveUp("the board is too large");
            }
            Round round = new Round(layout);
            if (lists == Layout.Lists.BY_PLACES && round.effects.resizesList) {
                lists = Layout.Lists.AS_SETS;
                return board(state);
            }
            if (lists == Layout.Lists.AS_SETS && round.paths.seesOrder) {
                lists = Layout.Lists.AS_ORDERED_SETS;
                return board(state);
            }
            Layout grown = round.state.grown();
            // A counter may grow for as long as play lasts, which the cells do not show. What it lacks stays a trap.
            if (grown.equals(layout) || rounds > 2 * round.cells.size() + 8) {
                Board board = round.board();
                earlier.addFirst(layout);
                if (earlier.size() > LAYOUTS_KEPT) {
                    earlier.removeLast();
                }
                return board;
            }
            layout = grown;
        }
    }

    /** States that are much alike share a board, so that a loop over them soon needs no more. */
    private Layout withEarlier(Layout own) {
        for (Layout other : earlier) {
            Layout both = other.with(own);
            if (both != null && both.facts() <= 3 * own.facts() + 8) {
                return both;
            }
        }
        return own;
    }

    /** One run of the rules, on any state of a layout. */
    private final class Round {
        private final Paths paths = new Paths(concrete.budget());
        private final SymbolicEvaluator evaluator = new SymbolicEvaluator(paths, concrete);
        private final List<Board.Cell> cells = new ArrayList<>();
        private final Place state;
        private final Effects effects;

        Round(Layout layout) {
            state = new Place(layout, List.of(), cells, paths.conditions);
            effects = new Effects(paths, state);
            SymbolicEvaluator.Frame frame = frame(state.value, Condition.ALWAYS);
            for (Rule rule : rules.rules()) {
                if (rule instanceof Rule.Play play) {
                    evaluator.forEachCase(
                            play.clauses(),
                            frame,
                            Condition.ALWAYS,
                            (guard, path) -> move(evaluator.value(play.subject(), frame, path), 0, guard, path));
                } else {
                    Clause.Let let = (Clause.Let) rule;
                    evaluator.bind(
                            let.pattern(),
                            evaluator.value(let.value(), frame, Condition.ALWAYS),
                            frame,
                            Condition.ALWAYS);
                }
            }
        }

        private SymbolicEvaluator.Frame frame(Symbolic value, Condition path) {
            SymbolicEvaluator.Frame frame = new SymbolicEvaluator.Frame(
                    unit, arguments.stream().map(Known::new).toList());
            List<Expr.Name> names = rules.coordinates();
            evaluator.bind(
                    names.size() == 1 ? names.get(0) : new Pattern.Unpack(List.copyOf(names), rules.span()),
                    value,
                    frame,
                    path);
            return frame;
        }

        /** Adds the plays to a target, in which each coordinate from this one on may be a range. */
        private void move(Symbolic target, int from, Truth guard, Condition path) {
            Row tuple = Row.fixed(target);
            if (rules.coordinates().size() == 1
                    || tuple == null
                    || from == tuple.items().size()) {
                Expr where = rules.where();
                effects.add(
                        target,
                        guard,
                        path,
                        legal -> where == null
                                ? Truth.of(Condition.ALWAYS)
                                : evaluator.truth(where, frame(target, legal), legal));
                return;
            }
            List<Case> cases = paths.cases(tuple.get(from), path);
            if (cases.isEmpty()
                    || !cases.stream()
                            .allMatch(each -> each.value() instanceof Known known && known.value() instanceof Range)) {
                move(target, from + 1, guard, path);
                return;
            }
            for (Case range : cases) {
                for (Case number : Row.itemsOf(((Known) range.value()).value())) {
                    List<Case> items = new ArrayList<>(tuple.items());
                    items.set(from, number);
                    move(
                            new Row(tuple.kind(), items),
                            from + 1,
                            paths.and(guard, Truth.of(range.when())),
                            paths.conditions.and(path, range.when()));
                }
            }
        }

        Board board() {
            Guards guards = new Guards(paths.conditions);
            Set<Board.Play> plays = new LinkedHashSet<>();
            for (Effects.Draft draft : effects.drafts()) {
                for (Board.Guard guard :
                        guards.of(draft.guard().parts(), draft.writes().keySet())) {
                    SortedMap<Integer, Integer> writes = new TreeMap<>(draft.writes());
                    writes.replaceAll((cell, value) ->
                            value != Board.OTHER || !guard.needs().allowed().containsKey(cell)
                                    ? value
                                    : guard.needs().allows(cell, 0) ? 1 : 0);
                    writes.entrySet().removeIf(write -> guard.needs().fixes(write.getKey(), write.getValue()));
                    plays.add(new Board.Play(guard, writes));
                }
            }
            List<Board.Guard> traps = paths.failures().stream()
                    .flatMap(failure -> guards.of(List.of(failure), Set.of()).stream())
                    .toList();
            return new Board(cells, List.copyOf(plays), traps, state.layout::read);
        }
    }
}
