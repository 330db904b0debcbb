package dev.grundy.source;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.stream.IntStream;

/** Turns a file's bytes into text, whichever editor saved them. */
final class TextDecoder {
    private static final char WORD_LINE_BREAK = 0x0B;
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private TextDecoder() {}

    static String decode(byte[] bytes, String name) {
        if (startsWith(bytes, '%', 'P', 'D', 'F')) {
            throw notText(name, "a PDF document");
        }
        if (startsWith(bytes, 'P', 'K', 3, 4) || startsWith(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
            throw notText(name, "a Word document, a spreadsheet or an archive");
        }
        if (startsWith(bytes, '{', '\\', 'r', 't', 'f')) {
            throw notText(name, "a rich text document");
        }
        String text = characters(bytes);
        if (text.indexOf('\0') >= 0) {
            throw notText(name, "a binary file");
        }
        return text;
    }

    /** One spelling for line ends and for accents, and no invisible spaces. */
    static String tidy(String text) {
        return tidy(text, /* keepsJoiners= */ false);
    }

    static String tidy(String text, boolean keepsJoiners) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n').replace(WORD_LINE_BREAK, '\n');
        if (lines.chars().allMatch(c -> c < 0x80)) {
            return lines;
        }
        StringBuilder visible = new StringBuilder(lines.length());
        for (int i = 0; i < lines.length(); i++) {
            char c = lines.charAt(i);
            if (!isInvisible(c) || (keepsJoiners && joins(lines, i))) {
                visible.append(isLineEnd(c) ? '\n' : c);
            }
        }
        return withOneSpellingOfAccents(visible);
    }

    static String withOneSpellingOfAccents(CharSequence text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Persian, the scripts of India and emoji are spelled with joiners. After ASCII or a gap, one is a stray. */
    private static boolean joins(String text, int at) {
        char c = text.charAt(at);
        char before = at == 0 ? ' ' : text.charAt(at - 1);
        return (c == 0x200C || c == 0x200D) && before >= 0x80 && !Character.isSpaceChar(before) && !isInvisible(before);
    }

    static boolean isInvisible(int c) {
        return c == 0xFEFF || (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xAD;
    }

    private static boolean isLineEnd(int c) {
        return c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static String characters(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        if (bytes.length >= 2 && bytes.length % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new String(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        String whole = new String(bytes, StandardCharsets.UTF_8);
        if (whole.indexOf('\uFFFD') < 0) {
            return whole;
        }
        // Each line and comment on its own: an old editor may have added a comment to a file in UTF-8.
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.length);
        int start = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        for (int end = start + 1; end <= bytes.length; end++) {
            if (end == bytes.length || bytes[end] == '\n' || bytes[end] == '\r' || bytes[end] == '#') {
                int before = text.position();
                if (utf8.reset()
                        .decode(ByteBuffer.wrap(bytes, start, end - start), text, true)
                        .isError()) {
                    text.position(before).put(new String(bytes, start, end - start, WINDOWS));
                }
                start = end;
            }
        }
        return text.flip().toString();
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> (bytes[i] & 0xFF) == prefix[i]);
    }

    private static Problem notText(String name, String what) {
        return Problem.error("`" + name + "` is " + what + ", not plain text");
    }
}
