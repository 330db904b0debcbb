package dev.grundy.jvm.threads;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** What {@code ulimit -v} leaves to this process. Only Linux tells. */
final class AddressSpace {
    private AddressSpace() {}

    static long bytesLeft() {
        try {
            String limit = wordAfter("Max address space", "/proc/self/limits");
            return limit.equals("unlimited")
                    ? Long.MAX_VALUE
                    : Long.parseLong(limit) - 1024 * Long.parseLong(wordAfter("VmSize:", "/proc/self/status"));
        } catch (IOException | NumberFormatException untold) {
            return Long.MAX_VALUE;
        }
    }

    private static String wordAfter(String label, String file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            int at = text.indexOf(label);
            return at < 0 ? "" : new StringTokenizer(text.substring(at + label.length())).nextToken();
        }
    }
}
