package dev.grundy.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short seeded pass over the fuzzer's targets: good texts, with pieces put in and cut out. */
class ReadersTest {
    private static final int ROUNDS = 1000;
    private static final String[] PIECES =
            ("( ) [ ] { } < > ⟨ ⟩ \" “ ' \\ # // \n \r \t ; , : . .. ... -> - -- + * ^ = "
                            + "! ? 0 9 1e 0b é 𝔾 \uFEFF if then else for in let game take move octal digraph at mod")
                    .split(" ", -1);

    @ParameterizedTest
    @EnumSource(Target.class)
    void damagedTextGivesAResultOrADiagnostic(Target target) {
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < ROUNDS; round++) {
            String text = damage(goodText(target, random), random);
            accepted += assertDoesNotThrow(() -> target.accepts(text.getBytes(UTF_8)), text) ? 1 : 0;
        }
        assertTrue(accepted > 0 && accepted < ROUNDS, "both good and bad texts are tried");
    }

    private static String goodText(Target target, Random random) {
        return switch (target) {
            case TOKENS, PARSER -> new RandomScript(random).script();
            case OCTAL -> "4!.3F{2,4+}=[37?]";
            case EDGES -> "# moves\na -> b\n\"c d\",1\n2;3\ne\n";
            case CSV -> "# moves\na,F#\n\"c, d\",1 # note\nRoom #2,3\nNew York,\n1 a\n";
            case DOT -> "digraph g { edge [dir=forward]; \"a b\":n -> { c; subgraph s { 1 } } [label=<x>]; d, e -> c }";
            case GRAPH6 -> ">>graph6<<IheA@GUAo\n";
        };
    }

    private static String damage(String good, Random random) {
        StringBuilder text = new StringBuilder(good);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(4), PIECES[random.nextInt(PIECES.length)]);
        }
        return text.toString();
    }
}
