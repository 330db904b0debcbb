package dev.grundy.method.classic;

import com.carrotsearch.hppc.IntArrayList;
import dev.grundy.engine.Component;
import dev.grundy.engine.Game;
import dev.grundy.engine.Options;
import dev.grundy.method.Context;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Limits;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Cram on connected pieces, each of which stands for all its translations, rotations and reflections. */
final class Polyominoes implements Game<Polyominoes.Piece> {
    /** Bit {@code row * width + column} is a free cell. The last column is always empty, so rows never touch. */
    record Piece(int width, BitSet cells) {}

    private final Context context;

    Polyominoes(Context context) {
        this.context = context;
    }

    BigInteger value(Value state) {
        Set<Value> left = new LinkedHashSet<>(((Stored) state).list());
        BigInteger value = BigInteger.ZERO;
        while (!left.isEmpty()) {
            value = value.xor(context.grundy(this, takePiece(left)));
        }
        return value;
    }

    /** Removes one connected piece from a set of cells, whose coordinates may be of any size. */
    private static Piece takePiece(Set<Value> left) {
        Tuple origin = (Tuple) left.iterator().next();
        left.remove(origin);
        IntArrayList rows = IntArrayList.from(0);
        IntArrayList columns = IntArrayList.from(0);
        for (int i = 0; i < rows.size(); i++) {
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int row = rows.get(i) + step[0];
                int column = columns.get(i) + step[1];
                if (left.remove(Tuple.of(
                        Arithmetic.add((Whole) origin.get(0), Int.of(row)),
                        Arithmetic.add((Whole) origin.get(1), Int.of(column))))) {
                    rows.add(row);
                    columns.add(column);
                }
            }
        }
        return canonical(rows.buffer, columns.buffer, rows.size());
    }

    @Override
    public void options(Piece piece, Options<Piece> options) {
        BitSet cells = piece.cells;
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int other : new int[] {cell + 1, cell + piece.width}) {
                if (cells.get(other)) {
                    BitSet rest = (BitSet) cells.clone();
                    rest.clear(cell);
                    rest.clear(other);
                    options.toSum(pieces(rest, piece.width));
                }
            }
        }
    }

    /** The connected pieces that have room for a domino. It empties the set. */
    private List<Component<Piece>> pieces(BitSet cells, int width) {
        List<Component<Piece>> pieces = new ArrayList<>(2);
        int[] found = new int[cells.cardinality()];
        int[] rows = new int[found.length];
        int[] columns = new int[found.length];
        int[] steps = {1, -1, width, -width};
        for (int seed = cells.nextSetBit(0); seed >= 0; seed = cells.nextSetBit(seed)) {
            int size = 0;
            found[size++] = seed;
            cells.clear(seed);
            for (int i = 0; i < size; i++) {
                rows[i] = found[i] / width;
                columns[i] = found[i] - rows[i] * width;
                for (int step : steps) {
                    if (found[i] + step >= 0 && cells.get(found[i] + step)) {
                        cells.clear(found[i] + step);
                        found[size++] = found[i] + step;
                    }
                }
            }
            if (size > 1) {
                pieces.add(new Component<>(this, canonical(rows, columns, size)));
            }
        }
        return pieces;
    }

    /** The least of the piece's symmetrical images that are no wider than they are high. */
    private static Piece canonical(int[] rows, int[] columns, int size) {
        int height = normalise(rows, size);
        int breadth = normalise(columns, size);
        int width = Math.min(height, breadth) + 1;
        Limits.requireItems((long) width * Math.max(height, breadth));
        long[] least = null;
        for (int image = height >= breadth ? 0 : 4; image < (height <= breadth ? 8 : 4); image++) {
            long[] bits = new long[width * Math.max(height, breadth) / Long.SIZE + 1];
            for (int i = 0; i < size; i++) {
                int row = (image & 1) == 0 ? rows[i] : height - 1 - rows[i];
                int column = (image & 2) == 0 ? columns[i] : breadth - 1 - columns[i];
                int bit = image < 4 ? row * width + column : column * width + row;
                bits[bit >> 6] |= 1L << bit;
            }
            least = least == null || Arrays.compare(bits, least) < 0 ? bits : least;
        }
        return new Piece(width, BitSet.valueOf(least));
    }

    /** Shifts coordinates to start at 0, and gives their extent. */
    private static int normalise(int[] coordinates, int size) {
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            least = Math.min(least, coordinates[i]);
            greatest = Math.max(greatest, coordinates[i]);
        }
        for (int i = 0; i < size; i++) {
            coordinates[i] -= least;
        }
        return greatest - least + 1;
    }
}
