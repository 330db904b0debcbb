package dev.grundy.cli;

import dev.grundy.lsp.LanguageServer;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries the language server's messages on the standard streams, each after a header that gives its length. */
final class LspStreams {
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length:\\s*([0-9]{1,9})\\s*");
    private static final int LONGEST_HEADER = 1000;

    private LspStreams() {}

    /** Serves until the editor leaves, and gives whether it said {@code shutdown} first. */
    static boolean serve(Streams streams, FileAccess files) {
        // The server writes only ASCII, so its characters are its bytes.
        LanguageServer server = new LanguageServer(
                files, message -> streams.out().write("Content-Length: " + message.length() + "\r\n\r\n" + message));
        InputStream in = new BufferedInputStream(streams.in());
        try {
            for (String message; !server.hasExited() && (message = next(in)) != null; ) {
                server.receive(message);
            }
        } catch (IOException e) {
            throw Problem.error("standard input cannot be read");
        }
        return server.isShutDown();
    }

    /** Null at the end of the input. */
    private static @Nullable String next(InputStream in) throws IOException {
        int length = -1;
        for (String header; (header = line(in)) != null; ) {
            Matcher given = LENGTH.matcher(header);
            if (given.matches()) {
                length = Integer.parseInt(given.group(1));
            } else if (header.isEmpty() && length >= 0) {
                byte[] body = in.readNBytes(length);
                return body.length < length ? null : new String(body, StandardCharsets.UTF_8);
            } else if (!header.isEmpty() && !header.matches("(?i)(?!content-length)[a-z-]+:.*")) {
                throw unframed();
            }
        }
        return null;
    }

    private static @Nullable String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                return null;
            }
            if (line.append((char) c).length() > LONGEST_HEADER) {
                throw unframed();
            }
        }
        return line.toString().strip();
    }

    /** Without a length, nothing tells where the next message starts. */
    private static Problem unframed() {
        return Problem.error("a message to the language server must start with its `Content-Length`")
                .help("`--lsp` is for an editor to call; to run a script, leave it out");
    }
}
