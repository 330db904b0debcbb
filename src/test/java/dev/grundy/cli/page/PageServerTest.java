package dev.grundy.cli.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import dev.grundy.engine.Budget;
import dev.grundy.source.Problem;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageServerTest {
    @TempDir
    Path outside;

    private Path folder;
    private PageServer server;

    @BeforeEach
    void start() throws IOException {
        folder = Files.createDirectories(outside.resolve("page/engine")).getParent();
        for (String name : new String[] {"index.html", "engine/a b.wasm", "service-worker.js", "../private.txt"}) {
            Files.writeString(folder.resolve(name), "in " + name);
        }
        Files.createSymbolicLink(folder.resolve("link.txt"), outside.resolve("private.txt"));
        server = new PageServer(folder, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** Over a bare socket, since a client would tidy the path. */
    private String request(String line) throws IOException {
        try (Socket socket =
                new Socket(server.address().getAddress(), server.address().getPort())) {
            socket.getOutputStream().write((line + " HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8).toLowerCase(Locale.ROOT);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/?from=course, text/html, index.html",
        "/engine/a%20b.wasm, application/wasm, engine/a b.wasm",
        "/service-worker.js, text/javascript, service-worker.js"
    })
    void aFileComesWithItsType(String path, String type, String name) throws IOException {
        String response = request("GET " + path);
        assertTrue(response.contains("\r\ncontent-type: " + type), response);
        assertTrue(response.endsWith("\r\n\r\nin " + name), response);
        assertTrue(request("HEAD " + path).matches("(?s)http/1.1 200 .*\r\n\r\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/../private.txt", "/%2e%2e/private.txt", "/..%2fprivate.txt", "/link.txt", "/engine", "/%00"})
    void onlyTheFoldersOwnFilesAreServed(String path) throws IOException {
        assertTrue(request("GET " + path).startsWith("http/1.1 404 "));
    }

    @Test
    void anAbsolutePathIsNotFollowedAndNothingIsWritten() throws IOException {
        assertTrue(request("GET /%2f" + outside.resolve("private.txt")).startsWith("http/1.1 404 "));
        assertTrue(request("PUT /index.html").startsWith("http/1.1 405 "));
    }

    @Test
    void aTakenPortIsPassedOver() {
        assertEquals("127.0.0.1", server.address().getAddress().getHostAddress());
        int taken = server.address().getPort();
        StringBuilder out = new StringBuilder();
        StringBuilder err = new StringBuilder();
        Budget budget = new Budget();
        budget.interrupt();
        ServedPage.serve(folder, taken, out::append, err::append, budget);
        assertTrue(out.toString().matches("The playground is at http://127\\.0\\.0\\.1:[0-9]+/\n"), out::toString);
        assertNotEquals("The playground is at http://127.0.0.1:" + taken + "/\n", out.toString());
        assertTrue(err.toString().startsWith("grundy: port " + taken + " is taken"), err::toString);
    }

    @Test
    void aCopyWithoutThePageSaysSo() {
        Problem problem =
                assertThrows(Problem.class, () -> ServedPage.serve(outside, 0, text -> {}, text -> {}, new Budget()));
        assertEquals("this copy of grundy was built without the playground", problem.getMessage());
    }

    @Test
    void theFlagStandsAlone() {
        Run run = Run.of("--playground", "a.game");
        assertEquals(2, run.status());
        assertTrue(run.err().startsWith("error: `a.game` cannot be used with `--playground`"), run.err());
    }
}
