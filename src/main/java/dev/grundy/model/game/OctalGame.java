package dev.grundy.model.game;

import dev.grundy.model.rules.IntegerRules;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A take-and-break game: {@code octal CODE}. */
public final class OctalGame extends HeapGame {
    private final String text;
    private final OctalCode code;

    public OctalGame(Value written) {
        if (!(written instanceof Str string)) {
            throw Expect.wrong(written, "a code in parentheses", "a string")
                    .help("write `octal 0.77`, or `octal \"0.77\"`");
        }
        text = string.text();
        code = OctalCode.parse(text);
    }

    public OctalCode code() {
        return code;
    }

    @Override
    public @Nullable TakeSet takeSet() {
        return code.asTakeSet();
    }

    /** The other codes have a periodicity theorem, which needs no rules, or else splits that no prover can follow. */
    @Override
    public @Nullable IntegerRules statedRules() {
        return code.isFinite() || code.takesAllButSome() || code.mostHeaps() > 2 ? null : OctalRules.of(code);
    }

    @Override
    public Move taking(Whole amount, Whole heap) {
        return leaving(List.of(Arithmetic.subtract(heap, amount)));
    }

    @Override
    protected String form() {
        return "octal " + (text.matches("[0-7]?\\.[0-7]*") ? text : Spelling.brief(new Str(text)));
    }

    @Override
    public void moves(Value state, Consumer<Move> sink) {
        Whole heap = (Whole) state;
        if ((code.mostHeaps() > 1 || !code.isFinite()) && heap.big().bitLength() >= Integer.SIZE) {
            throw new TooManyMoves();
        }
        long most = ((Int) Arithmetic.min(heap, Int.of(code.mostTaken()))).value();
        for (int taken = 0; taken <= most; taken++) {
            Digit digit = code.digit(taken);
            Whole rest = Arithmetic.subtract(heap, Int.of(taken));
            if (digit.allows(rest.signum())) {
                sink.accept(leaving(List.of(rest)));
            }
            if (digit.mostHeaps() > 1) {
                digit.forEachSplit(
                        rest.big().intValueExact(),
                        sizes -> sink.accept(leaving(
                                Arrays.stream(sizes).<Whole>mapToObj(Int::of).toList())));
            }
        }
    }

    /** The move that leaves these heaps, which are ascending. */
    public Move leaving(List<Whole> heaps) {
        List<Entry> parts = new ArrayList<>(heaps.size());
        heaps.forEach(heap -> parts.add(new Part(this, heap)));
        return heaps.size() == 1
                ? new Move(parts.get(0), heaps.get(0), Move.Style.HEAPS)
                : new Move(new Entry.Group(parts), Tuple.of(heaps), Move.Style.HEAPS);
    }
}
