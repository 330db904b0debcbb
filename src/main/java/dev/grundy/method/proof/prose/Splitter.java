package dev.grundy.method.proof.prose;

import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.LinearForm;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Divides numbers into cases, in each of which some terms are plain sums: they have no condition, quotient or table
 * left. It gives up if that takes too many cases for a reader.
 */
final class Splitter {
    private static final int MOST_QUESTIONS = 1500;
    private static final int RECENT_EXAMPLES = 40;
    private static final int MOST_RESIDUES = 24;
    private static final int FIRST_INDEX = 1 << 20;

    /** What a variable stands for, in the order in which a sum is written. */
    enum Role {
        COORDINATE(),
        QUOTIENT("r", "t", "q"),
        REMAINDER("s", "u"),
        /** It picks one of a family of moves. */
        INDEX("k", "j", "i"),
        /** An index that is the value of its option. */
        VALUE("v", "w");

        private final String names;

        Role(String... names) {
            this.names = String.join(" ", names);
        }

        List<String> names() {
            return List.of(names.split(" ", -1));
        }
    }

    /**
     * A case: what some terms are in it, and the inequalities that its variables meet.
     *
     * @param given what else is known of them
     * @param bounds sums that are at most 0
     */
    record Region(List<Term> terms, Term given, List<Term> bounds) {
        Term condition() {
            return bounds.stream().map(bound -> Terms.atMost(bound, Terms.ZERO)).reduce(given, Terms::and);
        }

        Region with(Term bound) {
            return new Region(
                    terms,
                    given,
                    Stream.concat(bounds.stream(), Stream.of(bound)).toList());
        }
    }

    /** Some work cannot go on until its region is divided. */
    static final class Split extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Whether it rewrites the state, and so cannot be left to one family of moves. */
        private final boolean ofState;

        private final transient Function<Region, List<Region>> parts;

        Split(boolean ofState, Function<Region, List<Region>> parts) {
            super(null, null, false, false);
            this.ofState = ofState;
            this.parts = parts;
        }
    }

    private final Smt smt;
    private final Map<Term.Variable, Role> roles = new HashMap<>();
    private final Set<Term> impossible = new HashSet<>();

    /** The solutions found so far, the latest first. Most questions are settled by one of them. */
    private final Deque<Evaluation> examples = new ArrayDeque<>();

    private final Term.Variable value = fresh(Role.VALUE);

    Splitter(Smt smt) {
        this.smt = smt;
    }

    /** The one variable whose role is {@link Role#VALUE}. */
    Term.Variable value() {
        return value;
    }

    static GaveUp tooLong() {
        return new GaveUp("it has too many cases to read");
    }

    Term.Variable fresh(Role role) {
        Term.Variable variable = new Term.Variable(FIRST_INDEX + roles.size());
        roles.put(variable, role);
        return variable;
    }

    Role role(Term term) {
        return roles.getOrDefault(term, Role.COORDINATE);
    }

    boolean isIndex(Term term) {
        return role(term).compareTo(Role.INDEX) >= 0;
    }

    boolean isImpossible(Term condition) {
        if (impossible.contains(condition)) {
            return true;
        } else if (examples.stream().limit(RECENT_EXAMPLES).anyMatch(example -> example.holds(condition))) {
            return false;
        } else if (impossible.size() + examples.size() == MOST_QUESTIONS) {
            throw tooLong();
        }
        List<Term> variables = condition
                .subterms()
                .filter(Term.Variable.class::isInstance)
                .distinct()
                .toList();
        List<BigInteger> solution = smt.find(condition, List.of(), variables);
        if (solution == null) {
            impossible.add(condition);
        } else {
            examples.push(new Evaluation(variable ->
                    variables.contains(variable) ? solution.get(variables.indexOf(variable)) : BigInteger.ONE));
        }
        return solution == null;
    }

    /** Whether a sum is at most 0 all over a region. */
    boolean implies(Region region, Term sum) {
        Term bound = bound(sum);
        return isPlainlyMet(bound)
                || (!(bound instanceof Term.Constant)
                        && (region.bounds.stream().anyMatch(known -> isPlainlyMet(sum(Terms.subtract(bound, known))))
                                || isImpossible(region.with(opposite(bound)).condition())));
    }

    private static boolean isPlainlyMet(Term bound) {
        return bound instanceof Term.Constant constant && constant.value().signum() <= 0;
    }

    /**
     * The results of some work in each case of a region.
     *
     * @param ofMoves whether the region is a family of moves, in which only indices may be rewritten
     * @param work gives null for a case that is of no interest
     */
    <T> List<T> inCases(Region region, boolean ofMoves, Function<Region, @Nullable T> work) {
        try {
            T result = work.apply(region);
            return result == null ? List.of() : List.of(result);
        } catch (Split split) {
            if (split.ofState && ofMoves) {
                throw split;
            }
            return split.parts.apply(region).stream()
                    .flatMap(part -> inCases(part, ofMoves, work).stream())
                    .toList();
        }
    }

    /** Asks for a variable that the bounds fix to be replaced by its value. */
    void requireNoFixedVariable(Region region, boolean ofMoves) {
        for (Term bound : region.bounds) {
            Term.Variable variable = summands(bound).stream()
                    .filter(summand -> (!ofMoves || isIndex(summand)) && isUnit(bound, summand))
                    .map(Term.Variable.class::cast)
                    .reduce((earlier, later) -> later)
                    .orElse(null);
            if (variable != null && implies(region, Terms.subtract(Terms.ZERO, bound))) {
                throw new Split(!ofMoves, same -> List.of(rewritten(same, variable, solve(bound, variable))));
            }
        }
    }

    /** A region with a term in the place of a variable. */
    Region rewritten(Region region, Term.Variable variable, Term term) {
        Map<Term.Variable, Term> change = Map.of(variable, term);
        return new Region(
                Terms.substitute(region.terms, change).stream().map(this::sum).toList(),
                Terms.substitute(region.given, change),
                Terms.substitute(region.bounds, change).stream()
                        .map(this::bound)
                        .filter(bound -> !isPlainlyMet(bound))
                        .distinct()
                        .toList());
    }

    /** Asks for a case in which a sum is at most 0, and one in which it is not. */
    Split on(Term sum) {
        return new Split(false, region -> List.of(region.with(bound(sum)), region.with(opposite(sum))));
    }

    /** Asks for a case for each residue of a variable. */
    Split byResidues(Term.Variable variable, BigInteger modulus) {
        if (modulus.compareTo(BigInteger.valueOf(MOST_RESIDUES)) > 0) {
            throw tooLong();
        }
        Term multiple =
                Terms.multiply(new Term.Constant(modulus), fresh(isIndex(variable) ? Role.INDEX : Role.QUOTIENT));
        return new Split(
                !isIndex(variable),
                region -> possible(IntStream.range(0, modulus.intValue())
                        .mapToObj(residue -> rewritten(region, variable, Terms.add(multiple, Terms.of(residue))))));
    }

    /** Asks for a case in which a coordinate is below a positive divisor d, and one in which it is dr + s. */
    Split byDivision(Term.Variable variable, Term divisor) {
        Term r = fresh(Role.QUOTIENT);
        Term s = fresh(Role.REMAINDER);
        return new Split(
                true,
                region -> possible(Stream.of(
                        region.with(opposite(Terms.subtract(divisor, variable))),
                        rewritten(region, variable, Terms.add(Terms.multiply(divisor, r), s))
                                .with(bound(Terms.subtract(Terms.ONE, r)))
                                .with(opposite(Terms.add(s, Terms.ONE)))
                                .with(opposite(Terms.subtract(divisor, s))))));
    }

    /** Asks for a case for each value of an index. */
    Split byValues(Term.Variable index, long from, long to) {
        return new Split(
                false,
                region -> Stream.iterate(from, i -> i <= to, i -> i + 1)
                        .map(i -> rewritten(region, index, Terms.of(i)))
                        .toList());
    }

    private List<Region> possible(Stream<Region> regions) {
        return regions.filter(region -> !isImpossible(region.condition())).toList();
    }

    /** The bounds of a region that do not follow from the others, or from what is given. */
    List<Term> needed(Region region) {
        List<Term> needed = new ArrayList<>(region.bounds);
        for (Term bound : region.bounds) {
            int place = needed.indexOf(bound);
            needed.remove(place);
            if (!implies(new Region(List.of(), region.given, needed), bound)) {
                needed.add(place, bound);
            }
        }
        return needed;
    }

    /**
     * The bounds under which some indices meet others. Fourier-Motzkin elimination is exact for integers if, of each
     * pair of bounds, one has the index with the weight 1 or -1.
     */
    List<Term> withoutIndices(List<Term> bounds) {
        Term index = bounds.stream()
                .flatMap(Term::subterms)
                .filter(this::isIndex)
                .findFirst()
                .orElse(null);
        if (index == null) {
            return bounds;
        }
        List<Term> rest = new ArrayList<>();
        for (Term upper : bounds) {
            if (upper.subterms().noneMatch(index::equals)) {
                rest.add(upper);
            } else if (weight(upper, index).signum() == 0 || isInProduct(upper, index)) {
                throw tooLong();
            }
            for (Term lower : bounds) {
                if (weight(upper, index).signum() > 0 && weight(lower, index).signum() < 0) {
                    if (!isUnit(upper, index) && !isUnit(lower, index)) {
                        throw tooLong();
                    }
                    rest.add(bound(
                            Terms.subtract(times(weight(upper, index), lower), times(weight(lower, index), upper))));
                }
            }
        }
        return withoutIndices(rest);
    }

    /** A sum with like terms collected, in the order of their roles. */
    Term sum(Term term) {
        Map<Term, BigInteger> weights = LinearForm.of(term).weights();
        return Algebra.sum(weights.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.<Term, Boolean>comparing(Terms.ONE::equals)
                        .thenComparing(this::role)
                        .thenComparingInt(summand -> summand instanceof Term.Variable v ? v.index() : -1)))
                .map(each -> times(each.getValue(), each.getKey()))
                .toList());
    }

    /** The same bound as a sum's, with no common factor. */
    Term bound(Term sum) {
        BigInteger factor =
                summands(sum).stream().map(summand -> weight(sum, summand)).reduce(BigInteger.ZERO, BigInteger::gcd);
        if (factor.compareTo(BigInteger.ONE) <= 0) {
            return sum(sum);
        }
        return sum(Terms.subtract(Terms.ZERO, multiples(Terms.subtract(Terms.ZERO, sum), factor)));
    }

    /** The bound that holds just where a sum's does not. */
    Term opposite(Term sum) {
        return bound(Terms.subtract(Terms.ONE, sum));
    }

    /** The quotient of those summands that a positive number divides, and of the constant rounded down. */
    static Term multiples(Term sum, BigInteger divisor) {
        return Algebra.sum(LinearForm.of(sum).weights().entrySet().stream()
                .filter(each -> each.getKey().equals(Terms.ONE)
                        || each.getValue().mod(divisor).signum() == 0)
                .map(each -> times(
                        each.getValue().subtract(each.getValue().mod(divisor)).divide(divisor), each.getKey()))
                .toList());
    }

    /** The value of a variable of weight 1 or -1 at which a sum is 0. */
    Term solve(Term sum, Term variable) {
        return sum(Terms.subtract(variable, times(weight(sum, variable), sum)));
    }

    static boolean isUnit(Term sum, Term summand) {
        return summand instanceof Term.Variable
                && weight(sum, summand).abs().equals(BigInteger.ONE)
                && !isInProduct(sum, summand);
    }

    private static boolean isInProduct(Term sum, Term variable) {
        return summands(sum).stream()
                .anyMatch(other -> !other.equals(variable) && other.subterms().anyMatch(variable::equals));
    }

    /** Those that are not constant. */
    static List<Term> summands(Term sum) {
        return LinearForm.of(sum).weights().keySet().stream()
                .filter(summand -> !summand.equals(Terms.ONE))
                .toList();
    }

    static BigInteger weight(Term sum, Term summand) {
        return LinearForm.of(sum).weights().getOrDefault(summand, BigInteger.ZERO);
    }

    static Term times(BigInteger weight, Term term) {
        return Terms.multiply(new Term.Constant(weight), term);
    }
}
