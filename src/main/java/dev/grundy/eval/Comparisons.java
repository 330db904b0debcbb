package dev.grundy.eval;

import dev.grundy.game.MoveMatcher;
import dev.grundy.game.Moves;
import dev.grundy.game.Oracle;
import dev.grundy.source.Problem;
import dev.grundy.syntax.Expr;
import dev.grundy.syntax.Relation;
import dev.grundy.value.Arithmetic;
import dev.grundy.value.Bool;
import dev.grundy.value.Convention;
import dev.grundy.value.Equality;
import dev.grundy.value.Expect;
import dev.grundy.value.Int;
import dev.grundy.value.Items;
import dev.grundy.value.Position;
import dev.grundy.value.Stored;
import dev.grundy.value.Tuple;
import dev.grundy.value.Value;
import dev.grundy.value.Whole;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles comparisons, congruences and membership. */
public final class Comparisons {
    private Comparisons() {}

    /**
     * An operand that is written as a call of {@code moves} or {@code winning_moves}. What it is compared
     * with is matched as {@code is_move} does.
     *
     * @param position the call's argument
     */
    public record MoveCall(Expr position, boolean winning) {
        public static @Nullable MoveCall of(Expr operand, Compiler compiler) {
            String name = compiler.builtinCalled(operand);
            return name.equals("moves") || name.equals("winning_moves")
                    ? new MoveCall(((Expr.Call) operand.bare()).arguments().get(0), name.equals("winning_moves"))
                    : null;
        }
    }

    /** An operand's value; for a move call, the position, whose moves are listed only if they must be. */
    private record Side(Value value, @Nullable MoveCall call) {}

    static Code compile(Expr.Comparison comparison, Compiler compiler) {
        if (comparison.modulus() != null) {
            return congruence(comparison, compiler.compile(comparison.modulus()), compiler);
        }
        List<Expr> operands = comparison.operands();
        List<@Nullable MoveCall> calls = new ArrayList<>();
        operands.forEach(operand -> calls.add(MoveCall.of(operand, compiler)));
        Code[] codes = new Code[operands.size()];
        Arrays.setAll(codes, i -> operand(operands.get(i), calls.get(i), compiler));
        Oracle oracle = compiler.oracle();
        boolean anyCall = calls.stream().anyMatch(Objects::nonNull);
        Relation[] relations = comparison.relations().toArray(new Relation[0]);
        return frame -> {
            Value left = codes[0].run(frame);
            for (int i = 0; i < relations.length; i++) {
                Value right = codes[i + 1].run(frame);
                try {
                    if (!(anyCall
                            ? holds(
                                    relations[i],
                                    new Side(left, calls.get(i)),
                                    new Side(right, calls.get(i + 1)),
                                    oracle)
                            : holds(relations[i], left, right, oracle))) {
                        return Bool.FALSE;
                    }
                } catch (Problem problem) {
                    throw problem.at(
                            operands.get(i).span().to(operands.get(i + 1).span()));
                }
                left = right;
            }
            return Bool.TRUE;
        };
    }

    private static Code operand(Expr operand, @Nullable MoveCall call, Compiler compiler) {
        if (call == null) {
            return compiler.compile(operand);
        }
        String role = "an argument of `" + compiler.builtinCalled(operand) + "`";
        return Compiler.unary(compiler.compile(call.position), operand.span(), value -> Expect.position(value, role));
    }

    private static boolean holds(Relation relation, Value a, Value b, Oracle oracle) {
        return switch (relation) {
            case EQUAL -> equal(a, b, oracle);
            case UNEQUAL -> !equal(a, b, oracle);
            case LESS -> Equality.less(a, b, false);
            case AT_MOST -> Equality.less(a, b, true);
            case GREATER -> Equality.less(b, a, false);
            case AT_LEAST -> Equality.less(b, a, true);
            case IN -> Equality.contains(b, a);
            case NOT_IN -> !Equality.contains(b, a);
        };
    }

    /** Two positions are equal, as the theory has it, if they have the same value. */
    private static boolean equal(Value a, Value b, Oracle oracle) {
        if (!((a instanceof Position && (b instanceof Position || Int.isEmptySum(b)))
                || (b instanceof Position && Int.isEmptySum(a)))) {
            return Equality.equal(a, b);
        }
        Position left = Expect.position(a, "");
        Position right = Expect.position(b, "");
        if (left.convention() != Convention.NORMAL || right.convention() != Convention.NORMAL) {
            throw Problem.error("under `misere` or `loopy`, equal values do not make positions equal")
                    .help("compare `outcome(p)` or `grundy(p)` of each");
        }
        return oracle.grundy(left).equals(oracle.grundy(right));
    }

    private static boolean holds(Relation relation, Side a, Side b, Oracle oracle) {
        if (relation.isEquality()) {
            return same(a, b, oracle) == (relation == Relation.EQUAL);
        }
        if (relation.isMembership() && b.call != null) {
            MoveMatcher matcher = new MoveMatcher(oracle, (Position) b.value);
            return matcher.isMove(valueOf(a, oracle), b.call.winning) == (relation == Relation.IN);
        }
        if (relation.isMembership() && a.call != null && b.value instanceof Stored candidates) {
            boolean found = candidates.list().stream()
                    .anyMatch(item -> isListOrSet(item) && same(a, new Side(item, null), oracle));
            return found == (relation == Relation.IN);
        }
        return holds(relation, valueOf(a, oracle), valueOf(b, oracle), oracle);
    }

    private static boolean same(Side a, Side b, Oracle oracle) {
        if (a.call == null) {
            return b.call == null ? equal(a.value, b.value, oracle) : same(b, a, oracle);
        }
        Value other = valueOf(b, oracle);
        if (!isListOrSet(other)) {
            throw Equality.incomparable(valueOf(a, oracle), other);
        }
        return matches(a, a.call, other, oracle) || (b.call != null && matches(b, b.call, valueOf(a, oracle), oracle));
    }

    private static boolean matches(Side side, MoveCall call, Value written, Oracle oracle) {
        return new MoveMatcher(oracle, (Position) side.value)
                .compare((Items) written, call.winning)
                .isEmpty();
    }

    private static boolean isListOrSet(Value value) {
        return value instanceof Items && !(value instanceof Tuple);
    }

    private static Value valueOf(Side side, Oracle oracle) {
        return side.call == null ? side.value : Moves.byTarget(oracle).states((Position) side.value, side.call.winning);
    }

    private static Code congruence(Expr.Comparison comparison, Code modulus, Compiler compiler) {
        Code[] operands = compiler.compileAll(comparison.operands());
        return frame -> {
            Value[] sides = Compiler.runAll(operands, frame);
            Value m = modulus.run(frame);
            try {
                for (int i = 0; i + 1 < sides.length; i++) {
                    Whole difference = Arithmetic.subtract(
                            Expect.whole(sides[i], "each side of a congruence"),
                            Expect.whole(sides[i + 1], "each side of a congruence"));
                    boolean congruent = Arithmetic.mod(difference, Expect.whole(m, "a modulus"))
                            .equals(Int.ZERO);
                    if (congruent != (comparison.relations().get(i) == Relation.EQUAL)) {
                        return Bool.FALSE;
                    }
                }
                return Bool.TRUE;
            } catch (Problem problem) {
                throw problem.at(comparison.span());
            }
        };
    }
}
