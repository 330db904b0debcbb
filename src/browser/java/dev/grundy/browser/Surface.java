package dev.grundy.browser;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The part of a canvas's 2D context that figures are painted with. */
interface Surface extends JSObject {
    @JSProperty
    JSObject getCanvas();

    @JSProperty
    void setFillStyle(String colour);

    @JSProperty
    void setStrokeStyle(String colour);

    @JSProperty
    void setLineWidth(double width);

    @JSProperty
    void setMiterLimit(double limit);

    @JSProperty
    void setFont(String font);

    @JSProperty
    void setTextAlign(String side);

    @JSProperty
    void setImageSmoothingEnabled(boolean enabled);

    void setLineDash(double[] dashes);

    void save();

    void restore();

    void scale(double x, double y);

    void translate(double x, double y);

    void rotate(double angle);

    void beginPath();

    void moveTo(double x, double y);

    void lineTo(double x, double y);

    void bezierCurveTo(double x1, double y1, double x2, double y2, double x, double y);

    void roundRect(double x, double y, double width, double height, double radius);

    void closePath();

    void fill();

    void stroke();

    void fillText(String text, double x, double y);

    void drawImage(JSObject canvas, double x, double y, double width, double height);
}
