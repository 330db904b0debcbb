package dev.grundy.render.graph;

import dev.grundy.render.picture.Point;
import java.util.ArrayList;
import java.util.List;

/** The course of an arrow: straight stretches between points, with rounded corners. */
record Route(List<Point> points) {
    private static final double RADIUS = 22;

    /** A cubic Bézier curve, which a straight line from the corner before leads to. */
    record Corner(Point from, Point firstControl, Point secondControl, Point to) {}

    Point first() {
        return points.get(0);
    }

    Point last() {
        return points.get(points.size() - 1);
    }

    /** The point that far before the end, in the direction of the last stretch. */
    Point beforeEnd(double distance) {
        Point previous = points.get(points.size() - 2);
        return last().towards(previous, distance / last().distance(previous));
    }

    List<Corner> corners() {
        List<Corner> corners = new ArrayList<>();
        for (int i = 1; i + 1 < points.size(); i++) {
            Point bend = points.get(i);
            Point from = near(bend, points.get(i - 1));
            Point to = near(bend, points.get(i + 1));
            corners.add(new Corner(from, from.towards(bend, 2.0 / 3), to.towards(bend, 2.0 / 3), to));
        }
        return corners;
    }

    private static Point near(Point bend, Point neighbour) {
        return bend.towards(neighbour, Math.min(0.5, RADIUS / bend.distance(neighbour)));
    }
}
