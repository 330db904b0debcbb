package dev.grundy.playground.play;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.SetValue;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.scene.Spot;
import dev.grundy.report.Analysis;
import dev.grundy.report.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which squares make a move: those that its words name, or else those that it changes. */
final class BoardWays {
    private BoardWays() {}

    static List<Way> of(Analysis.Choice choice, Panel panel, Scene.Board board) {
        Motif motif = Objects.requireNonNull(choice.manner()).motif();
        if (motif == Motif.TOKEN || (motif != Motif.COINS && choice.from().state() instanceof Tuple)) {
            return ofToken(choice, panel, board, motif);
        }
        if (motif == Motif.STRIP && choice.from().state() instanceof SetValue before) {
            return ofNumbers(choice, panel, board, before);
        }
        List<Spot.Square> changed = squares(placesOf(Gestures.ofChange(choice)), board);
        List<Spot.Square> named = squares(placesOf(Gestures.of(choice)), board);
        if ((motif == Motif.BAR || motif == Motif.POISONED_BAR) && changed.size() == 1) {
            BoardCell bite = changed.get(0).cell();
            List<Spot> eaten = panel.spots().stream()
                    .filter(spot -> spot instanceof Spot.Square square
                            && square.cell().row() >= bite.row()
                            && square.cell().column() >= bite.column())
                    .toList();
            return List.of(Way.in(panel, changed, eaten));
        }
        // A label need not be a place on the board, so it counts only if the move changes what it names.
        boolean isNamed = !named.isEmpty() && changed.containsAll(named);
        return List.of(Way.in(panel, isNamed ? named : changed, changed));
    }

    /** The square to which the token goes. The state is its place, or a board and its place. */
    private static List<Way> ofToken(Analysis.Choice choice, Panel panel, Scene.Board board, Motif motif) {
        if (!(choice.move().target() instanceof Part after
                && after.game().equals(choice.from().game())
                && after.state() instanceof Tuple pair
                && pair.size() == 2)) {
            return List.of();
        }
        BoardCell place = BoardCell.of(motif == Motif.TOKEN ? pair : pair.get(1));
        if (place == null) {
            return List.of();
        }
        // A token's first coordinate runs across, and its second upwards.
        BoardCell square =
                motif == Motif.TOKEN ? new BoardCell(board.rows().size() - 1 - place.column(), place.row()) : place;
        return List.of(Way.in(panel, List.of(new Spot.Square(square)), List.of()));
    }

    /** The numbers that leave a set or join it; or the one of them that is the move's label. */
    private static List<Way> ofNumbers(Analysis.Choice choice, Panel panel, Scene.Board board, SetValue before) {
        if (!(choice.move().target() instanceof Part part && part.state() instanceof SetValue after)) {
            return List.of();
        }
        List<Value> changed = Stream.concat(before.list().stream(), after.list().stream())
                .filter(number -> before.has(number) != after.has(number))
                .toList();
        Value label = choice.move().action();
        List<Value> picks = changed.contains(label) ? List.of(label) : changed;
        return List.of(Way.in(panel, squares(picks, board), squares(changed, board)));
    }

    private static List<Value> placesOf(@Nullable Gesture gesture) {
        return gesture instanceof Gesture.Slide slide
                ? List.of(slide.from(), slide.to())
                : gesture instanceof Gesture.Touch touch ? touch.places() : List.of();
    }

    /** None unless each place is a square's. */
    private static List<Spot.Square> squares(List<Value> places, Scene.Board board) {
        List<Spot.Square> squares = new ArrayList<>();
        for (Value place : places) {
            BoardCell cell = place instanceof Int column && board.rows().size() == 1
                    ? new BoardCell(board.corner().row(), column.value())
                    : BoardCell.of(place);
            if (cell == null) {
                return List.of();
            }
            squares.add(new Spot.Square(cell));
        }
        return squares;
    }
}
