package dev.grundy.method.proof;

import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.prose.Narration;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of the values of some games, joined by the sum theorem. */
record DescribedSum(List<Described> parts) implements Prover.Result {
    @Override
    public String game() {
        return parts.stream().map(Described::game).collect(Collectors.joining(" + "));
    }

    @Override
    public Prover.Standing standing() {
        return weakest().standing();
    }

    private Described weakest() {
        return Collections.max(parts, Comparator.comparing(Described::standing));
    }

    @Override
    public String formula() {
        if (standing() == Prover.Standing.NONE) {
            return "";
        }
        List<String> names = coordinateNames();
        Notation notation = new Notation(names);
        List<Term> coordinates = Algebra.coordinates(names.size());
        List<String> states = new ArrayList<>();
        List<Term> values = new ArrayList<>();
        int next = 0;
        for (Described part : parts) {
            List<Term> state = coordinates.subList(next, next + names(part).size());
            states.add(notation.state(state));
            values.add(Terms.at(part.found().orElseThrow().value(), state));
            next += state.size();
        }
        return notation.valueClaim(game() + " at (" + String.join(", ", states) + ")", Algebra.fold(Op.XOR, values));
    }

    /** A name that several parts use gets the number of its part. */
    private List<String> coordinateNames() {
        List<String> own = parts.stream().flatMap(part -> names(part).stream()).toList();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            for (String name : names(parts.get(i))) {
                names.add(
                        Collections.frequency(own, name) == 1
                                ? name
                                : Stream.iterate(name.replace("'", "") + (i + 1), taken -> taken + "'")
                                        .filter(each -> !own.contains(each) && !names.contains(each))
                                        .findFirst()
                                        .orElseThrow());
            }
        }
        return names;
    }

    private static List<String> names(Described part) {
        return part.finder().game().coordinateNames();
    }

    @Override
    public String reason() {
        return switch (standing()) {
            case PROVED -> Prover.together(parts.stream().map(Described::reason).toList()) + ", and the sum theorem";
            case CONJECTURED ->
                "the formula for " + weakest().game() + " is a guess: "
                        + weakest().reason();
            case NONE ->
                "the sum theorem needs the values of " + weakest().game() + ", but "
                        + weakest().reason();
        };
    }

    @Override
    public @Nullable Argument proof() {
        return standing() == Prover.Standing.PROVED
                ? Narration.ofSum(parts.stream().distinct().toList())
                : null;
    }
}
