package dev.grundy.cli.page;

import dev.grundy.source.Problem;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the page of a checkout, if its sources have changed. */
final class PageBuild {
    /** The build writes this file last. */
    static final String LAST_FILE = "service-worker.js";

    private static final List<String> SOURCES = List.of(
            "pom.xml",
            "package.json",
            "package-lock.json",
            "grammar",
            "src/main",
            "src/browser",
            "src/web",
            "samples",
            "docs");

    private static final Set<String> NOT_COPIED = Set.of("target", "node_modules", ".git");

    private final Path checkout;
    private final Map<String, String> environment;
    private final Consumer<String> news;

    PageBuild(Path checkout, Map<String, String> environment, Consumer<String> news) {
        this.checkout = checkout;
        this.environment = environment;
        this.news = news;
    }

    /** The folder of a page that is up to date. */
    Path page() {
        try {
            Path place = Files.isWritable(checkout) || !isStale(checkout) ? checkout : cache();
            if (isStale(place)) {
                buildIn(place);
            }
            return pageIn(place);
        } catch (IOException | UncheckedIOException e) {
            throw Problem.error("the playground cannot be built: " + e.getMessage());
        }
    }

    /** The page of a copy of the checkout is built from that copy, since npm writes beside the sources. */
    void buildIn(Path place) throws IOException {
        if (program("node") == null || program("npm") == null) {
            throw Problem.error("building the playground needs Node.js, 20.19 or later, with npm")
                    .help("install it, and see that `node --version` and `npm --version` work");
        }
        Path maven = program("mvn");
        if (maven == null) {
            throw Problem.error("building the playground needs Maven (mvn)");
        }
        Path target = Files.createDirectories(place.resolve("target"));
        try (FileChannel lock = FileChannel.open(
                target.resolve("playground.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // One build at a time. The one that waits may find nothing left to do.
            lock.lock();
            if (isStale(place)) {
                news.accept("grundy: building the playground, which takes a few minutes ...\n");
                if (!place.equals(checkout)) {
                    copyTo(place);
                }
                run(maven, place, target.resolve("playground.log"));
            }
        }
    }

    private void run(Path maven, Path place, Path log) throws IOException {
        Process build = new ProcessBuilder(
                        maven.toString(), "-q", "-B", "-Pweb", "-Dquick", "-Dmaven.test.skip", "package")
                .directory(place.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        build.getOutputStream().close();
        if (build.onExit().join().exitValue() != 0
                || !Files.exists(pageIn(place).resolve(LAST_FILE))) {
            news.accept(new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
            throw Problem.error("the build of the playground failed")
                    .help("it needs Node.js 20.19 or later, and the first time a connection, to fetch its libraries");
        }
    }

    private static Path pageIn(Path place) {
        return place.resolve("target").resolve("playground");
    }

    private boolean isStale(Path place) throws IOException {
        long built = pageIn(place).resolve(LAST_FILE).toFile().lastModified();
        for (String name : SOURCES) {
            if (Files.exists(checkout.resolve(name))
                    && tree(checkout.resolve(name)).stream()
                            .anyMatch(file -> file.toFile().lastModified() > built)) {
                return true;
            }
        }
        return built == 0;
    }

    private Path cache() {
        String given = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path caches = given.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(given);
        return caches.resolve("grundy").resolve("playground-" + Integer.toHexString(checkout.hashCode()));
    }

    /** By streams, so that the copies are not read-only too. */
    private void copyTo(Path place) throws IOException {
        for (Path old : sourcesIn(place)) {
            for (Path file :
                    tree(old).stream().sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        for (Path source : sourcesIn(checkout)) {
            for (Path file : tree(source)) {
                Path copy = place.resolve(checkout.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else if (Files.isReadable(file)) {
                    try (InputStream bytes = Files.newInputStream(file)) {
                        Files.copy(bytes, copy);
                    }
                }
            }
        }
    }

    private static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !NOT_COPIED.contains(file.getFileName().toString()))
                    .toList();
        }
    }

    private static List<Path> tree(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.toList();
        }
    }

    /** Null unless it is on the PATH. On Windows, a file without an extension is a script for another shell. */
    private @Nullable Path program(String name) {
        for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            for (String extension : File.separatorChar == '\\' ? List.of(".exe", ".cmd") : List.of("")) {
                File file = new File(folder, name + extension);
                if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
                    return file.toPath().toAbsolutePath();
                }
            }
        }
        return null;
    }
}
