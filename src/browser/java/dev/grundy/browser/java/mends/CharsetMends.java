package dev.grundy.browser.java.mends;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** TeaVM knows no code page. */
public final class CharsetMends {
    private CharsetMends() {}

    public static Charset forName(String name) {
        return name.equals("windows-1252") ? new Windows1252() : standard(name);
    }

    private static Charset standard(String name) {
        return Stream.of(StandardCharsets.UTF_8, StandardCharsets.US_ASCII, StandardCharsets.ISO_8859_1)
                .filter(charset -> charset.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow();
    }

    private static final class Windows1252 extends Charset {
        /** Where it differs from Latin-1: the bytes from 0x80. */
        private static final String UPPER = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

        Windows1252() {
            super("windows-1252", new String[0]);
        }

        @Override
        public boolean contains(Charset other) {
            return equals(other);
        }

        @Override
        public CharsetEncoder newEncoder() {
            throw new UnsupportedOperationException();
        }

        @Override
        public CharsetDecoder newDecoder() {
            return new CharsetDecoder(this, 1, 1) {
                @Override
                protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                    while (in.hasRemaining() && out.hasRemaining()) {
                        int code = in.get() & 0xFF;
                        out.put(code >= 0x80 && code < 0xA0 ? UPPER.charAt(code - 0x80) : (char) code);
                    }
                    return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
                }
            };
        }
    }
}
