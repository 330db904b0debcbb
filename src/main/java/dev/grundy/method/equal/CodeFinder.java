package dev.grundy.method.equal;

import dev.grundy.engine.Component;
import dev.grundy.engine.Options;
import dev.grundy.model.game.Digit;
import dev.grundy.model.game.OctalCode;
import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Value;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the finite octal code, or subtraction game, that a game of one heap is equal to. */
final class CodeFinder {
    private CodeFinder() {}

    /** The code that has the same options for every heap, leaving aside heaps of 0; null if none is found. */
    static @Nullable OctalCode find(Ruleset game, IntegerRules rules) {
        OptionalInt constant = Uniformity.constant(rules);
        if (constant.isEmpty()) {
            return null;
        }
        int mostTaken = 2 * constant.getAsInt() + 2;
        int uniform = 16 * (constant.getAsInt() + 2);
        try {
            int[] bits = new int[mostTaken + 1];
            for (List<Integer> heaps : options(game, uniform)) {
                int taken = uniform - heaps.stream().mapToInt(Integer::intValue).sum();
                if (taken < 0 || taken > mostTaken || heaps.size() > 2) {
                    return null;
                }
                bits[taken] |= 1 << heaps.size();
            }
            for (int heap = 1; heap <= mostTaken; heap++) {
                bits[heap] |= options(game, heap).contains(List.of()) ? 1 : 0;
            }
            return (bits[0] & 2) != 0
                    ? null
                    : Stream.of(Digit.Sizes.ANY, Digit.Sizes.ALL_UNEQUAL)
                            .map(sizes -> new OctalCode(
                                    Arrays.stream(bits)
                                            .mapToObj(digit -> Digit.of(digit, sizes))
                                            .toList(),
                                    List.of()))
                            .filter(code -> IntStream.rangeClosed(0, uniform + 2)
                                    .allMatch(heap -> options(game, heap).equals(options(code, heap))))
                            .findFirst()
                            .orElse(null);
        } catch (Problem ruleFails) {
            return null;
        }
    }

    private static Set<List<Integer>> options(Ruleset game, int heap) {
        Set<List<Integer>> options = new HashSet<>();
        game.options(Int.of(heap), new Options<>() {
            @Override
            public void to(Value state) {
                toSum(List.of(new Component<>(game, state)));
            }

            @Override
            public void toSum(List<? extends Component<?>> sum) {
                List<Integer> heaps = new ArrayList<>(2);
                sum.forEach(part -> heaps.add((int) ((Int) part.state()).value()));
                heaps.removeIf(size -> size == 0);
                Collections.sort(heaps);
                options.add(heaps);
            }
        });
        return options;
    }

    private static Set<List<Integer>> options(OctalCode code, int heap) {
        Set<List<Integer>> options = new HashSet<>();
        code.forEachOption(
                heap, heaps -> options.add(Arrays.stream(heaps).boxed().toList()));
        return options;
    }
}
