package dev.grundy.model.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes terms, and folds the constants that would hide their shape. */
public final class Terms {
    public static final Term ZERO = of(0);
    public static final Term ONE = of(1);
    public static final Term TRUE = ONE;
    public static final Term FALSE = ZERO;

    /** A term that always fails. */
    public static final Term UNDEFINED = apply(Op.FLOOR_DIVIDE, ZERO, ZERO);

    private Terms() {}

    public static Term of(long value) {
        return new Term.Constant(BigInteger.valueOf(value));
    }

    /** The variables from one index up to, but not with, another. */
    public static List<Term> variables(int from, int to) {
        return IntStream.range(from, to).<Term>mapToObj(Term.Variable::new).toList();
    }

    public static Term apply(Op op, Term... operands) {
        return new Term.Apply(op, List.of(operands));
    }

    public static Term add(Term a, Term b) {
        if (a instanceof Term.Constant x && b instanceof Term.Constant y) {
            return new Term.Constant(x.value().add(y.value()));
        }
        return a.equals(ZERO) ? b : b.equals(ZERO) ? a : apply(Op.ADD, a, b);
    }

    public static Term subtract(Term a, Term b) {
        if (a instanceof Term.Constant x && b instanceof Term.Constant y) {
            return new Term.Constant(x.value().subtract(y.value()));
        }
        return b.equals(ZERO) ? a : apply(Op.SUBTRACT, a, b);
    }

    public static Term multiply(Term a, Term b) {
        if (a instanceof Term.Constant x && b instanceof Term.Constant y) {
            return new Term.Constant(x.value().multiply(y.value()));
        }
        return a.equals(ONE) ? b : b.equals(ONE) ? a : apply(Op.MULTIPLY, a, b);
    }

    public static Term floorDivide(Term a, Term b) {
        return b.equals(ONE) ? a : apply(Op.FLOOR_DIVIDE, a, b);
    }

    /** The quotient rounded up, for a positive divisor. */
    public static Term ceilDivide(Term a, Term positive) {
        return floorDivide(add(a, subtract(positive, ONE)), positive);
    }

    public static Term atMost(Term a, Term b) {
        if (a instanceof Term.Constant x && b instanceof Term.Constant y) {
            return x.value().compareTo(y.value()) <= 0 ? TRUE : FALSE;
        }
        return apply(Op.AT_MOST, a, b);
    }

    public static Term less(Term a, Term b) {
        return not(atMost(b, a));
    }

    /** Whether a number is among those that run from one bound in steps, and do not pass the other. */
    public static Term inRun(Term n, Term from, Term to, long step) {
        Term isInTime = n.equals(to) ? TRUE : step > 0 ? atMost(n, to) : atMost(to, n);
        Term between = and(step > 0 ? atMost(from, n) : atMost(n, from), isInTime);
        return Math.abs(step) == 1 ? between : and(between, equal(apply(Op.MOD, subtract(n, from), of(step)), ZERO));
    }

    public static Term equal(Term a, Term b) {
        return apply(Op.EQUAL, a, b);
    }

    public static Term not(Term a) {
        if (a instanceof Term.Apply apply && apply.op() == Op.NOT) {
            return apply.operands().get(0);
        }
        return a.equals(TRUE) ? FALSE : a.equals(FALSE) ? TRUE : apply(Op.NOT, a);
    }

    public static Term and(Term a, Term b) {
        return a.equals(TRUE) ? b : a.equals(FALSE) || b.equals(TRUE) ? a : apply(Op.AND, a, b);
    }

    public static Term or(Term a, Term b) {
        return a.equals(FALSE) ? b : a.equals(TRUE) || b.equals(FALSE) ? a : apply(Op.OR, a, b);
    }

    public static Term choose(Term condition, Term then, Term otherwise) {
        return apply(Op.IF, condition, then, otherwise);
    }

    public static Term absolute(Term term) {
        return apply(Op.MAX, term, subtract(ZERO, term));
    }

    /** The operands of a chain of one operation, such as the terms of a nim-sum. */
    public static List<Term> operands(Term term, Op op) {
        return term.is(op)
                ? term.children().stream()
                        .flatMap(child -> operands(child, op).stream())
                        .toList()
                : List.of(term);
    }

    /** That none of some numbers is negative. */
    public static Term areNatural(List<Term> numbers) {
        return numbers.stream().map(n -> atMost(ZERO, n)).reduce(TRUE, Terms::and);
    }

    /** The conditions that must all hold for one to, in the order in which they are tested. */
    public static List<Term> conjuncts(Term condition) {
        List<Term> conjuncts = new ArrayList<>();
        if (condition.is(Op.AND)) {
            condition.children().forEach(each -> conjuncts.addAll(conjuncts(each)));
        } else if (condition.is(Op.NOT) && condition.children().get(0).is(Op.OR)) {
            condition.children().get(0).children().forEach(each -> conjuncts.addAll(conjuncts(not(each))));
        } else {
            conjuncts.add(condition);
        }
        return conjuncts;
    }

    public static Term call(IntegerFunction function, Term... arguments) {
        return new Term.Call(function, List.of(arguments));
    }

    /** Whether some values of the variables satisfy a condition. */
    public static Term exists(List<Term.Variable> variables, Term condition) {
        Term result = condition;
        for (int i = variables.size() - 1; i >= 0; i--) {
            result = new Term.Exists(variables.get(i), result);
        }
        return result;
    }

    /** A variable that none of some terms mentions, and that is no coordinate. */
    public static Term.Variable freshFor(Collection<? extends Term> terms) {
        return new Term.Variable(1
                + terms.stream()
                        .flatMap(Term::subterms)
                        .map(term -> term.bound() != null ? term.bound() : term)
                        .mapToInt(term -> term instanceof Term.Variable variable ? variable.index() : 0)
                        .reduce(IntegerRules.LONGEST_STATE, Math::max));
    }

    /** Replaces all the free variables at once. A bound one is renamed where it would capture another. */
    public static Term substitute(Term term, Map<Term.Variable, Term> values) {
        if (term instanceof Term.Variable variable) {
            return values.getOrDefault(variable, variable);
        }
        Term.Variable bound = term.bound();
        if (bound == null) {
            return term.with(substitute(term.children(), values));
        }
        List<Term> near = new ArrayList<>(values.values());
        near.add(term);
        Term.Variable renamed =
                values.values().stream().anyMatch(value -> value.mentions(bound)) ? freshFor(near) : bound;
        Map<Term.Variable, Term> inside = new HashMap<>(values);
        inside.put(bound, renamed);
        return term instanceof Term.Total total
                ? new Term.Total(
                        renamed,
                        substitute(total.from(), values),
                        substitute(total.to(), values),
                        substitute(total.body(), inside))
                : new Term.Exists(renamed, substitute(term.children().get(0), inside));
    }

    public static List<Term> substitute(List<Term> terms, Map<Term.Variable, Term> values) {
        return terms.stream().map(term -> substitute(term, values)).toList();
    }

    /** As {@link #substitute}, but nothing is renamed: an answer about a loop's variable belongs inside that loop. */
    public static Term plug(Term term, Map<Term.Variable, Term> answers) {
        if (term instanceof Term.Variable variable) {
            return answers.getOrDefault(variable, variable);
        }
        List<Term> children = new ArrayList<>(plug(term.children(), answers));
        if (term.bound() != null && answers.containsKey(term.bound())) {
            Map<Term.Variable, Term> visible = new HashMap<>(answers);
            visible.remove(term.bound());
            int last = children.size() - 1;
            children.set(last, plug(term.children().get(last), visible));
        }
        return term.with(List.copyOf(children));
    }

    public static List<Term> plug(List<Term> terms, Map<Term.Variable, Term> answers) {
        return terms.stream().map(term -> plug(term, answers)).toList();
    }

    /** The same term with other variables, bound ones too. */
    public static Term rename(Term term, UnaryOperator<Term.Variable> names) {
        if (term instanceof Term.Variable variable) {
            return names.apply(variable);
        }
        List<Term> parts =
                term.children().stream().map(part -> rename(part, names)).toList();
        if (term instanceof Term.Total total) {
            return new Term.Total(names.apply(total.variable()), parts.get(0), parts.get(1), parts.get(2));
        }
        return term instanceof Term.Exists exists
                ? new Term.Exists(names.apply(exists.variable()), parts.get(0))
                : term.with(parts);
    }

    /** A term in the first variables, at other terms: a formula at another state, or a body at its arguments. */
    public static Term at(Term term, List<Term> arguments) {
        Map<Term.Variable, Term> values = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            values.put(new Term.Variable(i), arguments.get(i));
        }
        return substitute(term, values);
    }

    /** The free variables, by index. */
    public static List<Term.Variable> freeIn(List<Term> terms) {
        return terms.stream()
                .flatMap(Terms::freeIn)
                .distinct()
                .sorted(Comparator.comparingInt(Term.Variable::index))
                .toList();
    }

    private static Stream<Term.Variable> freeIn(Term term) {
        List<Term> children = term.children();
        return term instanceof Term.Variable variable
                ? Stream.of(variable)
                : IntStream.range(0, children.size())
                        .boxed()
                        .flatMap(i -> freeIn(children.get(i))
                                .filter(variable -> i < children.size() - 1 || !variable.equals(term.bound())));
    }
}
