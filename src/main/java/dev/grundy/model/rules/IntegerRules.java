package dev.grundy.model.rules;

import java.util.List;
import java.util.stream.Stream;

/**
 * A lowered game.
 *
 * @param coordinates how many integers a state has; 0 if it is one list of them
 * @param where what a state must satisfy, beside holding no negative number
 */
public record IntegerRules(int coordinates, Term where, Action moves) {
    /** The most numbers that a state may have. */
    public static final int LONGEST_STATE = 256;

    public boolean isList() {
        return coordinates == 0;
    }

    /** Whether some term of the rules is one that the provers cannot read. */
    public boolean isForBackEnds() {
        return Stream.concat(Stream.of(where), moves.terms().stream())
                .flatMap(Term::subterms)
                .anyMatch(Term::isForBackEnds);
    }

    public IntegerRules withMoves(Action other) {
        return new IntegerRules(coordinates, where, other);
    }

    /** The rays, in the order of their numbers. */
    public List<Action.Ray> rays() {
        return moves.everyAction()
                .filter(Action.Ray.class::isInstance)
                .map(Action.Ray.class::cast)
                .toList();
    }
}
