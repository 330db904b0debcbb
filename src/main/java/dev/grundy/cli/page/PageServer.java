package dev.grundy.cli.page;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.grundy.source.Problem;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves the files in one folder, on the loopback address. */
final class PageServer implements AutoCloseable {
    /** How many ports are tried in order, before any free one is taken. */
    private static final int PORTS = 10;

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "json", "application/json",
            "wasm", "application/wasm",
            "svg", "image/svg+xml",
            "png", "image/png",
            "woff2", "font/woff2");

    private final Path folder;
    private final HttpServer server;

    /** One long download must not hold up the others. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Listens on that port, or on another if it is taken. */
    PageServer(Path folder, int port) {
        this.folder = folder;
        try {
            this.server = bound(port);
        } catch (IOException e) {
            throw Problem.error("the playground cannot be served: " + e.getMessage());
        }
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    InetSocketAddress address() {
        return server.getAddress();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private static HttpServer bound(int first) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        for (int port = first; port < first + PORTS && port <= 0xFFFF; port++) {
            try {
                return HttpServer.create(new InetSocketAddress(loopback, port), 0);
            } catch (BindException taken) {
                // The next is tried.
            }
        }
        return HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String method = exchange.getRequestMethod();
            Path file = fileAt(exchange.getRequestURI().getPath());
            if (!method.equals("GET") && !method.equals("HEAD")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                exchange.sendResponseHeaders(405, -1);
            } else if (file == null) {
                exchange.sendResponseHeaders(404, -1);
            } else {
                String name = file.getFileName().toString();
                String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
                exchange.getResponseHeaders().set("Content-Type", type);
                // The next build is served at the same address.
                exchange.getResponseHeaders().set("Cache-Control", "no-cache");
                exchange.sendResponseHeaders(200, method.equals("HEAD") ? -1 : Files.size(file));
                if (method.equals("GET")) {
                    Files.copy(file, exchange.getResponseBody());
                }
            }
        }
    }

    /** Null unless the path leads to a file inside the folder, once links and dots are followed. */
    private @Nullable Path fileAt(String path) {
        try {
            Path root = folder.toRealPath();
            Path named = root.resolve(path.equals("/") ? "index.html" : path.substring(1))
                    .normalize();
            // On Windows, even to look at a path such as \\host\share would call another computer.
            return named.startsWith(root) && named.toRealPath().startsWith(root) && Files.isRegularFile(named)
                    ? named
                    : null;
        } catch (IOException | InvalidPathException noSuchFile) {
            return null;
        }
    }
}
