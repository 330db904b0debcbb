package dev.grundy.method.proof.prose;

import dev.grundy.method.Argument.Step;
import dev.grundy.method.Aspect;
import dev.grundy.method.Sentence;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.prose.CaseAnalysis.Case;
import dev.grundy.method.proof.prose.CaseAnalysis.Option;
import dev.grundy.method.proof.prose.Splitter.Region;
import dev.grundy.method.proof.prose.Splitter.Role;
import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import dev.grundy.source.English;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes out the cases of an induction: a table where each has a few options, and otherwise a paragraph for each. */
final class CaseProse {
    private final FlatGame game;
    private final Formula formula;
    private final Notation notation;
    private final Splitter splitter;
    private final CaseAnalysis analysis;
    private final boolean ofValues;
    private final boolean isMisere;

    CaseProse(FlatGame game, Convention convention, Formula formula, Notation notation, Splitter splitter) {
        this.game = game;
        this.formula = formula;
        this.notation = notation;
        this.splitter = splitter;
        analysis = new CaseAnalysis(game, convention, formula, splitter);
        ofValues = formula.kind() == Aspect.VALUES;
        isMisere = convention.stuckPlayerWins();
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        boolean hasBase = analysis.start().signum() > 0;
        List<Case> base = hasBase ? analysis.base() : List.of();
        if (base == null) {
            steps.add(new Step(Sentence.of(
                    "Base: the machine has checked the heaps below %s.", English.grouped(analysis.start()))));
        } else if (base.size() == 1 && base.get(0).options().isEmpty()) {
            steps.add(new Step(notation.say(
                    "Base: the heap $%s$ has no move, so %s.",
                    base.get(0).region().terms().get(0), ofSink("it"))));
        } else if (!base.isEmpty()) {
            steps.add(Step.tabulating(
                    Sentence.of("Base: the heaps below %s are worked out in turn.", analysis.start()),
                    table(base, null)));
        }
        Sentence step = hasBase
                ? notation.say("Step: let $%s >= %s$. ", game.state().get(0), analysis.start())
                : Sentence.EMPTY;
        List<Case> cases = analysis.cases();
        if (cases.size() > 1 && cases.stream().allMatch(this::fitsTable)) {
            steps.add(Step.tabulating(Sentence.of("%sThese are the cases.", step), table(cases, commonModulus(cases))));
        } else if (cases.size() == 1) {
            steps.addAll(paragraph(step, cases.get(0)));
        } else {
            if (hasBase) {
                steps.add(new Step(Sentence.of("%sThere are %s.", step, English.count(cases.size(), "case"))));
            }
            cases.forEach(each -> steps.addAll(paragraph(Sentence.EMPTY, each)));
        }
        steps.add(new Step(Sentence.of(
                "%s is what the formula says.", cases.size() > 1 || hasBase ? "In each case, that" : "That")));
        return steps;
    }

    private String ofSink(String state) {
        return isMisere
                ? "in misère play " + state + (ofValues ? " has the value 1" : " is N")
                : state + (ofValues ? " has the value 0" : " is P");
    }

    private boolean fitsTable(Case in) {
        return analysis.heapVariable(in.region()) != null
                && in.options().stream().allMatch(option -> option.bounds().isEmpty());
    }

    /** The modulus of the cases, if the residue of each option is all that matters of it. */
    private static @Nullable BigInteger commonModulus(List<Case> cases) {
        List<BigInteger> slopes = new ArrayList<>();
        for (Case in : cases) {
            Term heap = in.region().terms().get(0);
            Term r = Splitter.summands(heap).get(0);
            slopes.add(Splitter.weight(heap, r));
            for (Option option : in.options()) {
                if (option.parts().size() != 1 || !(option.value() instanceof Term.Constant)) {
                    return null;
                }
                slopes.add(Splitter.weight(option.parts().get(0).get(0), r));
            }
        }
        return slopes.stream().distinct().count() == 1 ? slopes.get(0) : null;
    }

    private List<List<Sentence>> table(List<Case> cases, @Nullable BigInteger modulus) {
        Term heap = game.state().get(0);
        List<List<Sentence>> rows = new ArrayList<>();
        rows.add(List.of(
                modulus == null ? notation.say("$%s$", heap) : notation.say("$%s mod %s$", heap, modulus),
                Sentence.of(modulus == null ? "options" : "options' remainders"),
                Sentence.of(ofValues ? "their values" : "their outcomes"),
                Sentence.of(ofValues ? "mex" : "outcome")));
        for (Case in : cases) {
            Notation scope = scope(in);
            Function<Term, Sentence> shown = term -> modulus == null
                    ? scope.say("$%s$", term)
                    : Sentence.of("$%s$", Splitter.weight(term, Terms.ONE).mod(modulus));
            List<Sentence> options = in.options().stream()
                    .map(option -> option.parts().size() == 1
                            ? shown.apply(option.parts().get(0).get(0))
                            : scope.say("$(%s)$", scope.list(heaps(option))))
                    .toList();
            List<Sentence> values =
                    in.options().stream().map(option -> worth(option, scope)).toList();
            Sentence result = worth(in.value(), scope);
            if (in.winning() != null && in.winning().parts().size() == 1) {
                result = scope.say(
                        "N: take $%s$", Terms.subtract(in.region().terms().get(0), Algebra.sum(heaps(in.winning()))));
            } else if (isMisere && options.isEmpty()) {
                result = Sentence.of("%s, by the misère rule", result);
            }
            rows.add(List.of(
                    shown.apply(in.region().terms().get(0)),
                    options.isEmpty() ? Sentence.of("none") : Sentence.join(options, ", "),
                    Sentence.join(values, ", "),
                    result));
        }
        return rows;
    }

    private static List<Term> heaps(Option option) {
        return option.parts().stream().map(part -> part.get(0)).toList();
    }

    private Sentence worth(Term value, Notation scope) {
        return ofValues ? scope.say("$%s$", value) : Sentence.of(value.equals(Terms.ZERO) ? "P" : "N");
    }

    private Sentence worth(Option option, Notation scope) {
        return option.values().size() < 2
                ? worth(option.value(), scope)
                : scope.say(
                        "$%s = %s$",
                        option.values().stream()
                                .reduce((a, b) -> Terms.apply(Op.XOR, a, b))
                                .orElseThrow(),
                        option.value());
    }

    static Sentence target(List<List<Term>> parts, Notation scope) {
        Sentence each = Sentence.list(parts.stream()
                .map(part -> Sentence.mathematics(scope.state(part)))
                .toList());
        return parts.size() == 1
                ? each
                : Sentence.of(
                        parts.isEmpty() ? "the empty sum" : parts.size() == 2 ? "the two parts %s" : "the parts %s",
                        each);
    }

    private List<Step> paragraph(Sentence start, Case in) {
        Notation scope = scope(in);
        Sentence heading = Sentence.of("%s%s", start, heading(in, scope));
        if (in.options().isEmpty()) {
            return List.of(new Step(Sentence.of("%sThere is no move, so %s.", heading, ofSink("the state"))));
        } else if (in.winning() != null) {
            Option option = in.winning();
            Notation inner = scope(option, scope);
            return List.of(new Step(Sentence.of(
                    "%sThe move to %s%s reaches P%s. So the state is N.",
                    heading, target(option.parts(), inner), clauses(option, inner, false), since(option, inner))));
        }
        Sentence everyRemainder = ofValues ? everyOtherRemainder(in, scope) : null;
        if (everyRemainder != null) {
            return List.of(new Step(Sentence.of("%s%s", heading, everyRemainder)));
        }
        Sentence end = ofValues ? mex(in, scope) : Sentence.of("No option is P, so the state is P.");
        Option first = in.options().get(0);
        if (in.options().size() == 1) {
            Notation inner = scope(first, scope);
            return List.of(new Step(Sentence.of(
                    "%sThe only %s %s%s, %s. %s",
                    heading,
                    indices(first).isEmpty() ? "option is" : "options are",
                    target(first.parts(), inner),
                    clauses(first, inner, true),
                    ofValues
                            ? Sentence.of("and %s", equation(first, inner))
                            : Sentence.of("which %s N%s", indices(first).isEmpty() ? "is" : "are", since(first, inner)),
                    end)));
        }
        List<Sentence> options = in.options().stream()
                .map(option -> describe(option, scope(option, scope)))
                .toList();
        return List.of(
                Step.listing(
                        Sentence.of(ofValues ? "%sThe options have these values:" : "%sThe options are:", heading),
                        options),
                new Step(end));
    }

    private Sentence describe(Option option, Notation scope) {
        return ofValues
                ? Sentence.of("%s%s", equation(option, scope), clauses(option, scope, true))
                : Sentence.of(
                        "%s%s, which is N%s",
                        target(option.parts(), scope), clauses(option, scope, true), since(option, scope));
    }

    /** "g(2v + 2) = v", or "g(1) xor g(n - 2) = 1 xor 3 = 2". */
    private Sentence equation(Option option, Notation scope) {
        String left = option.parts().stream()
                .map(part -> scope.valueFunction() + "(" + IntegerFunction.bare(scope.state(part)) + ")")
                .collect(Collectors.joining(" xor "));
        return left.isEmpty()
                ? Sentence.of("the empty sum has the value %s", worth(option, scope))
                : Sentence.of("$%s = %s$", left, worth(option, scope));
    }

    private List<Term.Variable> indices(Option option) {
        return variables(option.bounds().stream()).filter(splitter::isIndex).toList();
    }

    private Sentence clauses(Option option, Notation scope, boolean withConditions) {
        List<Term> tests = option.bounds().stream()
                .filter(bound -> withConditions || bound.subterms().anyMatch(splitter::isIndex))
                .map(this::comparison)
                .toList();
        return scope.clauses(indices(option), tests);
    }

    private Sentence since(Option option, Notation scope) {
        // "The remainder" must be that of the heap itself, and not of n - 1.
        List<Term> remainders = formula.value()
                .subterms()
                .filter(term -> term.is(Op.MOD))
                .distinct()
                .toList();
        boolean hasOneRemainder =
                remainders.size() == 1 && remainders.get(0).children().get(0) instanceof Term.Variable;
        List<Sentence> reasons = option.reasons().stream()
                .map(reason -> hasOneRemainder && isNamedRemainder(reason)
                        ? scope.say("the remainder is $%s$", reason.children().get(1))
                        : scope.clause(reason))
                .toList();
        return reasons.isEmpty() ? Sentence.EMPTY : Sentence.of(", as %s", Sentence.list(reasons));
    }

    private static boolean isNamedRemainder(Term reason) {
        Term left = reason.children().get(0);
        return reason.is(Op.EQUAL) && left.is(Op.MOD) && !(left.children().get(1) instanceof Term.Constant);
    }

    /** "Case n = 5r + s, where r >= 1 and 0 <= s <= 4. ", or nothing if that is every state. */
    private Sentence heading(Case in, Notation scope) {
        Region region = in.region();
        List<Sentence> equations = new ArrayList<>();
        for (int i = 0; i < region.terms().size(); i++) {
            if (!region.terms().get(i).equals(game.state().get(i))) {
                equations.add(scope.say(
                        "$%s = %s$", game.state().get(i), region.terms().get(i)));
            }
        }
        List<Term> bounds = new ArrayList<>(splitter.needed(region));
        Term.Variable r = analysis.heapVariable(region);
        if (r != null && !equations.isEmpty()) {
            bounds.add(splitter.bound(Terms.subtract(
                    new Term.Constant(analysis.start()), region.terms().get(0))));
        }
        List<Term.Variable> remainders = variables(region.terms().stream())
                .filter(variable -> splitter.role(variable) == Role.REMAINDER)
                .toList();
        Sentence tests = scope.conjunction(
                remainders, bounds.stream().map(this::comparison).toList());
        if (equations.isEmpty()) {
            return bounds.isEmpty() ? Sentence.EMPTY : Sentence.of("Case %s. ", tests);
        }
        return Sentence.of(bounds.isEmpty() ? "Case %s. " : "Case %s, where %s. ", Sentence.list(equations), tests);
    }

    /** A bound as a reader would write it: solved for its last variable, where that has the weight 1 or -1. */
    private Term comparison(Term bound) {
        List<Term> summands = Splitter.summands(splitter.sum(bound));
        Term last = summands.get(summands.size() - 1);
        if (!Splitter.isUnit(bound, last)) {
            return Terms.atMost(bound, Terms.ZERO);
        }
        Term other = splitter.solve(bound, last);
        boolean isUpper = Splitter.weight(bound, last).signum() > 0;
        if (summands.size() > 1
                && splitter.role(last).compareTo(Role.REMAINDER) < 0
                && Splitter.weight(bound, Terms.ONE).equals(BigInteger.ONE)) {
            Term gap = Terms.subtract(last, splitter.solve(Terms.subtract(bound, Terms.ONE), last));
            return Terms.not(isUpper ? Terms.atMost(Terms.ZERO, gap) : Terms.atMost(gap, Terms.ZERO));
        }
        if (isUpper) {
            return Terms.atMost(last, other);
        }
        return splitter.role(last).compareTo(Role.REMAINDER) < 0 && summands.size() > 1
                ? Terms.atMost(Terms.ZERO, Terms.subtract(last, other))
                : Terms.atMost(other, last);
    }

    /** Why the options' mex is the formula's value. */
    private Sentence mex(Case in, Notation scope) {
        Term value = in.value();
        if (value.equals(Terms.ZERO)) {
            return Sentence.of("No option has the value 0, so the mex is 0.");
        } else if (value.equals(Terms.ONE)) {
            return Sentence.of("The value 0 occurs and 1 does not, so the mex is 1.");
        } else if (in.options().stream()
                .allMatch(option -> splitter.implies(
                        new Region(List.of(), in.region().condition(), option.bounds()),
                        Terms.subtract(option.value(), value)))) {
            return scope.say("These are just the values below $%s$, so the mex is $%s$.", value, value);
        }
        return scope.say("Every value below $%s$ occurs and $%s$ does not, so the mex is $%s$.", value, value, value);
    }

    /** For a formula that is a remainder s: that the options, one range of them, have all the other remainders. */
    private @Nullable Sentence everyOtherRemainder(Case in, Notation scope) {
        Term s = in.value();
        if (!formula.value().is(Op.MOD)
                || splitter.role(s) != Role.REMAINDER
                || game.options().size() != 1
                || game.options().get(0).loops().size() != 1) {
            return null;
        }
        FlatGame.Option move = game.options().get(0);
        Term divisor = formula.value().children().get(1);
        Term k = move.variables().get(0);
        Term isShort = Terms.inRun(k, Terms.ONE, Terms.subtract(divisor, Terms.ONE), 1);
        Term heap = formula.value().children().get(0);
        Term takesOneToMost = Terms.and(
                Terms.equal(move.guard(), isShort),
                Terms.equal(Terms.at(heap, move.parts().get(0)), Terms.subtract(heap, k)));
        if (move.parts().size() != 1
                || !(heap instanceof Term.Variable)
                || !splitter.isImpossible(Terms.and(
                        in.region().condition(),
                        Terms.not(Terms.at(takesOneToMost, in.region().terms()))))) {
            return null;
        }
        Long count = divisor.small();
        String between = count != null && count <= 3 ? " and " : ", ..., ";
        return count != null && count < 3
                ? null
                : scope.say(
                        "The options $%s$" + between
                                + "$%s$ have every remainder but $%s$, and those are their values, so the mex is $%s$.",
                        Terms.subtract(heap, Terms.ONE),
                        Terms.subtract(heap, Terms.subtract(divisor, Terms.ONE)),
                        s,
                        s);
    }

    private Notation scope(Case in) {
        return named(in.region().terms().stream(), notation);
    }

    private Notation scope(Option option, Notation outer) {
        return named(option.bounds().stream().flatMap(Term::subterms).filter(splitter::isIndex), outer);
    }

    private Notation named(Stream<Term> terms, Notation outer) {
        Notation scope = outer.scope();
        variables(terms)
                .filter(variable -> splitter.role(variable) != Role.COORDINATE)
                .forEach(
                        variable -> scope.name(variable, splitter.role(variable).names()));
        return scope;
    }

    private static Stream<Term.Variable> variables(Stream<Term> terms) {
        return terms.flatMap(Term::subterms)
                .filter(Term.Variable.class::isInstance)
                .map(Term.Variable.class::cast)
                .distinct();
    }
}
