package dev.grundy.browser;

import dev.grundy.lsp.LanguageServer;
import dev.grundy.planner.Plan;
import dev.grundy.playground.Playground;
import dev.grundy.render.export.FileFormat;
import dev.grundy.session.Settings;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import java.io.InputStream;
import java.util.Locale;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The functions of the compiled module. {@code src/web/engine/core.ts} gives their types. */
public final class Exports {
    private Exports() {}

    /** A language server, which answers through the host. */
    @JSExport
    public static Server serve(JSObject host) {
        return new Server((Host) host);
    }

    @JSExport
    public static Run prepare(JSObject host, String path, String text) {
        return new Run((Host) host, path, text);
    }

    @JSExport
    public static String decode(JSObject host, String name, Int8Array bytes) {
        return refusing(
                () -> files((Host) host).script(name, bytes.copyToJavaArray()).typed());
    }

    public static final class Server {
        private final LanguageServer server;

        private Server(Host host) {
            server = new LanguageServer(files(host), host::send);
        }

        @JSExport
        public void receive(String json) {
            server.receive(json);
        }
    }

    public static final class Run {
        private final Playground playground;

        private Run(Host host, String path, String text) {
            HostMachine machine = new HostMachine(host);
            Settings settings =
                    new Settings(Plan.STANDARD, files(host), machine.budget(), new HostPlatform(host, machine));
            playground = new Playground(settings, path, text, host::send);
        }

        @JSExport
        public String run(int lastWanted) {
            return playground.run(lastWanted).name().toLowerCase(Locale.ROOT);
        }

        @JSExport
        public Int8Array save(int id, String extension) {
            FileFormat format = FileFormat.ofExtension(extension);
            return Int8Array.copyFromJavaArray(refusing(() -> playground.export(id, format)));
        }

        @JSExport
        public String act(int id, String line) {
            return refusing(() -> playground.act(id, line));
        }
    }

    private static FileAccess files(Host host) {
        return new FileAccess(new HostFiles(host), true, InputStream.nullInputStream());
    }

    /** JavaScript sees only an exception's message. */
    private static <T> T refusing(Supplier<T> work) {
        try {
            return work.get();
        } catch (Problem problem) {
            throw new IllegalArgumentException(
                    "refused: " + problem.diagnostic().message());
        }
    }
}
