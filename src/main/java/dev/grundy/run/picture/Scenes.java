package dev.grundy.run.picture;

import dev.grundy.method.Derivation;
import dev.grundy.model.game.BoardCell;
import dev.grundy.model.game.CoinsGame;
import dev.grundy.model.game.CompoundGame;
import dev.grundy.model.game.Squares;
import dev.grundy.model.game.TartanGame;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.ListValue;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.Questions;
import dev.grundy.report.Picture.Panel;
import dev.grundy.report.Scene;
import dev.grundy.report.Scene.Piece;
import dev.grundy.report.Scene.Square;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the panels of a picture. A position in play keeps the motif and the frame of the one that play began from. */
public final class Scenes {
    public static final int MOST_PANELS = 40;

    private static final int MOST_EDGES = 300;
    private static final int LONGEST_WORDS = 200;

    private final Questions questions;

    public Scenes(Questions questions) {
        this.questions = questions;
    }

    /** A scene for each part of a legal position, or for each heap or coordinate of a part. */
    public Listing<Panel> of(Position position, Position start) {
        List<List<Panel>> shown = byPart(position, start);
        List<Panel> panels = shown.stream().flatMap(List::stream).toList();
        return new Listing<>(
                Listing.of(panels, MOST_PANELS).shown(),
                BigInteger.valueOf((long) panels.size() + position.parts().size() - shown.size()));
    }

    /** The panels of each of the first few parts. */
    public List<List<Panel>> byPart(Position position, Position start) {
        List<Part> parts = position.parts();
        List<List<Panel>> panels = new ArrayList<>();
        boolean isOneGame = parts.stream().map(Part::game).distinct().count() == 1;
        for (int i = 0; i < Math.min(parts.size(), MOST_PANELS); i++) {
            Part part = parts.get(i);
            List<Panel> own = of(part, origin(position, i, start));
            if (!(position.entry() instanceof Part)) {
                String heading =
                        "part " + (i + 1) + (isOneGame ? "" : ": " + part.game().name());
                own = own.stream()
                        .map(panel -> new Panel(
                                heading + (panel.label().isEmpty() ? "" : ", " + panel.label()), panel.scene()))
                        .toList();
            }
            panels.add(own);
        }
        return panels;
    }

    /** What a part was at the start; the part itself once a split has made that unclear. */
    public static Part origin(Position position, int index, Position start) {
        List<Part> parts = position.parts();
        List<Part> origins = start.parts();
        Part part = parts.get(index);
        return parts.size() == origins.size() && origins.get(index).game().equals(part.game())
                ? origins.get(index)
                : part;
    }

    private List<Panel> of(Part part, Part origin) {
        if (part.game() instanceof CompoundGame compound) {
            List<Entry> components = compound.components(part.state());
            boolean areHeaps = components.stream()
                    .allMatch(each -> each instanceof Part heap && heap.game().isOnHeaps());
            return panels(areHeaps ? Motif.HEAPS : Motif.NONE, part.state(), part.state(), "");
        }
        Motif motif = Motifs.manner(origin, questions).motif();
        List<String> names = part.game().coordinateNames();
        if (motif == Motif.COINS || motif == Motif.TOKENS) {
            return panels(motif, part.state(), motif == Motif.COINS ? coinFrame(origin) : reach(origin), "");
        }
        if (!(part.state() instanceof Tuple state && origin.state() instanceof Tuple frame)) {
            return panels(motif, part.state(), origin.state(), "");
        }
        Scene whole = switch (motif) {
            case TOKEN -> token(part, frame);
            case GRAPH -> graph(state.get(0), frame.get(0), false, state.get(1));
            default -> withToken(state, frame);
        };
        if (whole != null) {
            return List.of(new Panel("", whole));
        }
        return IntStream.range(0, state.size())
                .boxed()
                .flatMap(
                        i -> panels(Motifs.of(origin, i, questions), state.get(i), frame.get(i), names.get(i)).stream())
                .toList();
    }

    /** The heads of a state, and the corner (0, 0) in a game that may turn coins there. */
    private static Value coinFrame(Part origin) {
        Ruleset head = origin.game() instanceof CoinsGame coins ? coins.headGame() : origin.game();
        List<Value> heads =
                new ArrayList<>(origin.state() instanceof SetValue set ? set.list() : List.of(origin.state()));
        if (!head.isOnHeaps() && !(head instanceof TartanGame)) {
            heads.add(new BoardCell(0, 0).pair());
        }
        return ListValue.of(heads);
    }

    /** The cells that hold a token, or may after one move. */
    private Value reach(Part origin) {
        Set<Value> options = new Probe(origin.game(), questions).options(origin.state());
        return SetValue.of(Stream.concat(
                        Stream.of(origin.state()), Stream.ofNullable(options).flatMap(Set::stream))
                .flatMap(cells -> ((Stored) cells).list().stream())
                .toList());
    }

    /** A board with its pieces lettered; null unless its state is a set of cells. */
    public static @Nullable Scene lettered(Value state, List<Derivation.Term> pieces) {
        List<BoardCell> cells = Squares.cells(state);
        if (cells == null) {
            return null;
        }
        Map<BoardCell, Square> squares = BoardScenes.free(cells);
        for (int i = 0; i < pieces.size(); i++) {
            Square letter = new Square(Piece.TEXT, Derivation.letter(i));
            pieces.get(i).places().stream()
                    .flatMap(place -> Stream.ofNullable(BoardCell.of(place)))
                    .forEach(cell -> squares.put(cell, letter));
        }
        return BoardScenes.cells(squares, cells);
    }

    /** For a value that is no state of any game. */
    public static Listing<Panel> of(Value value) {
        return Listing.of(panels(Motifs.of(value), value, value, ""), MOST_PANELS);
    }

    /** Whether a value could as well be the cells of a board as the edges of a graph. */
    public static boolean isCellsOrEdges(Value value) {
        return Motifs.isPairsOfNumbers(value);
    }

    /** The panels of a state, or of the coordinate that the label names. */
    private static List<Panel> panels(Motif motif, Value value, Value frame, String label) {
        if ((motif == Motif.HEAPS || motif == Motif.STAIRS) && Motifs.all(value, Whole.class::isInstance)) {
            Stored heaps = (Stored) value;
            return IntStream.range(0, heaps.size())
                    .mapToObj(i -> new Panel(
                            motif == Motif.STAIRS
                                    ? "step " + i
                                    : label.isEmpty() ? "heap " + (i + 1) : label + "[" + i + "]",
                            new Scene.Heap((Whole) heaps.get(i))))
                    .toList();
        }
        Scene scene = scene(motif, value, frame);
        return List.of(new Panel(label, scene != null ? scene : new Scene.Words(Spelling.brief(value, LONGEST_WORDS))));
    }

    /** Null if the value is too large, or if play has given it another shape. */
    private static @Nullable Scene scene(Motif motif, Value value, Value frame) {
        List<Long> numbers = BoardScenes.numbers(value);
        List<Long> extent = Objects.requireNonNullElse(BoardScenes.numbers(frame), List.of());
        List<BoardCell> cells = Squares.cells(value);
        List<BoardCell> outline = Objects.requireNonNullElse(Squares.cells(frame), List.of());
        return switch (motif) {
            case HEAPS, STAIRS -> value instanceof Whole chips ? new Scene.Heap(chips) : null;
            case BAR, POISONED_BAR ->
                numbers == null ? null : BoardScenes.bar(numbers, extent, motif == Motif.POISONED_BAR);
            case STRIP -> numbers == null ? null : BoardScenes.strip(numbers, extent);
            case COINS ->
                value instanceof Str || value instanceof ListValue
                        ? BoardScenes.rows(value, 1, value instanceof ListValue)
                        : BoardScenes.heads(value, frame);
            case ROWS -> BoardScenes.rows(value, 0, Squares.isGrid(value));
            case TOKENS -> cells == null ? null : BoardScenes.tokens(cells, outline, outline);
            case CELLS -> cells == null ? null : BoardScenes.cells(BoardScenes.free(cells), outline);
            case GRAPH, GROUNDED -> graph(value, frame, motif == Motif.GROUNDED, null);
            case TOKEN, NONE -> null;
        };
    }

    private @Nullable Scene token(Part part, Tuple frame) {
        BoardCell token = BoardCell.of(part.state());
        BoardCell corner = BoardCell.of(frame);
        Set<Value> options = new Probe(part.game(), questions).options(part.state());
        List<BoardCell> targets = options == null ? null : Squares.cells(ListValue.of(options));
        return token == null || corner == null
                ? null
                : BoardScenes.token(
                        token,
                        Objects.requireNonNullElse(targets, List.of()),
                        corner,
                        part.game().coordinateNames());
    }

    /** A pair of a board and a cell. */
    private static @Nullable Scene withToken(Tuple state, Tuple frame) {
        if (state.size() != 2) {
            return null;
        }
        List<BoardCell> cells = Squares.cells(state.get(0));
        List<BoardCell> outline = Squares.cells(frame.get(0));
        BoardCell token = BoardCell.of(state.get(1));
        return cells == null || outline == null || token == null
                ? null
                : BoardScenes.tokens(List.of(token), cells, outline);
    }

    private static @Nullable Scene graph(Value value, Value frame, boolean isGrounded, @Nullable Value token) {
        List<Scene.Edge> edges = edges(value);
        List<Scene.Edge> earlier = edges(frame);
        if (edges == null || earlier == null || edges.size() > MOST_EDGES) {
            return null;
        }
        Set<Value> placed = earlier.stream().flatMap(Scene.Edge::ends).collect(Collectors.toSet());
        boolean fits = earlier.size() <= MOST_EDGES
                && edges.stream().flatMap(Scene.Edge::ends).allMatch(placed::contains);
        return new Scene.Graph(edges, fits ? earlier : edges, isGrounded, token);
    }

    /** Null unless the value is a collection of pairs. */
    private static @Nullable List<Scene.Edge> edges(Value value) {
        return Motifs.all(value, item -> item instanceof Stored ends && ends.size() == 2)
                ? ((Stored) value)
                        .list().stream()
                                .map(ends -> new Scene.Edge(((Stored) ends).get(0), ((Stored) ends).get(1)))
                                .toList()
                : null;
    }
}
