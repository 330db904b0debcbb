package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** TeaVM reads an overlong form as a character, though it shows that a file is in another encoding. */
public final class UTF8CharsetMends {
    private UTF8CharsetMends() {}

    @Instance
    public static CharsetDecoder newDecoder(Charset utf8) {
        return new CharsetDecoder(utf8, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                return decodeStrictly(in, out);
            }
        };
    }

    private static CoderResult decodeStrictly(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int lead = in.get(in.position()) & 0xFF;
            int ones = Integer.numberOfLeadingZeros(~lead << 24);
            int length = Math.max(1, ones);
            int code = lead & (0x7F >> ones);
            for (int i = 1; i < Math.min(length, in.remaining()); i++) {
                int next = in.get(in.position() + i);
                code = (next & 0xC0) == 0x80 && code >= 0 ? code << 6 | (next & 0x3F) : -1;
            }
            if (ones == 1 || ones > 4 || code < 0) {
                return CoderResult.malformedForLength(1);
            } else if (length > in.remaining()) {
                return CoderResult.UNDERFLOW;
            } else if (length != shortestLength(code)) {
                return CoderResult.malformedForLength(1);
            } else if (out.remaining() < Character.charCount(code)) {
                return CoderResult.OVERFLOW;
            }
            out.put(Character.toChars(code));
            in.position(in.position() + length);
        }
        return CoderResult.UNDERFLOW;
    }

    /** It is 0 for a number that is no character. */
    private static int shortestLength(int code) {
        if (code > Character.MAX_CODE_POINT || (code >= 0xD800 && code < 0xE000)) {
            return 0;
        }
        return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    }
}
