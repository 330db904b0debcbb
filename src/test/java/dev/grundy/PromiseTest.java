package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The comparison with a release lets through what may change, and nothing else. */
class PromiseTest {
    private static final String JSON = """
            {"kind":"sum","value":1,"parts":[{"value":3,"method":"mex"}]}
            {"kind":"check","verdict":"failed","counterexample":{"path":2}}
            """;
    private static final String TEXT = """
            G at 9
              value: 5
              (by a table)
            proved wins(G at 9) (by induction)
              Base: nothing.
            REFUTED n < 3
              counterexample: n = 3
            """;

    @Test
    void additionsAndOtherReasonsKeepIt() {
        Promise.requireJson(JSON, JSON.replace("\"mex\"", "\"a theorem\",\"new\":0") + "{\"kind\":\"new\"}");
        Promise.requireText(
                TEXT,
                TEXT.replace("(by a table)", "period: 4")
                        .replace("induction", "an automaton")
                        .replace("Base", "States"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ":3|:4",
                ":1|:\"1\"",
                "failed|passed",
                "\"method\"|\"way\"",
                "\"mex\"|[]",
                ":2|:5",
                "}]|},{}]",
                "\"check\"|\"test\""
            })
    void otherJsonBreaksIt(String old, String changed) {
        assertThrows(AssertionError.class, () -> Promise.requireJson(JSON, JSON.replace(old, changed)));
    }

    @ParameterizedTest
    @CsvSource({"value: 5, value: 55", "proved, undecided", "n = 3, n = 4"})
    void otherTextBreaksIt(String old, String changed) {
        assertThrows(AssertionError.class, () -> Promise.requireText(TEXT, TEXT.replace(old, changed)));
    }
}
