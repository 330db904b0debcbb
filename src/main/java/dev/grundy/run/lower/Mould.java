package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Makes the value of an operand from the numbers that its terms had. */
@FunctionalInterface
public interface Mould {
    Value cast(LongSupplier numbers);

    /** Adds the operand's terms to a list, in the order in which the mould reads them. */
    static Mould of(Operand operand, List<Term> terms, Span span) {
        if (operand instanceof Operand.Known known) {
            return numbers -> known.value();
        } else if (operand instanceof Operand.Truth truth) {
            terms.add(truth.test());
            return numbers -> Bool.of(numbers.getAsLong() != 0);
        } else if (operand instanceof Operand.Winner winner) {
            terms.add(winner.isP());
            return numbers -> numbers.getAsLong() != 0 ? Outcome.P : Outcome.N;
        } else if (operand instanceof Operand.Several several && several.brackets() != Expr.Brackets.SET) {
            List<Mould> moulds =
                    several.items().stream().map(item -> of(item, terms, span)).toList();
            return numbers -> {
                List<Value> items = new ArrayList<>(moulds.size());
                moulds.forEach(mould -> items.add(mould.cast(numbers)));
                return several.brackets() == Expr.Brackets.LIST ? ListValue.of(items) : Tuple.of(items);
            };
        }
        terms.add(Operands.whole(operand, span));
        return numbers -> Int.of(numbers.getAsLong());
    }
}
