package dev.grundy.backend.automata;

import dev.grundy.model.rules.Evaluation;
import dev.grundy.model.rules.Failure;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a number into pieces: the forms that it may equal, each with the automaton that says where. A form may read
 * tracks of its own, which that automaton defines. Where a term fails, no piece applies.
 */
final class Numbers {
    /** Above the index of any variable. */
    private static final int FIRST_OWN_TRACK = 1 << 30;

    private static final int MOST_CASES = 64;
    private static final int MOST_PIECES = 4096;
    private static final int LONGEST_TABLE = 1 << 14;

    private record Piece(Automaton guard, Form form) {}

    /** The pieces in which a track holds the number, or its complement if it is negative. */
    private record Held(Automaton guard, int track, boolean isNegative) {}

    private final Relations relations;
    private final Comparisons comparisons;
    private final Rewriting rewriting;
    private final Leniency leniency;
    private final Function<Term, Automaton> conditions;
    private final Function<Term, List<Piece>> compiled;
    private int nextTrack = FIRST_OWN_TRACK;

    Numbers(
            Relations relations,
            Comparisons comparisons,
            Rewriting rewriting,
            Leniency leniency,
            Function<Term, Automaton> conditions) {
        this.relations = relations;
        this.comparisons = comparisons;
        this.rewriting = rewriting;
        this.leniency = leniency;
        this.conditions = conditions;
        this.compiled = leniency.remembering(term -> tidy(compile(term)));
    }

    /** Where a number passes a test. */
    Automaton where(Term term, Function<Form, Automaton> test) {
        return tidy(of(term).map(piece -> new Piece(relations.and(piece.guard, test.apply(piece.form)), Form.of(0))))
                .stream()
                .map(Piece::guard)
                .findFirst()
                .orElse(Automaton.FALSE);
    }

    private Stream<Piece> of(Term term) {
        return compiled.apply(term).stream();
    }

    /** Hides the tracks that a form does not read, and joins the pieces that have the same form. */
    private List<Piece> tidy(Stream<Piece> pieces) {
        Map<Form, Automaton> guards = new LinkedHashMap<>();
        pieces.filter(piece -> !piece.guard.isEmpty()).forEach(piece -> {
            IntPredicate isUnread = track -> track >= FIRST_OWN_TRACK
                    && piece.form.weights().keySet().stream().noneMatch(read -> read.track() == track);
            guards.merge(piece.form, relations.exists(isUnread, piece.guard), relations::or);
            if (guards.size() > MOST_PIECES) {
                throw Construction.tooLarge();
            }
        });
        return guards.entrySet().stream()
                .map(each -> new Piece(each.getValue(), each.getKey()))
                .toList();
    }

    private Stream<Piece> compile(Term term) {
        Term simpler = rewriting.of(term);
        List<Term> parts = term.children();
        if (simpler != null) {
            return of(simpler);
        } else if (term instanceof Term.Constant constant) {
            return Stream.of(new Piece(Automaton.TRUE, Form.of(constant.value())));
        } else if (term instanceof Term.Variable variable) {
            return Stream.of(new Piece(Automaton.TRUE, Form.ofTrack(variable.index())));
        } else if (term.isCondition()) {
            return of(Terms.apply(Op.IF, term, Terms.ONE, Terms.ZERO));
        } else if (term.is(Op.IF)) {
            return Stream.concat(
                    within(conditions.apply(parts.get(0)), parts.get(1)),
                    within(conditions.apply(Terms.not(parts.get(0))), parts.get(2)));
        } else if (term instanceof Term.Lookup lookup) {
            return lookup(lookup);
        } else if (term instanceof Term.Call call && call.function() instanceof Primitive primitive) {
            return primitive(primitive, parts.get(0));
        } else if (term instanceof Term.Call call && call.function() instanceof Recognized recognized) {
            return recognized(recognized, parts);
        } else if (!parts.isEmpty()
                && term.bound() == null
                && parts.stream().allMatch(Term.Constant.class::isInstance)) {
            Evaluation fixed = Evaluation.at(List.of());
            return fixed.holds(Failure.of(term)) ? Stream.of() : of(new Term.Constant(fixed.of(term)));
        }
        Stream<Piece> pieces = term instanceof Term.Apply apply && parts.size() == 2
                ? binary(apply.op(), parts.get(0), parts.get(1))
                : null;
        return pieces != null ? pieces : byCases(term);
    }

    private Stream<Piece> within(Automaton guard, Term term) {
        return guard.isEmpty()
                ? Stream.of()
                : of(term).map(piece -> new Piece(relations.and(guard, piece.guard), piece.form));
    }

    private @Nullable Stream<Piece> binary(Op op, Term a, Term b) {
        BigInteger fixed = b instanceof Term.Constant constant ? constant.value() : null;
        return switch (op) {
            case ADD -> pairs(a, b, Form::plus);
            case SUBTRACT -> pairs(a, b, Form::minus);
            case MULTIPLY ->
                fixed != null
                        ? of(a).map(piece -> new Piece(piece.guard, piece.form.times(fixed)))
                        : a instanceof Term.Constant ? binary(op, b, a) : null;
            case FLOOR_DIVIDE, MOD -> fixed == null ? null : divided(op, a, fixed);
            case XOR, BIT_AND, BIT_OR ->
                relations.numeration().equals(Numeration.BINARY) && !(isFixed(a) && isFixed(b))
                        ? bitwise(op, a, b)
                        : null;
            default -> null;
        };
    }

    private boolean isFixed(Term term) {
        return of(term).allMatch(piece -> piece.form.fixed() != null);
    }

    private Stream<Piece> pairs(Term a, Term b, BinaryOperator<Form> join) {
        return of(a).flatMap(
                        x -> of(b).map(y -> new Piece(relations.and(x.guard, y.guard), join.apply(x.form, y.form))));
    }

    private Stream<Piece> divided(Op op, Term a, BigInteger divisor) {
        if (divisor.signum() < 0) {
            Term mirrored = Terms.apply(op, Terms.subtract(Terms.ZERO, a), new Term.Constant(divisor.negate()));
            return of(op == Op.MOD ? Terms.subtract(Terms.ZERO, mirrored) : mirrored);
        }
        return divisor.signum() == 0 ? Stream.of() : of(a).flatMap(piece -> divided(op, piece, divisor));
    }

    private Stream<Piece> divided(Op op, Piece piece, BigInteger divisor) {
        Form form = piece.form;
        BigInteger fixed = form.fixed();
        if (fixed != null) {
            return Stream.of(new Piece(piece.guard, Form.of(op.exact(i -> i == 0 ? fixed : divisor))));
        } else if (form.hasCounts()) {
            // The counts are split into a remainder and a multiple of the divisor, which divides exactly.
            Form counts = form.only(Form.Quantity::isCount);
            long modulus = Comparisons.small(divisor.multiply(form.divisor()));
            return LongStream.range(0, modulus).boxed().flatMap(remainder -> {
                Form multiple = counts.minus(Form.of(remainder)).over(form.divisor());
                Automaton guard = relations.and(piece.guard, comparisons.leaves(counts, modulus, remainder));
                return divided(op, new Piece(guard, form.minus(multiple)), divisor)
                        .map(rest ->
                                op == Op.MOD ? rest : new Piece(rest.guard, rest.form.plus(multiple.over(divisor))));
            });
        }
        Form size = Form.ofTrack(nextTrack++);
        Form remainder = op == Op.MOD ? Form.ofTrack(nextTrack++) : null;
        return Stream.of(size, size.complement()).map(quotient -> {
            Form rest = form.minus(quotient.times(divisor));
            Automaton guard = relations.and(
                    remainder == null
                            ? comparisons.isAtMostZero(rest.times(-1))
                            : comparisons.isZero(rest.minus(remainder)),
                    comparisons.isAtMostZero(
                            (remainder == null ? rest : remainder).minus(Form.of(divisor.subtract(BigInteger.ONE)))));
            return new Piece(relations.and(piece.guard, guard), remainder == null ? quotient : remainder);
        });
    }

    /** In two's complement, a negative number has the opposite bits to its track. */
    private Stream<Piece> bitwise(Op op, Term a, Term b) {
        IntBinaryOperator bit = (x, y) -> op == Op.XOR ? x ^ y : op == Op.BIT_AND ? x & y : x | y;
        int result = nextTrack++;
        List<Held> seconds = held(b);
        return held(a).stream()
                .flatMap(x -> seconds.stream()
                        .filter(y -> op != Op.XOR || !(x.isNegative || y.isNegative))
                        .map(y -> {
                            int signX = x.isNegative ? 1 : 0;
                            int signY = y.isNegative ? 1 : 0;
                            int sign = bit.applyAsInt(signX, signY);
                            Automaton columns = relations.byColumns(
                                    new int[] {x.track, y.track, result},
                                    0,
                                    (state, column) ->
                                            bit.applyAsInt(column[0] ^ signX, column[1] ^ signY) == (column[2] ^ sign)
                                                    ? state
                                                    : null,
                                    state -> true);
                            return new Piece(
                                    relations.and(relations.and(x.guard, columns), y.guard),
                                    sign == 0
                                            ? Form.ofTrack(result)
                                            : Form.ofTrack(result).complement());
                        }));
    }

    private List<Held> held(Term term) {
        List<Piece> pieces = compiled.apply(term);
        if (pieces.size() == 1) {
            for (Form.Quantity read : pieces.get(0).form.weights().keySet()) {
                if (pieces.get(0).form.equals(Form.ofTrack(read.track()))) {
                    return List.of(new Held(pieces.get(0).guard, read.track(), false));
                }
            }
        }
        int track = nextTrack++;
        Form size = Form.ofTrack(track);
        return tidy(pieces.stream()
                        .flatMap(piece -> Stream.of(size, size.complement())
                                .map(form -> new Piece(
                                        relations.and(piece.guard, comparisons.isZero(piece.form.minus(form))), form))))
                .stream()
                .map(piece -> new Held(piece.guard, track, !piece.form.equals(size)))
                .toList();
    }

    private Held natural(Term term) {
        return held(term).stream()
                .filter(held -> !held.isNegative)
                .findFirst()
                .orElseGet(() -> new Held(Automaton.FALSE, nextTrack++, false));
    }

    private Stream<Piece> lookup(Term.Lookup lookup) {
        if (lookup.table().size() > LONGEST_TABLE) {
            throw Construction.tooLarge();
        }
        Held index = natural(lookup.index());
        Map<Long, List<BigInteger>> places = new TreeMap<>();
        for (int i = 0; i < lookup.table().size(); i++) {
            places.computeIfAbsent(lookup.table().get(i), unseen -> new ArrayList<>())
                    .add(BigInteger.valueOf(i));
        }
        return places.entrySet().stream()
                .map(each -> new Piece(
                        relations.and(index.guard, comparisons.among(index.track, each.getValue())),
                        Form.of(each.getKey())));
    }

    private Stream<Piece> primitive(Primitive primitive, Term argument) {
        int result = nextTrack++;
        Form value = Form.ofTrack(result);
        return switch (primitive.kind()) {
            case LENGTH -> count(natural(argument), Form.Measure.LENGTH);
            case DIGIT_SUM -> count(natural(argument), Form.Measure.DIGIT_SUM);
            case PLACE -> {
                Form index =
                        Form.of(new Form.Quantity(result, Form.Measure.LENGTH)).minus(Form.of(1));
                Automaton isPlace = comparisons.isZero(Form.of(new Form.Quantity(result, Form.Measure.DIGIT_SUM))
                        .minus(Form.of(1)));
                yield of(argument)
                        .map(piece -> new Piece(
                                relations.and(
                                        piece.guard,
                                        relations.and(isPlace, comparisons.isZero(index.minus(piece.form)))),
                                value));
            }
            case LOWEST_PLACE ->
                image(
                        natural(argument),
                        result,
                        false,
                        (isPast, column) -> isPast
                                ? (column[0] + column[1] == 0 ? isPast : null)
                                : column[1] <= Math.min(column[0], 1) ? Boolean.valueOf(column[1] == 1) : null,
                        isPast -> isPast);
            case SHIFT ->
                image(
                        natural(argument),
                        result,
                        0,
                        (owed, column) -> column[0] == owed ? Integer.valueOf(column[1]) : null,
                        owed -> owed == 0);
            case UNKNOWN ->
                leniency.overestimates("a recursive function may not return")
                        ? Stream.of(new Piece(Automaton.TRUE, value), new Piece(Automaton.TRUE, value.complement()))
                        : Stream.of();
        };
    }

    private static Stream<Piece> count(Held number, Form.Measure measure) {
        return Stream.of(new Piece(number.guard, Form.of(new Form.Quantity(number.track, measure))));
    }

    private <S> Stream<Piece> image(
            Held argument, int result, S start, Relations.Columns<S> columns, Predicate<S> accepts) {
        Automaton graph = relations.byColumns(new int[] {argument.track, result}, start, columns, accepts);
        return Stream.of(new Piece(relations.and(argument.guard, graph), Form.ofTrack(result)));
    }

    private Stream<Piece> recognized(Recognized function, List<Term> arguments) {
        if (!function.numeration().equals(relations.numeration())) {
            throw new GaveUp(Hints.CONFLICT);
        }
        List<Held> held = arguments.stream().map(this::natural).toList();
        int result = nextTrack++;
        int[] tracks = IntStream.concat(held.stream().mapToInt(Held::track), IntStream.of(result))
                .toArray();
        Automaton accepted = relations.applied(function.automaton(), tracks);
        List<Piece> pieces = function.isSet()
                ? List.of(new Piece(accepted, Form.of(1)), new Piece(relations.not(accepted), Form.of(0)))
                : List.of(new Piece(accepted, Form.ofTrack(result)));
        return pieces.stream()
                .map(piece ->
                        new Piece(held.stream().map(Held::guard).reduce(piece.guard, relations::and), piece.form));
    }

    /** Any function is automatic in an operand that takes only a few values. */
    private Stream<Piece> byCases(Term term) {
        List<Term> operands = term.children();
        for (int i = operands.size() - (term.bound() == null ? 1 : 2); i >= 0; i--) {
            List<Piece> cases = operands.get(i) instanceof Term.Constant ? null : values(operands.get(i));
            if (cases != null) {
                int index = i;
                return cases.stream().flatMap(piece -> {
                    List<Term> fixed = new ArrayList<>(operands);
                    fixed.set(index, new Term.Constant(Objects.requireNonNull(piece.form.fixed())));
                    return within(piece.guard, term.with(fixed));
                });
            }
        }
        throw new GaveUp(Hints.obstacle(term));
    }

    /** Pieces that are constants, if so few will do. */
    private @Nullable List<Piece> values(Term term) {
        if (isFixed(term)) {
            return compiled.apply(term);
        }
        List<Piece> cases = new ArrayList<>();
        for (Held held : held(term)) {
            Automaton left = relations.exists(track -> track != held.track, held.guard);
            while (!left.isEmpty()) {
                if (cases.size() == MOST_CASES) {
                    return null;
                }
                BigInteger size = left.shortest(relations.numeration()).getOrDefault(held.track, BigInteger.ZERO);
                Automaton is = comparisons.among(held.track, List.of(size));
                cases.add(new Piece(relations.and(held.guard, is), Form.of(held.isNegative ? size.not() : size)));
                left = relations.and(left, relations.not(is));
            }
        }
        return tidy(cases.stream());
    }
}
