package dev.grundy.render.scene;

import dev.grundy.render.picture.Canvas;
import dev.grundy.render.picture.Point;
import java.util.function.BiConsumer;

/** A scene that is laid out. Its painter is given the place of its top left corner. */
public record Sketch(double width, double height, BiConsumer<Canvas, Point> painter) {}
