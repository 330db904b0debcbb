package dev.grundy.render.scene;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Value;
import dev.grundy.render.picture.Box;
import dev.grundy.render.picture.Canvas;
import dev.grundy.render.picture.Colour;
import dev.grundy.render.picture.Path;
import dev.grundy.render.picture.Pen;
import dev.grundy.render.picture.Point;
import dev.grundy.render.picture.Type;
import dev.grundy.report.Scene;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** How each scene looks on a canvas. */
public final class Sketches implements Scene.Visitor<Sketch> {
    private static final double CHIP = 13;
    private static final int CHIPS_IN_PILE = 10;
    private static final int MOST_CHIPS = 100;
    private static final double SQUARE = 26;
    private static final double EDGE = 46;
    private static final double VERTEX = 9;
    private static final double ARROW = 7;

    private static final Type TEXT = Type.of(13, Type.Anchor.MIDDLE);
    private static final Type SMALL = Type.of(11, Type.Anchor.MIDDLE);
    private static final Type AXIS = SMALL.in(Colour.GREY);
    private static final Pen OUTLINE = Pen.of(Colour.INK, 0.9);

    private final Spot.Listener spots;

    Sketches() {
        this((spot, name, outline) -> {});
    }

    public Sketches(Spot.Listener spots) {
        this.spots = spots;
    }

    /** Piles of ten, above their number. A heap that is too large to count has one pile, and dots. */
    @Override
    public Sketch heap(Scene.Heap heap) {
        boolean isVast = heap.chips().big().compareTo(BigInteger.valueOf(MOST_CHIPS)) > 0;
        int chips = isVast ? CHIPS_IN_PILE : heap.chips().big().intValue();
        int piles = Math.max(1, (chips + CHIPS_IN_PILE - 1) / CHIPS_IN_PILE) + (isVast ? 1 : 0);
        double width = Math.max(piles * CHIP, TEXT.width(SceneText.size(heap)));
        double base = Math.min(chips, CHIPS_IN_PILE) * CHIP;
        return new Sketch(width, base + 20, (canvas, corner) -> {
            Point first = corner.plus((width - (piles - 1) * CHIP) / 2, base - CHIP / 2);
            for (int i = 0; i < chips; i++) {
                int pile = i / CHIPS_IN_PILE;
                Point centre = first.plus(pile * CHIP, -(i % CHIPS_IN_PILE) * CHIP);
                chip(canvas, centre, isVast ? 0 : i + 1);
            }
            if (isVast) {
                canvas.text(first.plus(CHIP + 2, 0), "...", TEXT);
            }
            canvas.text(corner.plus(width / 2, base + 12), SceneText.size(heap), TEXT);
        });
    }

    /** A heap as a line that is read like text, for a game in which it matters which chips are neighbours. */
    public Sketch row(Scene.Heap heap) {
        if (heap.chips().big().compareTo(BigInteger.valueOf(MOST_CHIPS)) > 0) {
            return heap(heap);
        }
        int chips = heap.chips().big().intValue();
        double width = Math.max(1, Math.min(chips, CHIPS_IN_PILE)) * CHIP;
        double base = Math.max(1, (chips + CHIPS_IN_PILE - 1) / CHIPS_IN_PILE) * CHIP;
        return new Sketch(width, base + 20, (canvas, corner) -> {
            for (int i = 0; i < chips; i++) {
                int line = i / CHIPS_IN_PILE;
                chip(canvas, corner.plus((i % CHIPS_IN_PILE + 0.5) * CHIP, (line + 0.5) * CHIP), i + 1);
            }
            canvas.text(corner.plus(width / 2, base + 12), SceneText.size(heap), TEXT);
        });
    }

    /** The number is 0 for one that only stands for many. */
    private void chip(Canvas canvas, Point centre, int number) {
        canvas.shape(Path.circle(centre, CHIP / 2 - 1), Colour.BLUE, null);
        if (number > 0) {
            spots.painted(new Spot.Chip(number), "chip " + number, Path.circle(centre, CHIP / 2));
        }
    }

    @Override
    public Sketch board(Scene.Board board) {
        double left = board.rows().stream()
                .mapToDouble(row -> row.isEmpty() ? 0 : AXIS.width(row) + 8)
                .max()
                .orElse(0);
        double top = 16;
        double bottom = top + board.rows().size() * SQUARE;
        double width = Math.max(left + board.columns().size() * SQUARE, SMALL.width(board.legend()));
        return new Sketch(width, bottom + (board.legend().isEmpty() ? 0 : 20), (canvas, corner) -> {
            Point first = corner.plus((width + left - (board.columns().size() - 1) * SQUARE) / 2, top + SQUARE / 2);
            for (int x = 0; x < board.columns().size(); x++) {
                canvas.text(
                        first.plus(x * SQUARE, -SQUARE / 2 - 9), board.columns().get(x), AXIS);
            }
            for (int y = 0; y < board.rows().size(); y++) {
                if (left > 0) {
                    canvas.text(
                            first.plus(-(SQUARE + left) / 2, y * SQUARE),
                            board.rows().get(y),
                            AXIS);
                }
                for (int x = 0; x < board.columns().size(); x++) {
                    Point centre = first.plus(x * SQUARE, y * SQUARE);
                    square(canvas, board.squares().get(y).get(x), centre);
                    tell(board, y, x, centre);
                }
            }
            if (!board.legend().isEmpty()) {
                canvas.text(corner.plus(width / 2, bottom + 13), board.legend(), AXIS);
            }
        });
    }

    private void tell(Scene.Board board, int y, int x, Point centre) {
        Scene.Square square = board.squares().get(y).get(x);
        String row = board.rows().get(y);
        String column = board.columns().get(x);
        String place = Character.isLetter(column.charAt(0))
                ? column + row
                : row.isEmpty() ? "place " + column : "column " + column + ", row " + row;
        String holds = switch (square.piece()) {
            case NONE, EMPTY, FREE, CHOCOLATE, TARGET -> "";
            case POISON -> ", poisoned";
            case HEAD -> ", heads";
            case TAIL -> ", tails";
            case TOKEN, QUEEN -> ", token";
            case TEXT -> ", " + square.text();
        };
        boolean isCoin = square.piece() == Scene.Piece.HEAD || square.piece() == Scene.Piece.TAIL;
        if (square.piece() != Scene.Piece.NONE) {
            spots.painted(
                    new Spot.Square(new BoardCell(
                            board.corner().row() + y, board.corner().column() + x)),
                    place + holds,
                    isCoin ? Path.circle(centre, SQUARE / 2) : Path.rectangle(Box.around(centre, SQUARE, SQUARE)));
        }
    }

    private static void square(Canvas canvas, Scene.Square square, Point centre) {
        Colour ground = switch (square.piece()) {
            case NONE, HEAD, TAIL -> null;
            case CHOCOLATE, POISON -> Colour.PALE_ORANGE;
            case FREE -> Colour.PALE_BLUE;
            case EMPTY, TOKEN, QUEEN, TARGET, TEXT -> Colour.PAPER;
        };
        if (ground != null) {
            canvas.shape(Path.rectangle(Box.around(centre, SQUARE, SQUARE)), ground, OUTLINE);
        }
        switch (square.piece()) {
            case NONE, EMPTY, FREE, CHOCOLATE -> {}
            case POISON -> {
                canvas.line(centre.plus(-7, -7), centre.plus(7, 7), Colour.VERMILION, 2.5);
                canvas.line(centre.plus(-7, 7), centre.plus(7, -7), Colour.VERMILION, 2.5);
            }
            case HEAD, TAIL -> {
                boolean isHead = square.piece() == Scene.Piece.HEAD;
                canvas.shape(Path.circle(centre, SQUARE / 2 - 2), isHead ? Colour.ORANGE : Colour.PAPER, OUTLINE);
                canvas.text(centre, isHead ? "H" : "T", isHead ? TEXT.inBold() : TEXT.in(Colour.GREY));
            }
            case TOKEN -> canvas.shape(Path.circle(centre, SQUARE / 2 - 4), Colour.BLUE, null);
            case QUEEN -> canvas.shape(crown(centre), Colour.INK, null);
            case TARGET -> canvas.shape(Path.circle(centre, 2.5), Colour.MID_GREY, null);
            case TEXT -> canvas.text(centre, square.text(), TEXT.toFit(square.text(), SQUARE - 2));
        }
    }

    private static Path crown(Point centre) {
        Path crown = Path.from(centre.plus(-7, 8));
        for (int point = 0; point <= 8; point++) {
            crown = crown.lineTo(centre.plus((point - 4) * 2.5, point % 2 == 1 ? 1 : Math.abs(point - 4) - 10));
        }
        return crown.lineTo(centre.plus(7, 8)).close();
    }

    @Override
    public Sketch graph(Scene.Graph graph) {
        return graph(graph, Set.of());
    }

    /** A graph in which some edges have a direction. */
    public Sketch graph(Scene.Graph graph, Set<Scene.Edge> arrows) {
        GraphPlan plan = GraphPlan.of(graph, arrows);
        double widest = plan.vertices().keySet().stream()
                .mapToDouble(Sketches::room)
                .max()
                .orElse(0);
        double unit = Math.max(EDGE, widest + EDGE / 2);
        double side = widest / 2 + (graph.isGrounded() ? 14 : 1);
        double width = plan.extent().width() * unit + 2 * side;
        return new Sketch(width, plan.extent().height() * unit + 2 * VERTEX + 6, (canvas, corner) -> {
            UnaryOperator<Point> place = point -> corner.plus(
                    side + (point.x() - plan.extent().left()) * unit,
                    VERTEX + 1 + (point.y() - plan.extent().top()) * unit);
            if (graph.isGrounded()) {
                Point ground =
                        new Point(corner.x(), place.apply(new Point(0, 0)).y());
                canvas.fill(new Box(ground.x(), ground.y(), width, 14), Colour.PALE_GREY);
                canvas.line(ground, ground.plus(width, 0), Colour.INK, 1.2);
                canvas.text(ground.plus(width - 6, 7), "0", SMALL);
            }
            Map<Set<Value>, Integer> copies = new HashMap<>();
            for (int i = 0; i < plan.edges().size(); i++) {
                GraphPlan.Curve planned = plan.edges().get(i);
                GraphPlan.Curve edge = new GraphPlan.Curve(
                        place.apply(planned.from()),
                        place.apply(planned.leaving()),
                        place.apply(planned.arriving()),
                        place.apply(planned.to()));
                Path line = Path.curve(edge.from(), edge.leaving(), edge.arriving(), edge.to());
                canvas.shape(line, null, graph.isGrounded() ? Pen.of(Colour.GREEN, 2.5) : Pen.of(Colour.INK, 1.3));
                Set<Value> ends = plan.ends().get(i);
                Value from = ends.iterator().next();
                Value to = List.copyOf(ends).get(ends.size() - 1);
                if (arrows.contains(new Scene.Edge(from, to))) {
                    arrowhead(canvas, edge, to);
                }
                if (ends.size() == 2 && arrows.contains(new Scene.Edge(/* from= */ to, /* to= */ from))) {
                    arrowhead(canvas, edge.reversed(), from);
                }
                spots.painted(
                        new Spot.Edge(ends, copies.merge(ends, 1, Integer::sum) - 1),
                        "edge from " + GraphPlan.label(from) + " to " + GraphPlan.label(to),
                        line);
            }
            plan.vertices().forEach((vertex, point) -> {
                boolean hasToken = vertex.equals(graph.token());
                canvas.shape(
                        Path.ellipse(Box.around(place.apply(point), room(vertex), 2 * VERTEX)),
                        hasToken ? Colour.ORANGE : Colour.PAPER,
                        hasToken ? Pen.of(Colour.INK, 2) : OUTLINE);
                canvas.text(place.apply(point), GraphPlan.label(vertex), SMALL);
                spots.painted(
                        new Spot.Vertex(vertex),
                        "vertex " + GraphPlan.label(vertex) + (hasToken ? ", token" : ""),
                        Path.ellipse(Box.around(place.apply(point), room(vertex) + 6, 2 * VERTEX + 6)));
            });
        });
    }

    /** Its tip is where the edge enters the vertex at its end. */
    private static void arrowhead(Canvas canvas, GraphPlan.Curve edge, Value vertex) {
        List<Point> course = edge.samples(200);
        int tip = course.size() - 1;
        while (tip > 1
                && StrictMath.hypot(
                                (course.get(tip).x() - edge.to().x()) / (room(vertex) / 2),
                                (course.get(tip).y() - edge.to().y()) / VERTEX)
                        < 1) {
            tip--;
        }
        Point point = course.get(tip);
        Point back = point.towards(course.get(tip - 1), ARROW / point.distance(course.get(tip - 1)));
        double dx = 0.4 * (back.y() - point.y());
        double dy = 0.4 * (point.x() - back.x());
        canvas.shape(
                Path.line(point, back.plus(dx, dy)).lineTo(back.plus(-dx, -dy)).close(), Colour.INK, null);
    }

    private static double room(Value vertex) {
        return Math.max(2 * VERTEX, SMALL.width(GraphPlan.label(vertex)) + 4);
    }

    @Override
    public Sketch words(Scene.Words words) {
        double width = TEXT.width(words.text());
        return new Sketch(width, 18, (canvas, corner) -> canvas.text(corner.plus(width / 2, 9), words.text(), TEXT));
    }
}
