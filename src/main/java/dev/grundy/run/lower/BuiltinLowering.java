package dev.grundy.run.lower;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Action;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.source.Span;
import java.util.List;
import java.util.function.Function;

/** Lowers one call of a built-in. */
final class BuiltinLowering {
    private final ExprLowering exprs;
    private final List<Expr> arguments;
    private final Span span;

    BuiltinLowering(ExprLowering exprs, Expr.Call call) {
        this.exprs = exprs;
        this.arguments = call.arguments();
        this.span = call.span();
    }

    Operand lower(String name) {
        return switch (name) {
            case "even" -> new Operand.Truth(Terms.equal(parity(), Terms.ZERO));
            case "odd" -> new Operand.Truth(Terms.equal(parity(), Terms.ONE));
            case "is_prime" -> new Operand.Truth(Terms.apply(Op.IS_PRIME, whole(0)));
            case "is_square" -> {
                Term root = Terms.apply(Op.ISQRT, Terms.apply(Op.MAX, whole(0), Terms.ZERO));
                yield new Operand.Truth(Terms.equal(Terms.multiply(root, root), whole(0)));
            }
            case "floor" -> new Operand.Ratio(Operands.floor(exprs.ratio(arguments.get(0))));
            case "ceil" -> new Operand.Ratio(Operands.ceil(exprs.ratio(arguments.get(0))));
            case "abs" -> {
                Operand.Ratio x = exprs.ratio(arguments.get(0));
                yield new Operand.Ratio(Terms.apply(Op.MAX, x.top(), Terms.subtract(Terms.ZERO, x.top())), x.bottom());
            }
            case "min" -> extreme(Op.MIN);
            case "max" -> extreme(Op.MAX);
            case "isqrt" -> new Operand.Ratio(Terms.apply(Op.ISQRT, whole(0)));
            case "popcount" -> new Operand.Ratio(Terms.apply(Op.POPCOUNT, whole(0)));
            case "bit_length" -> new Operand.Ratio(Terms.apply(Op.BIT_LENGTH, whole(0)));
            case "bit_and" -> fold(Op.BIT_AND);
            case "bit_or" -> fold(Op.BIT_OR);
            case "gcd" -> fold(Op.GCD);
            case "nim_sum" -> fold(Op.XOR);
            case "len", "count" -> new Operand.Ratio(count());
            case "sum" -> sum();
            case "all" -> new Operand.Truth(Terms.equal(total(item -> Terms.not(exprs.truth(item))), Terms.ZERO));
            case "any" -> new Operand.Truth(Terms.less(Terms.ZERO, total(exprs::truth)));

            case "put" -> Lists.put(exprs.lower(arguments.get(0)), whole(1), whole(2), exprs.locals(), span);
            case "drop" -> Lists.drop(exprs.lower(arguments.get(0)), whole(1), exprs.locals(), span);
            default -> throw new DoesNotFit(span);
        };
    }

    private Term whole(int index) {
        return exprs.whole(arguments.get(index));
    }

    private Term parity() {
        return Terms.apply(Op.MOD, whole(0), Terms.of(2));
    }

    private Operand fold(Op op) {
        if (arguments.size() < 2) {
            throw new DoesNotFit(span);
        }
        return new Operand.Ratio(arguments.stream()
                .map(exprs::whole)
                .reduce((a, b) -> Terms.apply(op, a, b))
                .orElseThrow());
    }

    private Operand extreme(Op op) {
        return arguments.stream()
                .map(exprs::ratio)
                .reduce((a, b) -> new Operand.Ratio(
                        Terms.apply(op, Operands.scaled(a, b), Operands.scaled(b, a)),
                        a.bottom().multiply(b.bottom())))
                .orElseThrow();
    }

    private Term count() {
        if (arguments.get(0) instanceof Expr.Comprehension) {
            return total(item -> {
                Locals.copyable(exprs.lower(item), span);
                return Terms.ONE;
            });
        }
        if (exprs.lower(arguments.get(0)) instanceof Operand.StateList) {
            return Lists.LENGTH;
        }
        throw new DoesNotFit(span);
    }

    /** A sum of nothing is the empty sum, which is a plain 0 in all that a game on a list can lower. */
    private Operand sum() {
        if (!exprs.locals().hasStateList()) {
            throw new DoesNotFit(span);
        }
        if (arguments.get(0) instanceof Expr.Comprehension) {
            return new Operand.Ratio(total(exprs::whole));
        }
        Term.Variable i = exprs.locals().newVariable();
        if (exprs.lower(arguments.get(0)) instanceof Operand.StateList) {
            return new Operand.Ratio(new Term.Total(i, Terms.ZERO, Lists.LAST_INDEX, Terms.apply(Op.ITEM, i)));
        }
        throw new DoesNotFit(span);
    }

    /** The sum of a term for each item of a lazy argument. */
    private Term total(Function<Expr, Term> each) {
        if (!(arguments.get(0) instanceof Expr.Comprehension lazy) || lazy.brackets() == Expr.Brackets.SET) {
            throw new DoesNotFit(span);
        }
        return totalOf(
                new ClauseLowering(exprs).lower(lazy.clauses(), () -> new Action.Append(each.apply(lazy.item()))));
    }

    private Term totalOf(Action action) {
        if (action instanceof Action.Append append) {
            return append.item();
        } else if (action instanceof Action.When when) {
            return Terms.apply(Op.IF, when.condition(), totalOf(when.body()), Terms.ZERO);
        } else if (action instanceof Action.Loop loop && loop.step() == 1) {
            return new Term.Total(loop.variable(), loop.from(), loop.to(), totalOf(loop.body()));
        } else if (action instanceof Action.Bind bind) {
            return new Term.Total(bind.variable(), bind.value(), bind.value(), totalOf(bind.body()));
        } else if (action instanceof Action.Sequence sequence) {
            return sequence.actions().stream().map(this::totalOf).reduce(Terms.ZERO, Terms::add);
        }
        throw new DoesNotFit(span);
    }
}
