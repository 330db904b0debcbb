package dev.grundy.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.render.json.JsonWriter;
import dev.grundy.session.MemoryFiles;
import dev.grundy.source.FileAccess;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageServerTest {
    private static final String MAIN = "file:///main.game";

    private final MemoryFiles disk = new MemoryFiles();
    private final List<String> sent = new ArrayList<>();
    private LanguageServer server = server();

    private LanguageServer server() {
        return new LanguageServer(new FileAccess(disk, true, InputStream.nullInputStream()), sent::add);
    }

    @BeforeEach
    void initialize() {
        ask("initialize", "{}");
    }

    private List<Json> send(String message) {
        sent.clear();
        server.receive(message);
        return sent.stream().map(Json::parse).toList();
    }

    private List<Json> tell(String method, String parameters) {
        return send("{\"jsonrpc\":\"2.0\",\"method\":\"" + method + "\",\"params\":" + parameters + "}");
    }

    private Json ask(String method, String parameters) {
        List<Json> answers =
                send("{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"" + method + "\",\"params\":" + parameters + "}");
        assertEquals(1, answers.size());
        assertEquals(7, answers.get(0).get("id").integer());
        return answers.get(0);
    }

    private static String named(String uri) {
        return "\"textDocument\":{\"uri\":\"" + uri + "\"}";
    }

    private Json at(String method, int line, int character) {
        return ask(
                        "textDocument/" + method,
                        "{" + named(MAIN) + ",\"position\":{\"line\":" + line + ",\"character\":" + character + "}}")
                .get("result");
    }

    private List<Json> open(String uri, String text) {
        return tell(
                "textDocument/didOpen",
                JsonWriter.object(json -> json.key("textDocument").nested(item -> {
                    item.key("uri").text(uri);
                    item.key("version").number(1);
                    item.key("text").text(text);
                })));
    }

    private static List<Json> diagnostics(List<Json> messages, String uri) {
        return messages.stream()
                .map(message -> message.get("params"))
                .filter(parameters -> parameters.get("uri").text().equals(uri))
                .findFirst()
                .orElseThrow()
                .get("diagnostics")
                .items();
    }

    private static String range(Json holder) {
        return position(holder.get("range").get("start")) + "-"
                + position(holder.get("range").get("end"));
    }

    private static String position(Json position) {
        return position.get("line").integer() + ":" + position.get("character").integer();
    }

    private static String location(Json location) {
        return location.get("uri").text() + " " + range(location);
    }

    private static List<String> labels(Json completions) {
        return completions.get("items").items().stream()
                .map(item -> item.get("label").text())
                .toList();
    }

    private static long code(Json answer) {
        return answer.get("error").get("code").integer();
    }

    @Test
    void aMistakeHasItsPlaceInUtf16AndItsHelp() {
        Json mistake = diagnostics(open(MAIN, "\uFEFFlet a = 1\r\n\rprint \"😀\", Kayels"), MAIN)
                .get(0);
        assertEquals("2:12-2:18", range(mistake));
        String message = mistake.get("message").text();
        assertTrue(message.startsWith("`Kayels` is not declared\n"), message);
        assertTrue(message.contains("\nhelp: did you mean `Kayles`?"), message);
    }

    @Test
    void aChangeIsOfTheWholeTextOrOfARange() {
        open(MAIN, "x");
        String range = "{\"start\":{\"line\":1,\"character\":0},\"end\":{\"line\":1,\"character\":99}}";
        List<Json> answers = tell(
                "textDocument/didChange",
                "{\"textDocument\":{\"uri\":\"" + MAIN + "\",\"version\":5},\"contentChanges\":["
                        + "{\"text\":\"let a = 1\\r\\nb\\r\\nc\"},{\"range\":" + range + ",\"text\":\"a\"}]}");
        assertEquals(5, answers.get(0).get("params").get("version").integer());
        assertEquals(
                List.of("2:0-2:1"),
                diagnostics(answers, MAIN).stream()
                        .map(LanguageServerTest::range)
                        .toList());
    }

    @Test
    void aMistakeInAnotherFileIsShownAtTheNameThatLeadsThere() {
        disk.put("/lib/a.game", "use \"../my b.game\"").put("/my b.game", "\uFEFFlet b = nope");
        Json mistake = diagnostics(open(MAIN, "1\nuse \"lib/a.game\""), MAIN).get(0);
        assertEquals("1:4-1:16", range(mistake));
        assertTrue(mistake.get("message").text().startsWith("my b.game:1: `nope` is not declared"));
        assertEquals(
                "file:///my%20b.game 0:8-0:12",
                location(mistake.get("relatedInformation").items().get(0).get("location")));
    }

    @Test
    void filesThatUseEachOtherAreOneMistake() {
        disk.put("/a.game", "use \"main.game\"");
        List<Json> mistakes = diagnostics(open(MAIN, "use \"a.game\""), MAIN);
        assertEquals(
                List.of("0:4-0:12"),
                mistakes.stream().map(LanguageServerTest::range).toList());
    }

    @Test
    void anOpenTextHidesItsFileUntilItIsClosed() {
        String other = "file:///%C3%A9t%c3%a9.game";
        disk.put("/été.game", "let old = 1");
        assertEquals(1, diagnostics(open(MAIN, "use \"été.game\"\nfresh"), MAIN).size());
        assertEquals(List.of(), diagnostics(open(other, "\nlet fresh = 2"), MAIN));
        assertEquals(other + " 1:4-1:9", location(at("definition", 1, 2)));
        List<Json> afterClosing = tell("textDocument/didClose", "{" + named(other) + "}");
        assertEquals(List.of(), diagnostics(afterClosing, other));
        assertEquals(1, diagnostics(afterClosing, MAIN).size());
    }

    @Test
    void aFileThatAppearsEndsItsMistake() {
        assertEquals(1, diagnostics(open(MAIN, "digraph \"g.txt\""), MAIN).size());
        disk.put("/g.txt", "a -> b\n");
        assertEquals(List.of(), diagnostics(tell("workspace/didChangeWatchedFiles", "{\"changes\":[]}"), MAIN));
    }

    @Test
    void aTextInNoFileHasDefinitions() {
        open("untitled:Untitled-1", "let f(n) = n\nf(2)");
        Json answer = ask(
                "textDocument/definition",
                "{" + named("untitled:Untitled-1") + ",\"position\":{\"line\":1,\"character\":0}}");
        assertEquals("untitled:Untitled-1 0:4-0:5", location(answer.get("result")));
    }

    @Test
    void aBuiltInHasHelpButNoPlace() {
        open(MAIN, "mex({0})  ");
        assertTrue(at("hover", 0, 1).get("contents").get("value").text().startsWith("```grundy\nmex("));
        assertTrue(at("definition", 0, 1).isNull());
        assertTrue(at("hover", 0, 10).isNull());
    }

    @Test
    void theUsersTextIsNeverMarkup() {
        open(MAIN, "let a = [ # <b>\n\"```\", \"![x](y)\"]\na");
        String markdown = at("hover", 2, 0).get("contents").get("value").text();
        assertEquals(
                """
                <pre><code class="language-grundy">let a = [ # &lt;b&gt;
                &quot;```&quot;, &quot;![x](y)&quot;]
                </code></pre>
                """,
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)));
    }

    @Test
    void completionReplacesTheWordOrTheFileName() {
        disk.put("/data/edges.csv", "");
        open(MAIN, "let height = 1\r\n2 + heig\r\nuse \"data/e");
        Json words = at("completion", 1, 8);
        assertEquals(List.of("height"), labels(words));
        assertEquals("1:4-1:8", range(words.get("items").items().get(0).get("textEdit")));
        assertEquals(List.of("edges.csv"), labels(at("completion", 2, 11)));
    }

    @Test
    void aDivisionOffersNothingUnasked() {
        open(MAIN, "6 /");
        String place = named(MAIN) + ",\"position\":{\"line\":0,\"character\":3}";
        assertEquals(
                List.of(),
                labels(ask("textDocument/completion", "{" + place + ",\"context\":{\"triggerKind\":2}}")
                        .get("result")));
        assertTrue(labels(at("completion", 0, 3)).contains("mex"));
    }

    @Test
    void eachTokenIsPlacedAfterTheOneBefore() {
        open(MAIN, "let a = 12 # 😀\r\n\r\n  \"b");
        assertEquals(
                List.of(
                        0L, 0L, 3L, 0L, 0L, 0L, 4L, 1L, 1L, 0L, 0L, 2L, 1L, 5L, 0L, 0L, 2L, 2L, 2L, 0L, 0L, 3L, 4L, 4L,
                        0L, 2L, 2L, 2L, 3L, 0L),
                ask("textDocument/semanticTokens/full", "{" + named(MAIN) + "}")
                        .get("result")
                        .get("data")
                        .items()
                        .stream()
                        .map(Json::integer)
                        .toList());
    }

    @Test
    void theOutlineHasEachDeclaration() {
        open(MAIN, "game G = Nim\nlet f(n) = n\nlet x = (");
        assertEquals(
                List.of("G 5", "f 12", "x 13"),
                ask("textDocument/documentSymbol", "{" + named(MAIN) + "}").get("result").items().stream()
                        .map(symbol -> symbol.get("name").text() + " "
                                + symbol.get("kind").integer())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | -32700
            {"id": | -32700
            {} {} | -32700
            [] | -32600
            {"id":1} | -32600
            {"id":[],"method":"shutdown"} | -32600
            {"id":1,"method":"initialize"} | -32600
            {"id":"a","method":"dance"} | -32601
            {"id":1,"method":"textDocument/hover"} | -32602
            {"id":1,"method":"textDocument/hover","params":{"textDocument":{"uri":"file:///shut.game"}}} | -32602
            {"id":1,"method":"textDocument/hover","params":{"textDocument":{"uri":"file:///main.game"}}} | -32602
            """)
    void aBadMessageIsRefusedAndTheNextIsAnswered(String message, int code) {
        open(MAIN, "mex");
        assertEquals(code, code(send(message).get(0)));
        assertFalse(at("hover", 0, 0).isNull());
    }

    @Test
    void aNotificationOrAResponseIsNeverAnswered() {
        assertEquals(List.of(), tell("$/cancelRequest", "{\"id\":3}"));
        assertEquals(List.of(), send("{\"id\":3,\"result\":null}"));
        assertEquals(
                "window/logMessage",
                tell("textDocument/didOpen", "{}").get(0).get("method").text());
    }

    @Test
    void deepNestingDoesNotEndTheServer() {
        assertEquals(-32700, code(send("[".repeat(100_000)).get(0)));
        assertEquals(
                1,
                diagnostics(open(MAIN, "-".repeat(200_000) + "(".repeat(900)), MAIN)
                        .size());
        assertEquals(List.of(), diagnostics(open(MAIN, "1"), MAIN));
    }

    @Test
    void requestsBelongBetweenInitializeAndShutdown() {
        assertTrue(ask("shutdown", "null").get("result").isPresent());
        assertEquals(-32600, code(ask("textDocument/hover", "{}")));
        server = server();
        assertEquals(-32002, code(ask("shutdown", "null")));
        assertEquals(List.of(), open(MAIN, "x"));
    }

    @ParameterizedTest
    @CsvSource({
        "file:///c%3A/My%20Games/a.game, c:/My Games/a.game",
        "file:///C:/a.game, C:/a.game",
        "file://server/share/a.game, //server/share/a.game",
        "file://localhost/a.game, /a.game",
        "file:/a+b/100%.game, /a+b/100%.game",
        "FILE:///é%23.game, /é#.game",
        "untitled:Untitled-1,"
    })
    void aUriNamesAPath(String uri, String path) {
        assertEquals(path, Uris.pathOf(uri));
    }

    @ParameterizedTest
    @CsvSource({
        "C:\\My Games\\a.game, file:///C:/My%20Games/a.game",
        "\\\\server\\share\\a.game, file://server/share/a.game",
        "/é#\\.game, file:///%C3%A9%23%5C.game"
    })
    void aPathHasAUri(String path, String uri) {
        assertEquals(uri, Uris.of(path));
    }
}
