package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.method.Claim;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.EndlessSet;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Lowers a claim with its clauses. A {@code for} over a few items gives a claim for each; any other, a variable. */
public final class ClaimLowering {
    private static final int MOST_UNROLLED = 32;
    private static final int MOST_CLAIMS = 512;

    /**
     * One lowered claim.
     *
     * @param choices for each {@code for} that is reached, a known item or one of the claim's variables
     */
    public record Instance(Claim claim, List<Operand> choices) {
        /** The item of each {@code for}, given the values of the variables. */
        public List<Value> items(List<BigInteger> values) {
            Iterator<BigInteger> next = values.iterator();
            return choices.stream()
                    .map(choice -> choice instanceof Operand.Known known ? known.value() : Whole.of(next.next()))
                    .toList();
        }
    }

    private final Stmt.Command command;
    private final Demands demands = new Demands();
    private final List<Instance> instances = new ArrayList<>();
    private final Locals locals;
    private final ExprLowering exprs;

    private ClaimLowering(Unit unit, Host host, Questions questions) {
        command = (Stmt.Command) unit.statement();
        locals = new Locals(unit, host, 0);
        exprs = new QuestionLowering(locals, questions, demands);
    }

    /**
     * Claims that together say what a {@code prove} says.
     *
     * @throws GaveUp if it uses anything that the form lacks
     */
    public static List<Instance> lower(Unit unit, Host host, Questions questions) {
        ClaimLowering lowering = new ClaimLowering(unit, host, questions);
        lowering.clauses(0, List.of());
        return lowering.instances;
    }

    private void clauses(int index, List<Operand> choices) {
        if (index == command.clauses().size()) {
            conclude(exprs.truth(command.operands().get(0)), choices);
        } else if (command.clauses().get(index) instanceof Clause.If guard) {
            Term condition = exprs.truth(guard.condition());
            if (condition.equals(Terms.FALSE)) {
                abandon(choices);
            } else {
                demands.inCases(condition, () -> clauses(index + 1, choices));
            }
        } else if (command.clauses().get(index) instanceof Clause.Let let) {
            Operand value = exprs.lower(let.value());
            if (let.pattern() instanceof Expr.Name name) {
                locals.set(
                        ((Binding.Local) locals.unit.binding(name)).slot(),
                        exprs.argument(value, let.value().span()));
            } else {
                locals.bind(let.pattern(), value);
            }
            clauses(index + 1, choices);
        } else {
            Clause.For loop = (Clause.For) command.clauses().get(index);
            Operand collection = exprs.lower(loop.collection());
            if (collection instanceof Operand.Known known
                    && known.value() instanceof Items items
                    && items.count().signum() == 0) {
                abandon(choices);
            }
            forEachItem(collection, loop.collection().span(), (item, isItem) -> {
                locals.bind(loop.pattern(), item);
                List<Operand> more =
                        Stream.concat(choices.stream(), Stream.of(item)).toList();
                demands.inCases(isItem, () -> clauses(index + 1, more));
            });
        }
    }

    private void forEachItem(Operand collection, Span span, BiConsumer<Operand, Term> each) {
        Value known = collection instanceof Operand.Known constant ? constant.value() : null;
        if (known instanceof Items items
                && Arithmetic.compare(items.count(), Int.of(known instanceof Range ? MOST_UNROLLED : MOST_CLAIMS))
                        <= 0) {
            items.forEach(item -> each.accept(new Operand.Known(item), Terms.TRUE));
            return;
        }
        Operand item = new Operand.Ratio(locals.newVariable());
        if (known instanceof EndlessSet set) {
            Term inBase = exprs.member(item, new Operand.Known(progression(set, span)), span);
            each.accept(
                    item,
                    Terms.or(
                            among(item, set.added(), span),
                            Terms.and(inBase, Terms.not(among(item, set.removed(), span)))));
        } else if (Operands.run(collection, span) != null) {
            each.accept(item, exprs.member(item, collection, span));
        } else {
            throw Operands.unfit(span);
        }
    }

    /** An added item that is not an integer would be a case that no variable stands for. */
    private static EndlessSet progression(EndlessSet set, Span span) {
        if (set.base() instanceof EndlessSet.Progression
                && set.added().list().stream().allMatch(Whole.class::isInstance)) {
            return EndlessSet.of(set.base());
        }
        throw Operands.unfit(span);
    }

    private Term among(Operand item, SetValue set, Span span) {
        return set.size() == 0 ? Terms.FALSE : exprs.member(item, new Operand.Known(set), span);
    }

    /** The next clause yields no case, but those before it may be errors all the same. */
    private void abandon(List<Operand> choices) {
        if (demands.canFail()) {
            demands.inCases(Terms.FALSE, () -> conclude(Terms.TRUE, choices));
        }
    }

    private void conclude(Term holds, List<Operand> choices) {
        if (instances.size() == MOST_CLAIMS) {
            throw Operands.unfit(command.operands().get(0).span().to(command.span()));
        }
        List<Term.Variable> variables = choices.stream()
                .filter(Operand.Ratio.class::isInstance)
                .map(choice -> (Term.Variable) ((Operand.Ratio) choice).top())
                .toList();
        instances.add(new Instance(demands.claim(variables, holds), choices));
    }
}
