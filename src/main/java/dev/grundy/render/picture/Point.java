package dev.grundy.render.picture;

/** A place in a picture, in pixels from its top left corner. */
public record Point(double x, double y) {
    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public double distance(Point other) {
        return StrictMath.hypot(other.x - x, other.y - y);
    }

    /** The point that fraction of the way to another. */
    public Point towards(Point other, double fraction) {
        return plus((other.x - x) * fraction, (other.y - y) * fraction);
    }
}
