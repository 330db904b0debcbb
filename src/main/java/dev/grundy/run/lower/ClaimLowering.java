package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.method.Claim;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Tuple;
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
     * @param choices for each {@code for} that is reached, a known item, or one of the claim's variables or a tuple of them
     */
    public record Instance(Claim claim, List<Operand> choices) {
        /** The item of each {@code for}, given the values of the variables. */
        public List<Value> items(List<BigInteger> values) {
            Iterator<BigInteger> next = values.iterator();
            return choices.stream().map(choice -> item(choice, next)).toList();
        }

        private static Value item(Operand choice, Iterator<BigInteger> next) {
            if (choice instanceof Operand.Several tuple) {
                return Tuple.of(
                        tuple.items().stream().map(part -> item(part, next)).toList());
            }
            return choice instanceof Operand.Known known ? known.value() : Whole.of(next.next());
        }
    }

    private final Stmt.Command command;
    private final Demands demands;
    private final List<Instance> instances = new ArrayList<>();
    private final StatedLowering exprs;

    private ClaimLowering(Unit unit, Host host, Questions questions) {
        command = (Stmt.Command) unit.statement();
        exprs = new QuestionLowering(new Locals(unit, host, 0), questions);
        demands = exprs.demands;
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
            exprs.bind(let.pattern(), exprs.lower(let.value()));
            clauses(index + 1, choices);
        } else {
            Clause.For loop = (Clause.For) command.clauses().get(index);
            Operand collection = exprs.lower(loop.collection());
            if (collection instanceof Operand.Known known
                    && known.value() instanceof Items items
                    && items.count().signum() == 0) {
                abandon(choices);
            }
            forEachItem(loop, collection, (item, isItem) -> {
                exprs.bind(loop.pattern(), item);
                List<Operand> more =
                        Stream.concat(choices.stream(), Stream.of(item)).toList();
                demands.inCases(isItem, () -> clauses(index + 1, more));
            });
        }
    }

    private void forEachItem(Clause.For loop, Operand collection, BiConsumer<Operand, Term> each) {
        Value known = collection instanceof Operand.Known constant ? constant.value() : null;
        if (known instanceof Items items
                && Arithmetic.compare(items.count(), Int.of(known instanceof Range ? MOST_UNROLLED : MOST_CLAIMS))
                        <= 0) {
            items.forEach(item -> each.accept(new Operand.Known(item), Terms.TRUE));
            return;
        }
        Span span = loop.collection().span();
        Sets sets = new Sets(exprs, span);
        Operand set = Operands.items(collection) == null ? collection : sets.union(List.of(collection));
        Operand item = Operands.of(sets.variables(loop.pattern(), set));
        each.accept(item, exprs.member(item, set, span));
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
                .filter(choice -> !(choice instanceof Operand.Known))
                .flatMap(choice -> Operands.numbers(choice, command.span()).stream())
                .map(Term.Variable.class::cast)
                .toList();
        instances.add(new Instance(demands.claim(variables, holds), choices));
    }
}
