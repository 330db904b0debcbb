package dev.grundy.backend.automata;

import dev.grundy.model.rules.Beatty;
import dev.grundy.model.rules.Definition;
import dev.grundy.model.rules.DigitFunction;
import dev.grundy.model.rules.IntegerFunction;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells from a term's functions which numeration can read it. */
public final class Hints {
    static final String CONFLICT =
            "its functions need different numerations, as powers of 2 and of 3 do, and an automaton reads only one";

    private Hints() {}

    /** The numeration that a term asks for; null if any will do. Bits come last, as they may be few. */
    public static @Nullable Numeration numeration(Term term) {
        return hints(term, new HashSet<>())
                .min(Comparator.comparing(Numeration.BINARY::equals))
                .orElse(null);
    }

    /** Whether automata can be expected to read a term. They read some others, in which an operand is bounded. */
    public static boolean isAutomatic(Term term) {
        return term.subterms().allMatch(part -> {
            List<Term> operands = part.children();
            if (part.is(Op.MULTIPLY)) {
                return operands.stream().anyMatch(Term.Constant.class::isInstance);
            } else if (part.is(Op.FLOOR_DIVIDE) || part.is(Op.EXACT_DIVIDE) || part.is(Op.MOD)) {
                return operands.get(1) instanceof Term.Constant;
            }
            return part.is(Op.POWER)
                    ? own(part) != null
                    : Stream.of(Op.GCD, Op.IS_PRIME, Op.ISQRT, Op.ITEM, Op.LENGTH)
                            .noneMatch(part::is);
        });
    }

    private static Stream<Numeration> hints(Term term, Set<Definition> seen) {
        return term.subterms()
                .flatMap(part -> part instanceof Term.Call call && call.function() instanceof Definition definition
                        ? recursive(definition, seen)
                        : Stream.ofNullable(own(part)));
    }

    /** A function that recurs on n // 3 reads base 3. */
    private static Stream<Numeration> recursive(Definition definition, Set<Definition> seen) {
        List<Numeration> asked =
                seen.add(definition) ? hints(definition.body(), seen).toList() : List.of();
        return !asked.isEmpty()
                ? asked.stream()
                : definition
                        .body()
                        .subterms()
                        .filter(part -> part.is(Op.FLOOR_DIVIDE) || part.is(Op.EXACT_DIVIDE))
                        .flatMap(part ->
                                Stream.ofNullable(ofPowers(part.children().get(1))));
    }

    private static @Nullable Numeration own(Term term) {
        List<Term> operands = term.children();
        if (term instanceof Term.Call call) {
            IntegerFunction function = call.function();
            if (function instanceof DigitFunction) {
                return function == DigitFunction.VALUATION ? ofPowers(operands.get(1)) : Numeration.FIBONACCI;
            } else if (function instanceof Beatty beatty) {
                return Numeration.ofRoot(beatty.d());
            }
            return function instanceof Recognized recognized ? recognized.numeration() : null;
        } else if (term.is(Op.ISQRT)) {
            Square square = Square.of(operands.get(0));
            return square == null ? null : Numeration.ofRoot(square.root().d());
        } else if (term.is(Op.POWER)) {
            return operands.get(1) instanceof Term.Constant ? null : ofPowers(operands.get(0));
        }
        return Stream.of(Op.XOR, Op.BIT_AND, Op.BIT_OR, Op.POPCOUNT, Op.BIT_LENGTH)
                        .anyMatch(term::is)
                ? Numeration.BINARY
                : null;
    }

    private static @Nullable Numeration ofPowers(Term base) {
        return base instanceof Term.Constant constant ? Numeration.ofPowersOf(constant.value()) : null;
    }

    /** Why the top of a term has no automaton in the numeration that was chosen, as a clause. */
    static String obstacle(Term term) {
        if (own(term) != null) {
            return CONFLICT;
        }
        String what = term instanceof Term.Apply apply
                ? switch (apply.op()) {
                    case MULTIPLY -> "a product of variables";
                    case FLOOR_DIVIDE, MOD -> "a division by a variable";
                    case POWER -> "a power of a variable, or of a large base";
                    case LENGTH, ITEM -> "a list";
                    default -> "`" + apply.op().name().toLowerCase(Locale.ROOT) + "` of a variable";
                }
                : term instanceof Term.Call call
                        ? "`"
                                + call.function()
                                        .spell(Collections.nCopies(
                                                call.arguments().size(), "...")) + "`"
                        : "a `sum` or a large `count` over a range";
        return "neither prover can handle " + what + " here";
    }
}
