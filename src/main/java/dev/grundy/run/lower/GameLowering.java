package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lowers a rule game. What the language says of left-out moves and of errors becomes explicit guards. */
public final class GameLowering {
    /** What the rules are lowered for. */
    public enum Form {
        /** A back end, and states that are integers or tuples of them. */
        ON_INTEGERS,
        /** A back end, and states that are one list. */
        ON_LIST,
        /** The provers, and states of integers. */
        STATED
    }

    private final Ruleset game;
    private final Stmt.GameRules syntax;
    private final List<Operand> parameters;
    private final Locals locals;
    private final ExprLowering exprs;
    private final ClauseLowering clauses;
    private final int coordinates;

    private GameLowering(Ruleset game, ExprLowering exprs, List<Operand> parameters, int coordinates) {
        this.game = game;
        this.locals = exprs.locals();
        this.syntax = (Stmt.GameRules) locals.unit.statement();
        this.parameters = parameters;
        this.coordinates = coordinates;
        this.exprs = exprs;
        this.clauses = ClauseLowering.inAnyOrder(exprs);
    }

    /**
     * The rules of the game that a statement declares, for some arguments of its family.
     *
     * @throws GaveUp if they use anything that the form lacks
     */
    public static IntegerRules lower(Ruleset game, Unit unit, List<Value> parameters, Host host, Form form) {
        int coordinates = form == Form.ON_LIST ? 0 : game.coordinateNames().size();
        Locals locals = new Locals(unit, host, coordinates);
        ExprLowering exprs = form == Form.STATED ? new StatedLowering(locals) : new ExprLowering(locals);
        List<Operand> known =
                parameters.stream().<Operand>map(Operand.Known::new).toList();
        return new GameLowering(game, exprs, known, coordinates).lower();
    }

    private IntegerRules lower() {
        List<Term> state = IntStream.range(0, coordinates)
                .<Term>mapToObj(Term.Variable::new)
                .toList();
        enter(locals, state);
        Action moves = exprs.checked(
                () -> rules(syntax.rules()),
                (broken, rest) -> Action.all(Action.when(broken, new Action.Fail()), rest));
        return new IntegerRules(coordinates, where(state), moves);
    }

    private void enter(Locals frame, List<Term> state) {
        for (int i = 0; i < parameters.size(); i++) {
            frame.set(i, parameters.get(i));
        }
        for (int i = 0; i < syntax.coordinates().size(); i++) {
            frame.set(
                    parameters.size() + i,
                    coordinates == 0 ? new Operand.StateList() : new Operand.Ratio(state.get(i)));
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
        if (coordinates != 1) {
            throw Operands.unfit(span);
        }
        Term heap = new Term.Variable(0);
        return clauses.when(
                Terms.less(Terms.ZERO, heap),
                () -> clauses.lower(play.clauses(), () -> take(exprs.lower(play.subject()), heap, span)));
    }

    private Action take(Operand amounts, Term heap, Span span) {
        Operand.Run run = Operands.run(amounts, span);
        if (run != null) {
            Term to = run.step() < 0 ? run.to() : run.to() == null ? heap : Terms.apply(Op.MIN, run.to(), heap);
            return clauses.over(
                    new Operand.Run(run.from(), to, run.step()), k -> take(new Operand.Ratio(k), heap, span), span);
        }
        if (amounts instanceof Operand.Union union) {
            return new Action.Sequence(
                    union.parts().stream().map(part -> take(part, heap, span)).toList());
        }
        if (exprs.isStated() && Sets.needsSearch(amounts, span)) {
            Term.Variable negative = locals.newVariable();
            Term isNegative = Terms.and(
                    Terms.less(negative, Terms.ZERO), exprs.member(new Operand.Ratio(negative), amounts, span));
            return Action.all(
                    Action.when(new Term.Exists(negative, isNegative), new Action.Fail()),
                    clauses.over(
                            new Operand.Run(Terms.ONE, heap, 1),
                            k -> clauses.when(
                                    exprs.member(new Operand.Ratio(k), amounts, span),
                                    () -> moveTo(List.of(Terms.subtract(heap, k)))),
                            span));
        }
        if (Operands.items(amounts) != null) {
            return clauses.overItems(amounts, item -> take(item, heap, span), span);
        }
        return clauses.once(
                Operands.whole(amounts, span),
                amount -> Action.all(
                        Action.when(Terms.less(amount, Terms.ZERO), new Action.Fail()),
                        Action.when(Terms.less(Terms.ZERO, amount), moveTo(List.of(Terms.subtract(heap, amount))))));
    }

    private Action move(Expr target) {
        if (target.bare() instanceof Expr.Conditional choice) {
            return clauses.choose(choice, this::move);
        }
        Span span = target.span();
        Operand written = exprs.lower(target);
        if (coordinates == 0) {
            return new Action.MoveToList(Lists.build(written, locals, span));
        }
        if (written instanceof Operand.RunTuple run && coordinates == 1 && syntax.where() == null) {
            Term negative = Terms.and(Terms.less(run.from(), Terms.ZERO), Terms.atMost(run.from(), run.to()));
            return Action.all(
                    Action.when(negative, new Action.Fail()),
                    Action.when(Terms.not(negative), new Action.MoveToRun(run.from(), run.to())));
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
        for (int i = 0; i < numbers.size(); i += coordinates) {
            parts.add(numbers.subList(i, i + coordinates));
            admitted = Terms.and(admitted, where(numbers.subList(i, i + coordinates)));
        }
        Action move = new Action.Move(parts);
        return parts.size() > 1
                ? Action.all(
                        Action.when(Terms.not(natural), new Action.Fail()),
                        Action.when(Terms.and(natural, admitted), move))
                : Action.when(Terms.and(natural, admitted), move);
    }

    private Term where(List<Term> state) {
        if (syntax.where() == null) {
            return Terms.TRUE;
        }
        Locals frame = locals.forCall(locals.unit);
        enter(frame, state);
        Expr where = syntax.where();
        return exprs.checked(() -> exprs.within(frame).truth(where), Failure::when);
    }
}
