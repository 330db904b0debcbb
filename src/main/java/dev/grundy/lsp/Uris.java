package dev.grundy.lsp;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Converts between {@code file:} URIs and paths, those of Windows too. */
final class Uris {
    private static final String SCHEME = "file:";
    private static final String DIGITS = "0123456789ABCDEF";

    private Uris() {}

    /** Null for a text that is in no file, such as {@code untitled:Untitled-1}. */
    static @Nullable String pathOf(String uri) {
        if (!uri.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return null;
        }
        String path = decoded(uri.substring(SCHEME.length()));
        if (path.startsWith("///")) {
            path = path.substring("//".length());
        } else if (path.startsWith("//localhost/")) {
            path = path.substring("//localhost".length());
        }
        return path.startsWith("/") && hasDrive(path.substring(1)) ? path.substring(1) : path;
    }

    /** The path must be absolute. */
    static String of(String path) {
        if (hasDrive(path)) {
            return "file:///" + path.substring(0, 2) + encoded(path.substring(2).replace('\\', '/'));
        }
        return path.startsWith("\\\\") ? SCHEME + encoded(path.replace('\\', '/')) : "file://" + encoded(path);
    }

    private static boolean hasDrive(String path) {
        return (path.startsWith(":/", 1) || path.startsWith(":\\", 1)) && isLetter(path.charAt(0));
    }

    private static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** A percent sign that starts no escape stands for itself. */
    private static String decoded(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        int i = 0;
        while (i < bytes.length) {
            if (bytes[i] == '%' && i + 2 < bytes.length && digit(bytes[i + 1]) >= 0 && digit(bytes[i + 2]) >= 0) {
                plain.write(16 * digit(bytes[i + 1]) + digit(bytes[i + 2]));
                i += 3;
            } else {
                plain.write(bytes[i++]);
            }
        }
        return new String(plain.toByteArray(), StandardCharsets.UTF_8);
    }

    private static int digit(byte c) {
        return DIGITS.indexOf(c >= 'a' ? c - 'a' + 'A' : c & 0xFF);
    }

    private static String encoded(String path) {
        StringBuilder text = new StringBuilder();
        for (byte signed : path.getBytes(StandardCharsets.UTF_8)) {
            int c = signed & 0xFF;
            if (isLetter(c) || "0123456789/-._~".indexOf(c) >= 0) {
                text.append((char) c);
            } else {
                text.append('%').append(DIGITS.charAt(c / 16)).append(DIGITS.charAt(c % 16));
            }
        }
        return text.toString();
    }
}
