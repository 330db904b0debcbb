package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lowers a rule game. What the language says of left-out moves and of errors becomes explicit guards. */
public sealed class GameLowering permits ListUnrolling {
    /** What the rules are lowered for. */
    public enum Form {
        /** A back end, and states that are integers or tuples of them. */
        ON_INTEGERS,
        /** A back end, and states that are one list. */
        ON_LIST,
        /** The provers, and states of integers. */
        STATED
    }

    final ExprLowering exprs;
    final ClauseLowering clauses;
    private final Ruleset game;
    private final Stmt.GameRules syntax;
    private final List<Operand> parameters;

    /** The coordinates before the game's own, which no move changes. */
    private final List<Term> kept;

    private boolean isOnList;

    GameLowering(Ruleset game, ExprLowering exprs, List<Operand> parameters, List<Term> kept) {
        this.game = game;
        this.syntax = (Stmt.GameRules) exprs.locals().unit.statement();
        this.parameters = parameters;
        this.kept = kept;
        this.exprs = exprs;
        this.clauses = ClauseLowering.inAnyOrder(exprs);
    }

    /**
     * The rules of the game that a statement declares, for some arguments of its family.
     *
     * @throws GaveUp if they use anything that the form lacks
     */
    public static IntegerRules lower(Ruleset game, Unit unit, List<Value> parameters, Host host, Form form) {
        Locals locals = new Locals(
                unit, host, form == Form.ON_LIST ? 0 : game.coordinateNames().size());
        ExprLowering exprs = form == Form.STATED ? new StatedLowering(locals) : new ExprLowering(locals);
        GameLowering lowering = new GameLowering(game, exprs, Operands.known(parameters), List.of());
        if (form != Form.ON_LIST) {
            return lowering.onIntegers();
        }
        List<Operand> state = List.of(new Operand.StateList());
        lowering.isOnList = true;
        return new IntegerRules(0, lowering.where(state), lowering.moves(state));
    }

    final IntegerRules onIntegers() {
        int coordinates = kept.size() + syntax.coordinates().size();
        List<Operand> state = Operands.numbers(Terms.variables(kept.size(), coordinates));
        return new IntegerRules(coordinates, where(state), moves(state));
    }

    /** The moves from the state that has these coordinates. */
    final Action moves(List<Operand> state) {
        enter(exprs.locals(), state);
        return exprs.checked(() -> rules(syntax.rules()), GameLowering::failingIf);
    }

    static Action failingIf(Term condition, Action otherwise) {
        return Action.all(Action.when(condition, new Action.Fail()), otherwise);
    }

    final Term where(List<Operand> state) {
        Expr where = syntax.where();
        if (where == null) {
            return Terms.TRUE;
        }
        Locals frame = exprs.locals().forCall(exprs.locals().unit);
        enter(frame, state);
        return exprs.checked(() -> exprs.within(frame).truth(where), Failure::when);
    }

    private void enter(Locals frame, List<Operand> state) {
        for (int i = 0; i < parameters.size() + state.size(); i++) {
            frame.set(i, i < parameters.size() ? parameters.get(i) : state.get(i - parameters.size()));
        }
    }

    private Action rules(List<Rule> rules) {
        List<Action> actions = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            if (rules.get(i) instanceof Rule.Play play) {
                actions.add(play(play));
            } else {
                List<Rule> below = rules.subList(i + 1, rules.size());
                actions.add(clauses.lower(List.of((Clause.Let) rules.get(i)), () -> rules(below)));
                break;
            }
        }
        return new Action.Sequence(actions);
    }

    private Action play(Rule.Play play) {
        Span span = play.subject().span();
        if (!play.takes()) {
            return clauses.lower(play.clauses(), () -> move(play.subject()));
        }
        if (syntax.coordinates().size() != 1 || isOnList) {
            throw Operands.unfit(span);
        }
        Term heap = new Term.Variable(kept.size());
        Taking taking = new Taking(exprs, heap, left -> moveTo(List.of(left)), span);
        return clauses.when(
                Terms.less(Terms.ZERO, heap), () -> clauses.lower(play.clauses(), () -> take(play.subject(), taking)));
    }

    private Action take(Expr amounts, Taking taking) {
        return amounts.bare() instanceof Expr.Conditional choice && !exprs.isStated()
                ? clauses.choose(choice, branch -> take(branch, taking))
                : taking.take(exprs.lower(amounts));
    }

    private Action move(Expr target) {
        if (target.bare() instanceof Expr.Conditional choice) {
            return clauses.choose(choice, this::move);
        }
        return moveTo(exprs.lower(target), target.span());
    }

    /** The moves that a target stands for. */
    Action moveTo(Operand written, Span span) {
        if (isOnList) {
            return new Action.MoveToList(Lists.build(written, exprs.locals(), span));
        }
        boolean isAnyHeap = syntax.coordinates().size() == 1 && kept.isEmpty() && syntax.where() == null;
        if (written instanceof Operand.RunTuple run && isAnyHeap) {
            Term negative = Terms.and(Terms.less(run.from(), Terms.ZERO), Terms.atMost(run.from(), run.to()));
            return failingIf(negative, Action.when(Terms.not(negative), new Action.MoveToRun(run.from(), run.to())));
        }
        List<Operand> numbers = new ArrayList<>();
        for (Summand part : Summand.of(GameSum.of(game), written, span)) {
            if (!part.game().equals(game)) {
                throw Operands.unfit(span);
            }
            numbers.addAll(part.coordinates(span));
        }
        // Loops are nested around later numbers, which an empty range would leave unevaluated.
        if (numbers.stream().anyMatch(number -> Operands.run(number, span) != null)) {
            numbers.forEach(number -> exprs.keep(number, span));
        }
        return forEachPoint(numbers, List.of(), span);
    }

    private Action forEachPoint(List<Operand> numbers, List<Term> chosen, Span span) {
        if (chosen.size() == numbers.size()) {
            return moveTo(chosen);
        }
        Function<Term, Action> next = term -> forEachPoint(
                numbers, Stream.concat(chosen.stream(), Stream.of(term)).toList(), span);
        Operand number = numbers.get(chosen.size());
        Operand.Run run = Operands.run(number, span);
        return run != null ? clauses.over(run, next, span) : clauses.once(Operands.whole(number, span), next);
    }

    /** A negative number leaves a move out, but in a split it is an error. */
    private Action moveTo(List<Term> numbers) {
        Term natural = Terms.areNatural(numbers);
        List<List<Term>> parts = new ArrayList<>();
        Term admitted = Terms.TRUE;
        for (int i = 0, size = syntax.coordinates().size(); i < numbers.size(); i += size) {
            List<Term> part = numbers.subList(i, i + size);
            parts.add(Stream.concat(kept.stream(), part.stream()).toList());
            admitted = Terms.and(admitted, where(Operands.numbers(part)));
        }
        Action move = new Action.Move(parts);
        return parts.size() > 1
                ? Action.all(
                        Action.when(Terms.not(natural), new Action.Fail()),
                        Action.when(Terms.and(natural, admitted), move))
                : Action.when(Terms.and(natural, admitted), move);
    }
}
