package dev.grundy.run.ground;

import dev.grundy.model.board.Board;
import dev.grundy.model.board.Condition;
import dev.grundy.model.board.Conditions;
import dev.grundy.model.board.Cube;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts conjunctions in the form of a board's guards, which is as near to tests of single cells as they allow. */
final class Guards {
    private static final int MOST_CUBES = 64;

    /** A larger diagram is not worth the search for its cubes. */
    private static final int MOST_NODES = 128;

    private final Conditions conditions;
    private final Map<Condition, Cube> hulls = new HashMap<>();
    private final Map<Condition, Optional<List<Cube>>> covers = new HashMap<>();

    Guards(Conditions conditions) {
        this.conditions = conditions;
    }

    /** Guards whose union is a conjunction, for a play that writes some cells. */
    List<Board.Guard> of(List<Condition> parts, Set<Integer> written) {
        return of(Cube.EVERYWHERE, parts, written);
    }

    private List<Board.Guard> of(Cube start, List<Condition> parts, Set<Integer> written) {
        Cube needs = start;
        Set<Condition> rest = new LinkedHashSet<>(parts);
        for (Cube before = null; !needs.equals(before); ) {
            before = needs;
            Set<Condition> left = new LinkedHashSet<>();
            for (Condition part : rest) {
                Condition open = conditions.given(part, needs);
                Cube hull = open.equals(Condition.NEVER) ? null : hulls.computeIfAbsent(open, conditions::hull);
                needs = hull == null ? null : hull.allowed().isEmpty() ? needs : needs.and(hull);
                if (needs == null) {
                    return List.of();
                }
                if (!open.isCube()) {
                    left.add(open);
                }
            }
            rest = left;
        }
        // "Some of these cells are full" becomes a play for each, so that each is seen to use something up.
        for (Condition part : Collections.disjoint(needs.allowed().keySet(), written) ? rest : Set.<Condition>of()) {
            List<Cube> ways = cover(part);
            if (ways != null
                    && ways.stream()
                            .noneMatch(way -> Collections.disjoint(way.allowed().keySet(), written))) {
                List<Condition> others =
                        rest.stream().filter(other -> !other.equals(part)).toList();
                return ways.stream()
                        .map(needs::and)
                        .filter(Objects::nonNull)
                        .flatMap(way -> of(way, others, written).stream())
                        .toList();
            }
        }
        Set<Cube> nogoods = new LinkedHashSet<>();
        List<Condition> others = new ArrayList<>();
        for (Condition part : rest) {
            List<Cube> against = cover(conditions.not(part));
            if (against == null) {
                others.add(part);
            } else {
                nogoods.addAll(against);
            }
        }
        return List.of(new Board.Guard(needs, nogoods, others));
    }

    private @Nullable List<Cube> cover(Condition part) {
        return covers.computeIfAbsent(
                        part,
                        unseen -> Optional.ofNullable(
                                part.nodes().size() > MOST_NODES ? null : conditions.cover(part, MOST_CUBES)))
                .orElse(null);
    }
}
