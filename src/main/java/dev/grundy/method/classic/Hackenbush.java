package dev.grundy.method.classic;

import dev.grundy.model.value.Int;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A position of green Hackenbush, with one depth-first search from the ground. */
final class Hackenbush {
    private record Link(int edge, Value to) {}

    /** What hangs on a vertex: its value, and the least depth that an edge from within it leads back to. */
    private record Branch(long value, int reaches) {}

    private final Map<Value, List<Link>> links = new HashMap<>();
    private final Map<Value, Integer> depths = new HashMap<>();
    private final BitSet visited = new BitSet();

    private Hackenbush(Value state) {
        Stored list = (Stored) state;
        for (int i = 0; i < list.size(); i++) {
            Tuple edge = (Tuple) list.get(i);
            links.computeIfAbsent(edge.get(0), v -> new ArrayList<>()).add(new Link(i, edge.get(1)));
            links.computeIfAbsent(edge.get(1), v -> new ArrayList<>()).add(new Link(i, edge.get(0)));
        }
    }

    static BigInteger value(Value state) {
        return BigInteger.valueOf(new Hackenbush(state).climb(Int.ZERO, 0).value);
    }

    /**
     * The colon principle: a bridge with a branch of value v on it is a stalk of v + 1. The fusion principle:
     * the vertices of a cycle may be fused, which makes each of its edges a loop, of value 1.
     */
    private Branch climb(Value vertex, int depth) {
        depths.put(vertex, depth);
        long total = 0;
        int reaches = depth;
        for (Link link : links.getOrDefault(vertex, List.of())) {
            if (!visited.get(link.edge)) {
                visited.set(link.edge);
                Integer known = depths.get(link.to);
                Branch branch = known != null ? new Branch(0, known) : climb(link.to, depth + 1);
                total ^= branch.reaches > depth ? branch.value + 1 : branch.value ^ 1;
                reaches = Math.min(reaches, branch.reaches);
            }
        }
        return new Branch(total, reaches);
    }
}
