package dev.grundy.method.board;

import dev.grundy.engine.Budget;
import dev.grundy.model.board.Board;
import java.util.Arrays;
import java.util.List;

/** The maps of a board's bits that are known to keep values. */
final class Symmetries {
    private static final int LARGEST_GROUP = 48;

    /** The most words that the images of all bits may take. */
    private static final int MOST_WORDS = 1 << 20;

    private final int words;
    private final Shift[] shifts;

    /** How many automorphisms there are, with the identity. */
    final int count;

    /** For each bit, its image under each automorphism, one after another. */
    private final long[][] imagesOfBit;

    Symmetries(Board board, BitLayout layout, List<BitMove> moves, boolean hasPieces, Budget budget) {
        boolean isOnBits = moves.stream().allMatch(move -> move.others().isEmpty());
        words = layout.words;
        shifts = (isOnBits && hasPieces ? Shift.of(board, layout, moves, budget) : List.<Shift>of())
                .toArray(new Shift[0]);
        int most = Math.min(LARGEST_GROUP, MOST_WORDS / (Long.SIZE * words * words));
        List<int[]> group = isOnBits && most > 1 ? Automorphisms.of(moves, layout.bits, most, budget) : List.of();
        count = group.size() + 1;
        imagesOfBit = new long[layout.bits][group.size() * words];
        for (int i = 0; i < group.size(); i++) {
            int[] image = group.get(i);
            for (int bit = 0; bit < image.length; bit++) {
                imagesOfBit[bit][i * words + (image[bit] >> 6)] = 1L << image[bit];
            }
        }
    }

    /** Gives pieces their keys, for one thread. A piece is mostly much like the last, so it mends that one's images. */
    final class Keys {
        private final long[] last = new long[words];
        private final long[] images = new long[(count - 1) * words];
        private final long[] image = new long[words];

        /** Fills {@code key} with the least image of a piece. */
        void find(long[] piece, long[] key) {
            Words.copy(piece, 0, key);
            slide(key);
            if (count == 1) {
                return;
            }
            follow(piece);
            if (words == 1 && shifts.length == 0) {
                long least = key[0];
                for (long each : images) {
                    least = Math.min(least, each);
                }
                key[0] = least;
                return;
            }
            for (int at = 0; at < images.length; at += words) {
                Words.copy(images, at, image);
                slide(image);
                if (Words.isLess(image, key)) {
                    Words.copy(image, 0, key);
                }
            }
        }

        private void follow(long[] piece) {
            int saved = 0;
            for (int word = 0; word < words; word++) {
                saved += Long.bitCount(piece[word]) - Long.bitCount(piece[word] ^ last[word]);
            }
            if (saved < 0) {
                Arrays.fill(last, 0);
                Arrays.fill(images, 0);
            }
            for (int word = 0; word < words; word++) {
                for (long changed = piece[word] ^ last[word]; changed != 0; changed &= changed - 1) {
                    flip(imagesOfBit[word << 6 | Long.numberOfTrailingZeros(changed)]);
                }
                last[word] = piece[word];
            }
        }

        private void flip(long[] bits) {
            for (int i = 0; i < images.length; i++) {
                images[i] ^= bits[i];
            }
        }

        private void slide(long[] state) {
            for (Shift shift : shifts) {
                shift.slide(state);
            }
        }
    }
}
