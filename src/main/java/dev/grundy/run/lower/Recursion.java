package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Term;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a {@link Definition} of each recursive function that one lowering calls. */
final class Recursion {
    /** A function with the arguments that are the same in all its calls, such as a base. */
    private record Instance(Symbol function, List<Optional<Value>> fixed) {}

    private record Defined(Definition definition, Result result) {}

    /** What a function gives. A call in its own body is lowered before that is known, so each is tried in turn. */
    private enum Result {
        NUMBER,
        TRUTH,
        OUTCOME;

        Operand operand(Term term) {
            return switch (this) {
                case NUMBER -> new Operand.Ratio(term);
                case TRUTH -> new Operand.Truth(term);
                case OUTCOME -> new Operand.Winner(term);
            };
        }

        Term term(Operand operand, Span span) {
            return switch (this) {
                case NUMBER -> Operands.whole(operand, span);
                case TRUTH -> Operands.truth(operand, span);
                case OUTCOME -> Operands.isP(operand, span);
            };
        }
    }

    private final Map<Instance, Defined> defined;

    /** The innermost instance of each function whose body is being lowered. */
    private final Map<Symbol, Instance> open;

    Recursion() {
        this(Map.of(), Map.of());
    }

    private Recursion(Map<Instance, Defined> defined, Map<Symbol, Instance> open) {
        this.defined = new HashMap<>(defined);
        this.open = new HashMap<>(open);
    }

    Operand call(Symbol function, List<Operand> arguments, Host host, Span span) {
        Instance caller = open.get(function);
        List<Optional<Value>> fixed = new ArrayList<>();
        List<Term> varying = new ArrayList<>();
        for (Operand argument : arguments) {
            if (argument instanceof Operand.Known known
                    && (caller == null || caller.fixed.get(fixed.size()).equals(Optional.of(known.value())))) {
                fixed.add(Optional.of(known.value()));
            } else {
                fixed.add(Optional.empty());
                varying.add(Operands.whole(argument, span));
            }
        }
        Instance instance = new Instance(function, fixed);
        Defined found = defined.containsKey(instance) ? defined.get(instance) : define(instance, host);
        return found.result.operand(new Term.Call(found.definition, varying));
    }

    private Defined define(Instance instance, Host host) {
        List<GaveUp> failures = new ArrayList<>();
        for (Result result : Result.values()) {
            try {
                return define(instance, result, host);
            } catch (GaveUp otherKind) {
                failures.add(otherKind);
            }
        }
        throw failures.get(0);
    }

    private Defined define(Instance instance, Result result, Host host) {
        Definition definition = new Definition(
                instance.function.name(),
                instance.fixed.stream().map(value -> value.map(Spelling::brief)).toList());
        Defined made = new Defined(definition, result);
        Recursion inside = new Recursion(defined, open);
        inside.defined.put(instance, made);
        inside.open.put(instance.function, instance);

        Locals locals = new Locals(host.declarationOf(instance.function), host, definition.arity());
        for (int slot = 0, next = 0; slot < instance.fixed.size(); slot++) {
            Optional<Value> value = instance.fixed.get(slot);
            locals.set(
                    slot,
                    value.isPresent() ? new Operand.Known(value.get()) : new Operand.Ratio(new Term.Variable(next++)));
        }
        Expr body = ((Stmt.LetFunction) instance.function.declaration()).body();
        ExprLowering exprs = new StatedLowering(locals, new Demands(locals::newVariable), inside);
        definition.define(exprs.checked(() -> result.term(exprs.lower(body), body.span()), Failure::when));
        defined.putAll(inside.defined);
        return made;
    }
}
