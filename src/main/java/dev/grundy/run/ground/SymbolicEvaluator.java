package dev.grundy.run.ground;

import dev.grundy.lang.resolve.Binding;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Connective;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Pattern;
import dev.grundy.lang.syntax.Relation;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Kind;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Value;
import dev.grundy.run.builtin.Builtin;
import dev.grundy.run.builtin.Builtins;
import dev.grundy.run.ground.Symbolic.Case;
import dev.grundy.run.ground.Symbolic.Known;
import dev.grundy.run.ground.Symbolic.Row;
import dev.grundy.run.ground.Symbolic.Truth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions whose locals may depend on the state. */
final class SymbolicEvaluator {
    private static final int DEEPEST_CALL = 200;

    /** The locals of one run of a statement's code. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Frame(Unit unit, Symbolic[] locals) {
        Frame(Unit unit, List<? extends Symbolic> first) {
            this(unit, Arrays.copyOf(first.toArray(new Symbolic[0]), unit.frameSize()));
        }
    }

    /** Receives a case of some clauses, while the frame holds its names. */
    interface Cases {
        void accept(Truth present, Condition path);
    }

    /** An expression as the evaluator runs it, and the locals that it reads. */
    private record Compiled(Function<Value[], Value> code, List<Integer> slots) {}

    private final Paths paths;
    private final Conditions conditions;
    private final Structures structures;
    private final Functions functions;
    private final Concrete concrete;
    private final IdentityHashMap<Expr, Compiled> compiled = new IdentityHashMap<>();
    private int depth;

    SymbolicEvaluator(Paths paths, Concrete concrete) {
        this.paths = paths;
        this.conditions = paths.conditions;
        this.structures = new Structures(paths, concrete);
        this.functions = new Functions(paths, structures, concrete);
        this.concrete = concrete;
    }

    Symbolic value(Expr expr, Frame frame, Condition path) {
        Compiled plain = compiled.computeIfAbsent(
                expr, unseen -> new Compiled(concrete.compile(frame.unit, expr), frame.unit.slotsRead(expr.span())));
        Value[] locals = new Value[frame.locals.length];
        boolean isKnown = true;
        for (int slot : plain.slots) {
            if (frame.locals[slot] instanceof Known known) {
                locals[slot] = known.value();
            } else {
                isKnown = false;
            }
        }
        if (isKnown) {
            return paths.attempt(path, () -> new Known(plain.code.apply(locals)));
        }
        Symbolic result = byParts(expr, frame, path);
        return result != null
                ? result
                : paths.concretely(
                        plain.slots.stream().map(slot -> frame.locals[slot]).toList(), path, values -> {
                            for (int i = 0; i < values.size(); i++) {
                                locals[plain.slots.get(i)] = values.get(i);
                            }
                            return plain.code.apply(locals);
                        });
    }

    Truth truth(Expr expr, Frame frame, Condition path) {
        return paths.truth(value(expr, frame, path), path);
    }

    /** The value from those of the expression's parts; null if it can only be run as a whole. */
    private @Nullable Symbolic byParts(Expr expr, Frame frame, Condition path) {
        if (expr instanceof Expr.Name name) {
            return frame.locals[((Binding.Local) frame.unit.binding(name)).slot()];
        } else if (expr instanceof Expr.Parens parens) {
            return value(parens.inner(), frame, path);
        } else if (expr instanceof Expr.Display display) {
            return display(display, frame, path);
        } else if (expr instanceof Expr.Comprehension each) {
            List<Case> items = new ArrayList<>();
            forEachCase(
                    each.clauses(),
                    frame,
                    path,
                    (present, inner) ->
                            items.add(new Case(paths.condition(present), value(each.item(), frame, inner))));
            return collection(each.brackets(), items, path);
        } else if (expr instanceof Expr.LocalNames names) {
            names.names().forEach(let -> bind(let.pattern(), value(let.value(), frame, path), frame, path));
            return value(names.result(), frame, path);
        } else if (expr instanceof Expr.Conditional choice) {
            return paths.split(
                    truth(choice.condition(), frame, path),
                    path,
                    (truth, inner) -> value(
                            truth.equals(new Known(Bool.TRUE)) ? choice.then() : choice.otherwise(), frame, inner));
        } else if (expr instanceof Expr.Logic logic) {
            return logic(logic, frame, path);
        } else if (expr instanceof Expr.Not not) {
            return truth(not.operand(), frame, path).not();
        } else if (expr instanceof Expr.Comparison comparison) {
            return comparison(comparison, frame, path);
        } else if (expr instanceof Expr.Interval range) {
            List<Symbolic> ends = List.of(
                    value(range.from(), frame, path),
                    range.to() == null ? new Known(Num.Infinity.INFINITY) : value(range.to(), frame, path),
                    range.step() == null ? new Known(Int.ONE) : value(range.step(), frame, path));
            return paths.concretely(ends, path, each -> concrete.range(each.get(0), each.get(1), each.get(2)));
        } else if (expr instanceof Expr.Chain chain) {
            Symbolic result = value(chain.operands().get(0), frame, path);
            for (int i = 0; i < chain.operators().size(); i++) {
                result = structures.operate(
                        chain.operators().get(i), result, value(chain.operands().get(i + 1), frame, path), path);
            }
            return result;
        } else if (expr instanceof Expr.Negate negate) {
            return paths.concretely(
                    List.of(value(negate.operand(), frame, path)),
                    path,
                    x -> Arithmetic.negate(Expect.number(x.get(0), "")));
        } else if (expr instanceof Expr.Index index) {
            return structures.index(value(index.sequence(), frame, path), value(index.index(), frame, path), path);
        }
        return expr instanceof Expr.Call call ? call(call, frame, path) : null;
    }

    private @Nullable Symbolic display(Expr.Display display, Frame frame, Condition path) {
        boolean splices = display.brackets() == Expr.Brackets.LIST || display.brackets() == Expr.Brackets.SET;
        List<Case> items = new ArrayList<>();
        for (Expr item : display.items()) {
            Symbolic value = value(item, frame, path);
            items.addAll(
                    splices && (item instanceof Expr.Interval || item instanceof Expr.Progression)
                            ? structures.items(value, path)
                            : List.of(Case.always(value)));
        }
        return collection(splices ? display.brackets() : Expr.Brackets.TUPLE, items, path);
    }

    private Symbolic collection(Expr.Brackets brackets, List<Case> items, Condition path) {
        return brackets == Expr.Brackets.SET
                ? structures.setOf(items, path)
                : Row.of(brackets == Expr.Brackets.TUPLE ? Kind.TUPLE : Kind.LIST, items);
    }

    private Symbolic logic(Expr.Logic logic, Frame frame, Condition path) {
        List<Expr> operands = logic.operands();
        if (logic.connective() == Connective.IFF) {
            return structures.compare(
                    Relation.EQUAL,
                    truth(operands.get(0), frame, path),
                    truth(operands.get(operands.size() - 1), frame, path),
                    path);
        }
        // `a or b` is `not (not a and not b)`, and `a implies b` is `not (a and not b)`.
        Truth all = conjunction(operands.size(), path, (i, inner) -> {
            Truth truth = truth(operands.get(i), frame, inner);
            return logic.connective() == Connective.OR
                            || (logic.connective() == Connective.IMPLIES && i == operands.size() - 1)
                    ? truth.not()
                    : truth;
        });
        return logic.connective() == Connective.AND ? all : all.not();
    }

    /** Each part is evaluated only where those before it hold. */
    private Truth conjunction(int size, Condition path, BiFunction<Integer, Condition, Truth> part) {
        List<Truth> parts = new ArrayList<>();
        for (Condition inner = path; parts.size() < size; ) {
            Truth last = inner.equals(Condition.NEVER) ? Truth.of(Condition.NEVER) : part.apply(parts.size(), inner);
            parts.add(last);
            inner = parts.size() < size ? paths.narrow(inner, last) : inner;
        }
        return paths.and(parts);
    }

    private @Nullable Symbolic comparison(Expr.Comparison comparison, Frame frame, Condition path) {
        List<Expr> operands = comparison.operands();
        if (comparison.modulus() != null || operands.stream().anyMatch(operand -> listsMoves(operand, frame.unit))) {
            return null;
        }
        List<Symbolic> sides = new ArrayList<>(List.of(value(operands.get(0), frame, path)));
        return conjunction(operands.size() - 1, path, (i, inner) -> {
            sides.add(value(operands.get(i + 1), frame, inner));
            return structures.compare(comparison.relations().get(i), sides.get(i), sides.get(i + 1), inner);
        });
    }

    /** What is compared with such a call is matched as a move is. */
    private static boolean listsMoves(Expr operand, Unit unit) {
        Builtin.Role role = operand.bare() instanceof Expr.Call call && call.callee() instanceof Expr.Name name
                ? Builtins.roleOf(unit.binding(name))
                : Builtin.Role.NONE;
        return role == Builtin.Role.MOVES || role == Builtin.Role.WINNING_MOVES;
    }

    private @Nullable Symbolic call(Expr.Call call, Frame frame, Condition path) {
        Binding callee = call.callee() instanceof Expr.Name name ? frame.unit.binding(name) : null;
        Builtin builtin = Builtins.of(callee);
        Supplier<List<Symbolic>> arguments = () -> call.arguments().stream()
                .map(argument -> value(argument, frame, path))
                .toList();
        if (builtin != null && builtin.signature() != null) {
            return functions.call(builtin, call.span(), arguments.get(), path);
        }
        if (!(callee instanceof Symbol symbol && symbol.declaration() instanceof Stmt.LetFunction function)) {
            return null;
        }
        if (++depth > DEEPEST_CALL) {
            throw new GaveUp("a recursion depends on the state");
        }
        Symbolic result = value(function.body(), new Frame(concrete.declarationOf(symbol), arguments.get()), path);
        depth--;
        return result;
    }

    void forEachCase(List<? extends Clause> clauses, Frame frame, Condition path, Cases cases) {
        forEachCase(clauses, frame, Truth.of(Condition.ALWAYS), path, cases);
    }

    private void forEachCase(List<? extends Clause> clauses, Frame frame, Truth present, Condition path, Cases cases) {
        if (path.equals(Condition.NEVER)) {
            return;
        }
        if (clauses.isEmpty()) {
            cases.accept(present, path);
            return;
        }
        List<? extends Clause> rest = clauses.subList(1, clauses.size());
        if (clauses.get(0) instanceof Clause.For loop) {
            for (Case item : structures.items(value(loop.collection(), frame, path), path)) {
                Condition inner = conditions.and(path, item.when());
                bind(loop.pattern(), item.value(), frame, inner);
                forEachCase(rest, frame, paths.and(present, Truth.of(item.when())), inner, cases);
            }
        } else if (clauses.get(0) instanceof Clause.Let let) {
            bind(let.pattern(), value(let.value(), frame, path), frame, path);
            forEachCase(rest, frame, present, path, cases);
        } else {
            Truth holds = truth(((Clause.If) clauses.get(0)).condition(), frame, path);
            forEachCase(rest, frame, paths.and(present, holds), paths.narrow(path, holds), cases);
        }
    }

    void bind(Pattern pattern, Symbolic value, Frame frame, Condition path) {
        if (!(pattern instanceof Pattern.Unpack unpack)) {
            frame.locals[((Binding.Local) frame.unit.binding((Expr.Name) pattern)).slot()] = value;
            return;
        }
        for (int i = 0; i < unpack.items().size(); i++) {
            int index = i;
            bind(
                    unpack.items().get(i),
                    paths.split(value, path, (shape, inner) -> {
                        Row row = shape instanceof Known known && !(known.value() instanceof Stored)
                                ? null
                                : Row.fixed(shape);
                        return row != null
                                        && row.kind() != Kind.STRING
                                        && row.items().size() == unpack.items().size()
                                ? row.get(index)
                                : paths.fail(inner);
                    }),
                    frame,
                    path);
        }
    }
}
