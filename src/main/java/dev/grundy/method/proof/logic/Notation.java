package dev.grundy.method.proof.logic;

import dev.grundy.method.Aspect;
import dev.grundy.method.Sentence;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Presburger;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells terms as the language does, with like terms collected. */
public final class Notation {
    /** How tightly a spelling binds, the loosest first. */
    private enum Level {
        CONDITIONAL,
        IFF,
        OR,
        AND,
        COMPARISON,
        XOR,
        SUM,
        PRODUCT,
        POWER,
        ATOM
    }

    private record Text(String text, Level level) {
        String at(Level needed) {
            return level.compareTo(needed) < 0 ? "(" + text + ")" : text;
        }
    }

    private static final List<String> INDICES = List.of("k", "j", "i");

    private final List<String> coordinates;
    private final Map<Term.Variable, String> names = new HashMap<>();

    /** Null where a state is written as its coordinates. */
    private final @Nullable Subject game;

    public Notation(Subject game) {
        this(game.coordinateNames(), game);
    }

    public Notation(List<String> coordinates) {
        this(coordinates, null);
    }

    private Notation(List<String> coordinates, @Nullable Subject game) {
        this.game = game;
        this.coordinates = coordinates;
        IntStream.range(0, coordinates.size()).forEach(i -> names.put(new Term.Variable(i), coordinates.get(i)));
    }

    /** A copy, in which more variables can be named. */
    public Notation scope() {
        Notation scope = new Notation(coordinates, game);
        scope.names.putAll(names);
        return scope;
    }

    /** Gives a variable the first of some names that no other has. One that is not named is called k, j, i, k1, ... */
    public String name(Term.Variable variable, List<String> wanted) {
        names.remove(variable);
        String name = Stream.concat(
                        wanted.stream(), Stream.iterate(1, i -> i + 1).map(i -> wanted.get(0) + i))
                .filter(each -> !names.containsValue(each))
                .findFirst()
                .orElseThrow();
        names.put(variable, name);
        return name;
    }

    /** As {@link Sentence#of}, where an item may also be a term. An equation has one sign, as in a book. */
    public Sentence say(String pattern, Object... items) {
        return Sentence.of(
                pattern,
                Stream.of(items)
                        .map(item -> item instanceof Term term
                                ? (isCondition(term) ? condition(term) : of(term)).replace(" == ", " = ")
                                : item)
                        .toArray());
    }

    /** Some tests as clauses: "for 1 <= k <= n" for each index that they bound, and then "if" the others. */
    public Sentence clauses(List<Term.Variable> indices, List<Term> tests) {
        List<Term> rest = new ArrayList<>(tests);
        List<Sentence> ranges = new ArrayList<>();
        indices.forEach(index -> ranges.addAll(chain(index, rest)));
        List<Term> ofIndices = rest.stream()
                .filter(test -> indices.stream().anyMatch(test::mentions))
                .toList();
        rest.removeAll(ofIndices);
        String pattern = ranges.isEmpty() ? " for %s%s" : " for %s where %s";
        Sentence loops = ofIndices.isEmpty() && ranges.isEmpty()
                ? Sentence.EMPTY
                : Sentence.of(
                        ofIndices.isEmpty() ? " for %s" : pattern,
                        Sentence.list(ranges),
                        conjunction(List.of(), ofIndices));
        return rest.isEmpty()
                ? loops
                : Sentence.of(
                        "%s%s if %s", loops, loops.equals(Sentence.EMPTY) ? "" : ",", conjunction(List.of(), rest));
    }

    /** Some tests, in which two bounds on one of the variables make a chain. */
    public Sentence conjunction(List<Term.Variable> variables, List<Term> tests) {
        List<Term> rest = new ArrayList<>(tests);
        List<Sentence> parts = new ArrayList<>();
        variables.forEach(variable -> parts.addAll(chain(variable, rest)));
        rest.forEach(test -> parts.add(clause(test)));
        return Sentence.list(parts);
    }

    /** A test among others. Parity is put in words. */
    public Sentence clause(Term test) {
        Term left = test.is(Op.EQUAL) ? test.children().get(0) : test;
        Long parity = left.is(Op.MOD) && left.children().get(1).equals(Terms.of(2))
                ? test.children().get(1).small()
                : null;
        return test.is(Op.EQUAL) && parity != null && parity >> 1 == 0
                ? say("$%s$ is %s", left.children().get(0), parity == 0 ? "even" : "odd")
                : Sentence.mathematics(truth(test).at(Level.AND).replace(" == ", " = "));
    }

    /** What a proof calls the Sprague-Grundy function. */
    public String valueFunction() {
        return coordinates.contains("g") ? "grundy" : "g";
    }

    /** Takes out a lower and an upper bound on a variable, if there are both. */
    private List<Sentence> chain(Term.Variable variable, List<Term> tests) {
        List<Term> rest = new ArrayList<>(tests);
        Term from = takeBound(rest, variable, 0);
        Term to = takeBound(rest, variable, 1);
        if (from == null || to == null) {
            return List.of();
        }
        tests.retainAll(rest);
        return List.of(say(
                "$%s <= %s <= %s$",
                number(from).at(Level.XOR), variable, number(to).at(Level.XOR)));
    }

    public String claim(String game, Formula formula) {
        String position = game + " at " + state(Algebra.coordinates(coordinates.size()));
        String claim = formula.kind() == Aspect.VALUES
                ? valueClaim(position, formula.value())
                : "outcome(" + position + ") == P iff " + truth(formula.isP()).at(Level.OR);
        Term scope = this.game == null ? Terms.TRUE : this.game.scope();
        return scope.equals(Terms.TRUE)
                ? claim
                : truth(scope).at(Level.OR) + " implies "
                        + (formula.kind() == Aspect.VALUES ? claim : "(" + claim + ")");
    }

    public String valueClaim(String position, Term value) {
        return "grundy(" + position + ") == " + number(value).at(Level.XOR);
    }

    public String state(List<Term> state) {
        return game == null || state.size() != coordinates.size()
                ? tuple(state)
                : game.state(state.stream().map(this::of).toList());
    }

    public String tuple(List<Term> state) {
        return state.size() == 1 ? of(state.get(0)) : "(" + list(state) + ")";
    }

    public String list(List<Term> terms) {
        return terms.stream().map(this::of).collect(Collectors.joining(", "));
    }

    public String of(Term term) {
        return number(term).text;
    }

    public String condition(Term term) {
        return truth(term).text;
    }

    private Text truth(Term term) {
        if (term instanceof Term.Constant) {
            return new Text(term.equals(Terms.FALSE) ? "false" : "true", Level.ATOM);
        }
        boolean negated = term.is(Op.NOT);
        Term test = negated ? term.children().get(0) : term;
        List<Term> parts = test.children();
        if (test instanceof Term.Exists exists) {
            return search(exists, negated);
        } else if (comparesCountWithZero(test)) {
            return quantified((Term.Total) parts.get(0), !negated);
        } else if (test.is(Op.EQUAL)) {
            return equation(parts.get(0), negated, parts.get(1));
        } else if (test.is(Op.AT_MOST)) {
            return parts.get(0) instanceof Term.Constant
                            || (parts.get(0) instanceof Term.Variable
                                    && parts.get(1).is(Op.MOD))
                    ? compare(parts.get(1), negated ? "<" : ">=", parts.get(0))
                    : compare(parts.get(0), negated ? ">" : "<=", parts.get(1));
        } else if (test.is(Op.OR) && isMembership(Terms.operands(test, Op.OR))) {
            List<Term> tests = Terms.operands(test, Op.OR);
            String subject = number(tests.get(0).children().get(0)).at(Level.XOR);
            String items =
                    list(tests.stream().map(each -> each.children().get(1)).toList());
            return new Text(subject + (negated ? " not in {" : " in {") + items + "}", Level.COMPARISON);
        } else if (negated) {
            return new Text("not " + truth(test).at(Level.ATOM), Level.AND);
        } else if (test.is(Op.AND)) {
            return join(Terms.operands(test, Op.AND), " and ", Level.AND);
        } else if (test.is(Op.OR)) {
            return join(parts, " or ", Level.OR);
        } else if (test.is(Op.IF)) {
            return conditional(parts, this::truth);
        } else if (test.is(Op.IS_PRIME)) {
            return call("is_prime", parts);
        }
        return test instanceof Term.Call ? factor(test) : compare(test, "!=", Terms.ZERO);
    }

    /** Whether a term is 0 or 1 by its shape, and is written as a boolean. */
    public static boolean isCondition(Term term) {
        return term.isCondition()
                || term.is(Op.IS_PRIME)
                || (term.is(Op.IF)
                        && term.children().stream().skip(1).anyMatch(Notation::isCondition)
                        && term.children().stream().skip(1).allMatch(Notation::isZeroOrOne));
    }

    private static boolean isZeroOrOne(Term term) {
        return isCondition(term) || term.equals(Terms.TRUE) || term.equals(Terms.FALSE);
    }

    private Text equation(Term a, boolean negated, Term b) {
        if ((isCondition(a) || isCondition(b))
                && Stream.of(a, b).allMatch(side -> isZeroOrOne(side) || side instanceof Term.Call)) {
            Term right = negated ? Terms.not(b) : b;
            return right instanceof Term.Constant
                    ? truth(right.equals(Terms.TRUE) ? a : Terms.not(a))
                    : new Text(truth(a).at(Level.OR) + " iff " + truth(right).at(Level.OR), Level.IFF);
        }
        // Books speak of the parity of a count of digits, and of the residue of a heap.
        if (a.is(Op.MOD)
                && a.children().get(1).equals(Terms.of(2))
                && isZeroOrOne(b)
                && b instanceof Term.Constant
                && !Presburger.allows(a)) {
            return call(
                    b.equals(Terms.ONE) != negated ? "odd" : "even",
                    a.children().subList(0, 1));
        }
        return compare(a, negated ? "!=" : "==", b);
    }

    private static boolean comparesCountWithZero(Term test) {
        return (test.is(Op.EQUAL) || test.is(Op.AT_MOST))
                && test.children().get(1).equals(Terms.ZERO)
                && test.children().get(0) instanceof Term.Total total
                && counts(total);
    }

    /** Whether a total adds 1 for each case that meets a condition. */
    private static boolean counts(Term term) {
        if (term instanceof Term.Total total) {
            return counts(total.body());
        }
        return isFilter(term) ? counts(term.children().get(1)) : isZeroOrOne(term);
    }

    private static boolean isFilter(Term term) {
        return term.is(Op.IF) && term.children().get(2).equals(Terms.ZERO);
    }

    private Text quantified(Term.Total total, boolean isNone) {
        return fold(
                isNone ? "all" : "any", total, "", (scope, item) -> scope.condition(isNone ? Terms.not(item) : item));
    }

    /** A function of a comprehension, with a clause for each total and each filter that the term starts with. */
    private Text fold(String function, Term term, String clauses, BiFunction<Notation, Term, String> item) {
        if (term instanceof Term.Total total) {
            Notation scope = scope();
            String clause = " for " + scope.name(total.variable(), INDICES) + " in " + range(total.from(), total.to());
            return scope.fold(function, total.body(), clauses + clause, item);
        } else if (isFilter(term)) {
            String clause = " if " + truth(term.children().get(0)).at(Level.IFF);
            return fold(function, term.children().get(1), clauses + clause, item);
        }
        return new Text(function + "(" + item.apply(this, term) + clauses + ")", Level.ATOM);
    }

    private String range(Term from, @Nullable Term to) {
        return number(from).at(Level.SUM) + ".." + (to == null ? "" : number(to).at(Level.SUM));
    }

    /** Without an upper bound, only membership in an endless set is sure to be decided. */
    private Text search(Term.Exists exists, boolean negated) {
        Term.Variable k = exists.variable();
        List<Term> tests = new ArrayList<>(Terms.conjuncts(exists.condition()));
        Term from = takeBound(tests, k, 0);
        Term to = from == null ? null : takeBound(tests, k, 1);
        Term rest = Algebra.all(tests.toArray(Term[]::new));
        if (from != null && to != null) {
            return quantified(new Term.Total(k, from, to, rest), negated);
        }
        Notation scope = scope();
        String clause = " for " + scope.name(k, INDICES) + " in " + range(from == null ? Terms.ZERO : from, null);
        Term last = tests.isEmpty() ? Terms.TRUE : tests.get(tests.size() - 1);
        for (int side = 0; side < 2 && from != null && tests.size() == 1 && last.is(Op.EQUAL); side++) {
            if (!last.children().get(side).mentions(k)) {
                return new Text(
                        number(last.children().get(side)).at(Level.XOR) + (negated ? " not in {" : " in {")
                                + scope.of(last.children().get(1 - side)) + clause + "}",
                        Level.COMPARISON);
            }
        }
        Term either =
                from != null ? rest : Terms.or(rest, Terms.substitute(rest, Map.of(k, Terms.subtract(Terms.ZERO, k))));
        return new Text(
                (negated ? "not any(" : "any(") + scope.condition(either) + clause + ")",
                negated ? Level.AND : Level.ATOM);
    }

    /** Takes out a test that has the variable on one side of {@code <=}, and gives its other side. */
    private static @Nullable Term takeBound(List<Term> tests, Term.Variable variable, int side) {
        for (int i = 0; i < tests.size(); i++) {
            List<Term> sides = tests.get(i).children();
            if (tests.get(i).is(Op.AT_MOST)
                    && sides.get(1 - side).equals(variable)
                    && !sides.get(side).mentions(variable)) {
                tests.remove(i);
                return sides.get(side);
            }
        }
        return null;
    }

    private Text compare(Term a, String sign, Term b) {
        Term left = a;
        Term right = b;
        // x - y == 0 reads better as x == y, and x - 2 >= 1 as x >= 3.
        if (b instanceof Term.Constant) {
            for (Map.Entry<Term, BigInteger> summand : summands(a).entrySet()) {
                if (summand.getKey().equals(Terms.ONE) || summand.getValue().signum() < 0) {
                    Term moved = Terms.multiply(new Term.Constant(summand.getValue()), summand.getKey());
                    left = Terms.subtract(left, moved);
                    right = Terms.subtract(right, moved);
                }
            }
        }
        if (summands(left).isEmpty() && !summands(right).isEmpty() && sign.matches("[=!]=")) {
            return new Text(number(right).at(Level.XOR) + " " + sign + " 0", Level.COMPARISON);
        }
        return new Text(
                number(left).at(Level.XOR) + " " + sign + " " + number(right).at(Level.XOR), Level.COMPARISON);
    }

    private Text join(List<Term> parts, String word, Level level) {
        return new Text(
                parts.stream().map(part -> truth(part).at(level)).distinct().collect(Collectors.joining(word)), level);
    }

    private Text conditional(List<Term> parts, Function<Term, Text> branch) {
        return new Text(
                "if " + truth(parts.get(0)).at(Level.OR) + " then "
                        + branch.apply(parts.get(1)).at(Level.OR) + " else " + branch.apply(parts.get(2)).text,
                Level.CONDITIONAL);
    }

    private static boolean isMembership(List<Term> tests) {
        return tests.stream()
                        .allMatch(test -> test.is(Op.EQUAL) && test.children().get(1) instanceof Term.Constant)
                && tests.stream().map(test -> test.children().get(0)).distinct().count() == 1;
    }

    private Text number(Term term) {
        List<Map.Entry<Term, BigInteger>> summands = summands(term).entrySet().stream()
                .sorted(Comparator.<Map.Entry<Term, BigInteger>, Boolean>comparing(
                        each -> each.getKey().equals(Terms.ONE)))
                .collect(Collectors.toCollection(ArrayList::new));
        summands.stream()
                .filter(each -> each.getValue().signum() > 0)
                .findFirst()
                .ifPresent(lead -> {
                    summands.remove(lead);
                    summands.add(0, lead);
                });
        Text sum = new Text("0", Level.ATOM);
        for (int i = 0; i < summands.size(); i++) {
            BigInteger weight = summands.get(i).getValue();
            Text next = multiple(weight.abs(), summands.get(i).getKey());
            if (i > 0) {
                sum = new Text(
                        sum.at(Level.SUM) + (weight.signum() > 0 ? " + " : " - ") + next.at(Level.PRODUCT), Level.SUM);
            } else {
                sum = weight.signum() > 0 ? next : new Text("-" + next.at(Level.ATOM), Level.SUM);
            }
        }
        return sum;
    }

    private static Map<Term, BigInteger> summands(Term term) {
        return LinearForm.of(term).weights();
    }

    private Text multiple(BigInteger weight, Term term) {
        if (term.equals(Terms.ONE)) {
            return new Text(weight.toString(), Level.ATOM);
        } else if (weight.equals(BigInteger.ONE)) {
            return factor(term);
        }
        // Before an e, a number could be read as the start of 1e6.
        String factor = factor(term).at(Level.POWER);
        return new Text(weight + (factor.matches("[a-df-z]|\\(.*") ? "" : " * ") + factor, Level.PRODUCT);
    }

    private Text factor(Term term) {
        List<Term> parts = term.children();
        if (term instanceof Term.Variable variable) {
            String name = names.get(variable);
            return new Text(name != null ? name : name(variable, INDICES), Level.ATOM);
        } else if (term instanceof Term.Lookup lookup) {
            return new Text(lookup.table() + "[" + of(lookup.index()) + "]", Level.ATOM);
        } else if (term instanceof Term.Call call) {
            return new Text(
                    call.function()
                            .spell(parts.stream()
                                    .map(part -> number(part).at(Level.ATOM))
                                    .toList()),
                    Level.ATOM);
        } else if (term instanceof Term.Total) {
            return fold("sum", term, "", Notation::of);
        } else if (term instanceof Term.Exists) {
            return indicator(term);
        }
        Op op = ((Term.Apply) term).op();
        return switch (op) {
            case ADD, SUBTRACT -> number(term);
            case MULTIPLY ->
                parts.get(0).equals(parts.get(1))
                        ? infix(List.of(parts.get(0), Terms.of(2)), "^", Level.POWER)
                        : new Text(
                                number(parts.get(0)).at(Level.POWER) + " * "
                                        + number(parts.get(1)).at(Level.POWER),
                                Level.PRODUCT);
            case POWER -> infix(parts, "^", Level.POWER);
            case FLOOR_DIVIDE -> infix(parts, " // ", Level.PRODUCT);
            case EXACT_DIVIDE -> infix(parts, " / ", Level.PRODUCT);
            // Bare, `x == 1 mod m` could be read as a congruence.
            case MOD ->
                infix(parts, " mod ", parts.get(0) instanceof Term.Constant ? Level.CONDITIONAL : Level.PRODUCT);
            case XOR -> infix(Terms.operands(term, Op.XOR), " xor ", Level.XOR);
            case MAX ->
                LinearForm.of(Terms.add(parts.get(0), parts.get(1))).isZero()
                        ? call("abs", parts.subList(0, 1))
                        : call("max", Terms.operands(term, op));
            case MIN, GCD -> call(op.name().toLowerCase(Locale.ROOT), Terms.operands(term, op));
            case BIT_AND, BIT_OR, ISQRT, POPCOUNT, BIT_LENGTH -> call(op.name().toLowerCase(Locale.ROOT), parts);
            case IF -> conditional(parts, this::number);
            case EQUAL, AT_MOST, NOT, AND, OR, IS_PRIME -> indicator(term);
            case LENGTH -> new Text("len(" + coordinates.get(0) + ")", Level.ATOM);
            case ITEM -> new Text(coordinates.get(0) + "[" + of(parts.get(0)) + "]", Level.ATOM);
        };
    }

    /** The language has no arithmetic on booleans. */
    private Text indicator(Term condition) {
        return conditional(List.of(condition, Terms.ONE, Terms.ZERO), this::number);
    }

    private Text call(String function, List<Term> arguments) {
        return new Text(function + "(" + list(arguments) + ")", Level.ATOM);
    }

    private Text infix(List<Term> parts, String sign, Level level) {
        Level operand = level == Level.POWER ? Level.ATOM : Level.POWER;
        return new Text(parts.stream().map(part -> number(part).at(operand)).collect(Collectors.joining(sign)), level);
    }
}
