package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.game.NimGame;
import dev.grundy.model.game.View;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes a {@link View} of the games that an expression gives for all values of the variables in it. Those are the
 * view's first coordinates.
 */
final class FamilyLowering {
    /** The variables below this are left for the coordinates, whose number is found last. */
    private static final int MOST_COORDINATES = 32;

    /**
     * The games.
     *
     * @param likeness a game that reads its states as each of them does
     * @param exists the condition on the parameters under which the expression gives a game
     */
    record Family(View view, Ruleset likeness, Convention convention, Term exists) {}

    private record Rules(IntegerRules rules, Ruleset likeness, Convention convention, Term exists) {
        Rules unless(Term broken) {
            return new Rules(rules, likeness, convention, Terms.and(Terms.not(broken), exists));
        }
    }

    /**
     * An expression, with all that its meaning depends on.
     *
     * @param known the value of each local that it reads, other than the parameters
     * @param domain the condition on the parameters to which the view is confined
     */
    record Key(Unit unit, String text, List<String> parameters, Map<String, Value> known, Term domain) {}

    private final Locals caller;
    private final Expr game;
    private final Value[] frame;
    private final List<Integer> slots = new ArrayList<>();
    private final List<Term> arguments = new ArrayList<>();
    private final Key key;

    /**
     * Reads the locals of an expression.
     *
     * @param reached what is known of the claim's variables there
     */
    FamilyLowering(Locals caller, Expr game, Term reached) {
        this.caller = caller;
        this.game = game;
        this.frame = new Value[caller.unit.frameSize()];
        List<String> parameters = new ArrayList<>();
        Map<String, Value> known = new HashMap<>();
        for (int slot : caller.unit.slotsRead(game.span())) {
            String name = caller.unit.placeOf(new Binding.Local(slot)).text();
            Operand operand = Objects.requireNonNull(caller.get(slot));
            if (operand instanceof Operand.Known constant) {
                frame[slot] = constant.value();
                known.put(name, constant.value());
            } else {
                slots.add(slot);
                parameters.add(name);
                arguments.add(Operands.whole(operand, game.span()));
            }
        }
        this.key = new Key(caller.unit, game.span().text(), parameters, known, domain(reached));
    }

    Key key() {
        return key;
    }

    /** The terms that the parameters stand for. */
    List<Term> arguments() {
        return arguments;
    }

    /** A formula need hold only for the members that the claim is about, as no move leads from one to another. */
    private Term domain(Term reached) {
        return Terms.conjuncts(reached).stream()
                .filter(condition -> !condition.canFail()
                        && condition
                                .subterms()
                                .allMatch(part -> part instanceof Term.Variable
                                        ? arguments.contains(part)
                                        : part.bound() == null))
                .map(condition -> Terms.rename(condition, variable -> new Term.Variable(arguments.indexOf(variable))))
                .reduce(Terms.TRUE, Terms::and);
    }

    Family lower() {
        Locals locals = new Locals(caller.unit, caller.host, MOST_COORDINATES);
        for (int slot : caller.unit.slotsRead(game.span())) {
            locals.set(
                    slot,
                    slots.contains(slot)
                            ? new Operand.Ratio(new Term.Variable(slots.indexOf(slot)))
                            : new Operand.Known(frame[slot]));
        }
        StatedLowering exprs = new StatedLowering(locals);
        Rules found = exprs.checked(() -> rules(exprs, game), (broken, rules) -> rules.unless(broken));
        if (found.rules.coordinates() > MOST_COORDINATES) {
            throw Operands.unfit(game.span());
        }
        Term where = Terms.and(Terms.and(key.domain, found.exists), found.rules.where());
        View view = View.ofFamily(
                form(),
                key.parameters,
                found.likeness,
                new IntegerRules(found.rules.coordinates(), where, found.rules.moves()),
                this::member);
        if (!(game instanceof Expr.Take)) {
            view.offerName(form());
        }
        return new Family(view, found.likeness, found.convention, found.exists);
    }

    /** The text, with the value of each known local in its place. */
    private String form() {
        StringBuilder text = new StringBuilder(game.span().text());
        caller.unit.bindings().entrySet().stream()
                .filter(use -> game.span().holds(use.getKey().span())
                        && use.getValue() instanceof Binding.Local local
                        && frame[local.slot()] != null)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(name -> -name.span().start()))
                .forEach(name -> {
                    int start = name.span().start() - game.span().start();
                    String value = Spelling.brief(Objects.requireNonNull(key.known.get(name.text())));
                    boolean followsFactor = start > 0 && Character.isDigit(text.charAt(start - 1));
                    text.replace(
                            start,
                            start + name.span().text().length(),
                            (followsFactor ? " * " : "") + (value.matches("\\w+") ? value : "(" + value + ")"));
                });
        return text.toString().replaceAll("\\s+", " ");
    }

    private Ruleset member(List<Value> parameters) {
        Value[] filled = frame.clone();
        for (int i = 0; i < slots.size(); i++) {
            filled[slots.get(i)] = parameters.get(i);
        }
        if (caller.host.evaluate(caller.unit, game, filled) instanceof GameSum sum && sum.only() != null) {
            return sum.only();
        }
        throw Operands.unfit(game.span());
    }

    private Rules rules(ExprLowering exprs, Expr written) {
        Expr expr = written.bare();
        exprs.locals().step(expr.span());
        if (expr instanceof Expr.Take form) {
            return take(exprs, form.amounts());
        }
        if (!(expr instanceof Expr.Call call) || !(call.callee() instanceof Expr.Name name)) {
            throw Operands.unfit(expr.span());
        }
        Binding callee = exprs.locals().unit.binding(name);
        if (callee.equals(new Binding.Predefined(Convention.MISERE.word()))) {
            Rules inner = rules(exprs, call.arguments().get(0));
            return new Rules(inner.rules, inner.likeness, Convention.MISERE, inner.exists);
        }
        if (!(callee instanceof Symbol family) || family.signature() == null) {
            throw Operands.unfit(expr.span());
        }
        List<Operand> given = exprs.arguments(call);
        ExprLowering inside = exprs.enter(family, given, call.span());
        if (family.declaration() instanceof Stmt.GameEquation equation && !family.closesCycle()) {
            return rules(inside, equation.value());
        } else if (family.declaration() instanceof Stmt.GameRules) {
            Ruleset likeness = caller.host.likeness(family);
            IntegerRules rules = new GameLowering(likeness, inside, given, kept()).onIntegers();
            return new Rules(rules, likeness, Convention.NORMAL, Terms.TRUE);
        }
        throw Operands.unfit(expr.span());
    }

    /** The form {@code take S} is a game only if S is a collection of positive amounts. */
    private Rules take(ExprLowering exprs, Expr written) {
        Span span = written.span();
        Operand amounts = exprs.keep(exprs.lower(written), span);
        if (Operands.items(amounts) == null
                && Operands.run(amounts, span) == null
                && !Sets.needsSearch(amounts, span)) {
            throw Operands.unfit(span);
        }
        Taking taking = new Taking(
                exprs,
                new Term.Variable(slots.size()),
                left -> Action.when(
                        Terms.atMost(Terms.ZERO, left),
                        new Action.Move(List.of(
                                Stream.concat(kept().stream(), Stream.of(left)).toList()))),
                span);
        Term exists = Terms.not(taking.hasBelow(amounts, Terms.ONE));
        Action moves = exprs.checked(() -> taking.takePositive(amounts), GameLowering::failingIf);
        return new Rules(new IntegerRules(slots.size() + 1, Terms.TRUE, moves), NimGame.NIM, Convention.NORMAL, exists);
    }

    private List<Term> kept() {
        return Terms.variables(0, slots.size());
    }
}
