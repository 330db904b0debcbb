package dev.grundy.method.classic;

import com.carrotsearch.hppc.IntArrayList;
import dev.grundy.engine.Component;
import dev.grundy.engine.Game;
import dev.grundy.engine.Options;
import dev.grundy.method.Context;
import dev.grundy.model.value.Order;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Node Kayles on connected graphs, each given by its vertices' neighbourhoods. Vertices are renumbered in order. */
final class Graphs implements Game<List<BitSet>> {
    private final Context context;

    Graphs(Context context) {
        this.context = context;
    }

    BigInteger value(Value state) {
        List<Value> ends = new ArrayList<>();
        ((Stored) state).forEach(edge -> ends.addAll(((Tuple) edge).list()));
        List<Value> vertices = SetValue.of(ends).list();
        List<BitSet> graph = Stream.generate(BitSet::new).limit(vertices.size()).toList();
        for (int i = 0; i < ends.size(); i++) {
            graph.get(Collections.binarySearch(vertices, ends.get(i), Order::compare))
                    .set(Collections.binarySearch(vertices, ends.get(i ^ 1), Order::compare));
        }
        return components(graph, new BitSet()).stream()
                .map(component -> context.grundy(this, component.state()))
                .reduce(BigInteger.ZERO, BigInteger::xor);
    }

    @Override
    public void options(List<BitSet> graph, Options<List<BitSet>> options) {
        for (int v = 0; v < graph.size(); v++) {
            BitSet taken = (BitSet) graph.get(v).clone();
            taken.set(v);
            options.toSum(components(graph, taken));
        }
    }

    /** The components that are left without some vertices. It adds the others to that set. */
    private List<Component<List<BitSet>>> components(List<BitSet> graph, BitSet gone) {
        List<Component<List<BitSet>>> components = new ArrayList<>();
        for (int seed = gone.nextClearBit(0); seed < graph.size(); seed = gone.nextClearBit(seed)) {
            IntArrayList found = IntArrayList.from(seed);
            gone.set(seed);
            for (int i = 0; i < found.size(); i++) {
                context.budget().tick();
                BitSet neighbours = graph.get(found.get(i));
                for (int w = neighbours.nextSetBit(0); w >= 0; w = neighbours.nextSetBit(w + 1)) {
                    if (!gone.get(w)) {
                        gone.set(w);
                        found.add(w);
                    }
                }
            }
            components.add(new Component<>(this, induced(graph, found.toArray())));
        }
        return components;
    }

    private static List<BitSet> induced(List<BitSet> graph, int[] vertices) {
        Arrays.sort(vertices);
        List<BitSet> induced = new ArrayList<>(vertices.length);
        for (int v : vertices) {
            BitSet neighbours = new BitSet();
            for (int w = graph.get(v).nextSetBit(0); w >= 0; w = graph.get(v).nextSetBit(w + 1)) {
                int place = Arrays.binarySearch(vertices, w);
                if (place >= 0 && w != v) {
                    neighbours.set(place);
                }
            }
            induced.add(neighbours);
        }
        return induced;
    }
}
