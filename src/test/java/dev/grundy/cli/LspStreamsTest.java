package dev.grundy.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class LspStreamsTest {
    private static final String INITIALIZE = framed("{\"id\":\"é😀\",\"method\":\"initialize\"}");
    private static final String SHUTDOWN = framed("{\"id\":2,\"method\":\"shutdown\"}");
    private static final String EXIT = framed("{\"method\":\"exit\"}");

    private static String framed(String message) {
        return "content-length: " + message.getBytes(StandardCharsets.UTF_8).length
                + "\r\nContent-Type: application/vscode-jsonrpc; charset=utf-8\r\n\r\n" + message;
    }

    @Test
    void eachAnswerFollowsItsLength() {
        String out = Run.withInput(INITIALIZE + SHUTDOWN + EXIT + SHUTDOWN, "--lsp", "--stdio")
                .ok();
        assertTrue(out.contains("\"id\":\"\\u00E9\\uD83D\\uDE00\""), out);
        assertTrue(out.endsWith("}Content-Length: 38\r\n\r\n{\"jsonrpc\":\"2.0\",\"id\":2,\"result\":null}"), out);
    }

    @Test
    void leavingWithoutShutdownIsStatusOne() {
        assertEquals(1, Run.withInput(INITIALIZE + EXIT, "--lsp").status());
        assertEquals(
                1,
                Run.withInput(INITIALIZE + "Content-Length: 9\r\n\r\n{", "--lsp")
                        .status());
    }

    @Test
    void aScriptIsNoMessage() {
        Run run = Run.withInput("sum Nim at (1, 2)\n", "--lsp");
        assertEquals(new Run(2, "", run.err()), run);
        assertTrue(run.err().contains("`Content-Length`"), run.err());
        assertTrue(Run.of("--lsp", "a.game").err().startsWith("error: `a.game` cannot be used with `--lsp`"));
        assertTrue(Run.of("--stdio").err().startsWith("error: there is no option `--stdio`"));
    }
}
