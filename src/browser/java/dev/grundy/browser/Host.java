package dev.grundy.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** What JavaScript does for the interpreter. {@code src/web/engine/core.ts} describes each method. */
interface Host extends JSObject {
    @Nullable
    Int8Array read(String path);

    String[] list(String folder);

    void write(String path, Int8Array bytes);

    void send(String json);

    void progress(double states, double fraction);

    @Nullable
    Prover prover();

    @Nullable
    ElkLayout layOut(String[] options, double[] sizes, int[] arcs, int first);

    Surface surface(int width, int height);

    Surface image(int width, int[] colours);

    Int8Array png(Surface surface);

    interface Prover extends JSObject {
        String[] solve(String script, int wanted, boolean isQuantified);

        void close();
    }

    interface ElkLayout extends JSObject {
        @JSProperty
        double getWidth();

        @JSProperty
        double getHeight();

        double[] corner(int vertex);

        double[] course(int arc);
    }
}
