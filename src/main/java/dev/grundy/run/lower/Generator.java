package dev.grundy.run.lower;

import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Value;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers a comprehension to conditions on variables of its own, so that a {@code for} need have no end. */
public final class Generator<T> {
    /** Where the evaluator lets a {@code for} be endless. */
    private enum Endless {
        NOWHERE,
        FIRST,
        ANYWHERE
    }

    /**
     * The cases that one choice from the listed collections leaves.
     *
     * @param least the least value of the last variable, if that is known
     */
    private record Path(
            List<Term.Variable> variables,
            Term domain,
            @Nullable Term least,
            boolean isEndless) {
        Path passing(Term test) {
            return new Path(variables, Terms.and(domain, test), least, isEndless);
        }
    }

    private final StatedLowering exprs;
    private final Expr.Comprehension syntax;
    private final Span span;
    private final Endless endless;
    private final Function<Path, T> end;

    private Generator(StatedLowering exprs, Expr.Comprehension syntax, Endless endless, Function<Path, T> end) {
        this.exprs = exprs;
        this.syntax = syntax;
        this.span = syntax.span();
        this.endless = endless;
        this.end = end;
    }

    /** As {@link EndlessSet.Base#membership}, for the set that a comprehension made in a frame. */
    public static Term membership(
            List<Term> item,
            Expr.Comprehension syntax,
            Unit unit,
            Value[] frame,
            Host host,
            Supplier<Term.Variable> fresh) {
        Locals locals = new Locals(unit, host, fresh);
        unit.slotsRead(syntax.span()).forEach(slot -> locals.set(slot, new Operand.Known(frame[slot])));
        StatedLowering exprs = new StatedLowering(locals);
        return exprs.checked(() -> exprs.member(Operands.of(item), set(exprs, syntax), syntax.span()), Failure::when);
    }

    /** Whether some item has a truth value. Only a search for a true one may be endless. */
    static Term some(StatedLowering exprs, Expr.Comprehension syntax, boolean sought) {
        Function<Path, Term> finds = path -> {
            Term item = exprs.demands.computed(exprs.truth(syntax.item()));
            return Terms.exists(path.variables, Terms.and(path.domain, sought ? item : Terms.not(item)));
        };
        return new Generator<>(exprs, syntax, sought ? Endless.ANYWHERE : Endless.NOWHERE, finds)
                .start().stream().reduce(Terms.FALSE, Terms::or);
    }

    static Operand set(StatedLowering exprs, Expr.Comprehension syntax) {
        List<Operand.Generated> unordered = new ArrayList<>();
        Function<Path, Operand> items = path -> {
            List<Term> item = Operands.numbers(exprs.lower(syntax.item()), syntax.span());
            Operand.Generated part = new Operand.Generated(path.variables, path.domain, item, path.isEndless);
            if (!ascends(path, item, exprs.demands)) {
                item.forEach(exprs.demands::computed);
                unordered.add(part);
            }
            return part;
        };
        List<Operand> parts = new Generator<>(exprs, syntax, Endless.FIRST, items).start();
        if (parts.size() > 1 && parts.stream().anyMatch(Sets::isEndless)) {
            throw Operands.unfit(syntax.span());
        }
        unordered.stream().filter(Sets::isEndless).forEach(part -> demandOrder(exprs, part, syntax.span()));
        return parts.size() == 1 ? parts.get(0) : new Operand.Union(parts);
    }

    private static boolean ascends(Path path, List<Term> item, Demands demands) {
        return path.variables.size() == 1
                && item.stream()
                        .allMatch(term ->
                                !demands.asks(term) && new Ascent(path.variables.get(0), path.least).isSure(term));
    }

    /** An endless set that decreases is an error. */
    private static void demandOrder(StatedLowering exprs, Operand.Generated set, Span span) {
        if (set.variables().size() != 1
                || exprs.demands.asks(set.domain())
                || set.item().stream().anyMatch(exprs.demands::asks)) {
            throw Operands.unfit(span);
        }
        Term.Variable k = set.variables().get(0);
        Term.Variable later = exprs.locals().newVariable();
        Term falls = Terms.FALSE;
        for (int i = set.item().size() - 1; i >= 0; i--) {
            Term before = set.item().get(i);
            Term after = Terms.substitute(before, Map.of(k, later));
            falls = Terms.or(Terms.less(after, before), Terms.and(falls, Terms.equal(after, before)));
        }
        Term both = Terms.and(set.domain(), Terms.substitute(set.domain(), Map.of(k, later)));
        Term decreases = Terms.exists(List.of(k, later), Terms.and(Terms.and(Terms.less(k, later), both), falls));
        exprs.demands.computed(Failure.when(decreases, Terms.ZERO));
    }

    /** What the end makes of each path. */
    private List<T> start() {
        return walk(0, new Path(List.of(), Terms.TRUE, null, false));
    }

    private List<T> walk(int index, Path path) {
        if (index == syntax.clauses().size()) {
            return List.of(end.apply(path));
        } else if (syntax.clauses().get(index) instanceof Clause.If guard) {
            return pass(exprs.truth(guard.condition()), index, path);
        } else if (syntax.clauses().get(index) instanceof Clause.Let let) {
            exprs.bind(let.pattern(), exprs.lower(let.value()));
            return walk(index + 1, path);
        }
        return loop((Clause.For) syntax.clauses().get(index), index, path);
    }

    private List<T> pass(Term test, int index, Path path) {
        return exprs.demands.computed(test).equals(Terms.FALSE)
                ? List.of()
                : exprs.assuming(test, () -> walk(index + 1, path.passing(test)));
    }

    private List<T> loop(Clause.For loop, int index, Path path) {
        Operand collection = exprs.keep(exprs.lower(loop.collection()), span);
        List<Operand> items = Operands.items(collection);
        if (items != null && items.size() <= ExprLowering.MOST_ALTERNATIVES) {
            List<T> results = new ArrayList<>();
            for (Operand item : items) {
                exprs.bind(loop.pattern(), item);
                results.addAll(walk(index + 1, path));
            }
            return results;
        }
        boolean isFirst = syntax.clauses().subList(0, index).stream().noneMatch(Clause.For.class::isInstance);
        if (Sets.isEndless(collection) && endless != Endless.ANYWHERE && !(endless == Endless.FIRST && isFirst)) {
            throw Operands.unfit(span);
        }
        List<Term.Variable> own = new Sets(exprs, span).variables(loop.pattern(), collection);
        Operand.Run run = Operands.run(collection, span);
        Path inside = new Path(
                Stream.concat(path.variables.stream(), own.stream()).toList(),
                path.domain,
                run != null && run.step() > 0 ? run.from() : null,
                path.isEndless || Sets.isEndless(collection));
        exprs.bind(loop.pattern(), Operands.of(own));
        Supplier<List<T>> body = () -> pass(exprs.member(Operands.of(own), collection, span), index, inside);
        for (Term.Variable variable : own) {
            Supplier<List<T>> inner = body;
            body = () -> exprs.demands.forEvery(variable, inner);
        }
        return body.get();
    }
}
