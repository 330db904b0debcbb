package dev.grundy.cli.page;

import dev.grundy.engine.Budget;
import dev.grundy.source.Problem;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Serves the playground until Ctrl-C. */
public final class ServedPage {
    /** A browser keeps a page's text under its port, so the port should be the same each time. */
    private static final int PORT = 7077;

    private ServedPage() {}

    /** The link goes to {@code out}, and all else to {@code err}. */
    public static void run(Consumer<String> out, Consumer<String> err, Budget budget) {
        serve(folder(err), PORT, out, err, budget);
    }

    static void serve(Path folder, int port, Consumer<String> out, Consumer<String> err, Budget budget) {
        if (!Files.exists(folder.resolve(PageBuild.LAST_FILE))) {
            throw Problem.error("this copy of grundy was built without the playground")
                    .help("in a checkout of the source, run `./grundy --playground`")
                    .help("`mvn -Pweb package` there makes an archive that has it");
        }
        try (PageServer server = new PageServer(folder, port)) {
            int bound = server.address().getPort();
            if (bound != port) {
                err.accept(
                        "grundy: port " + port + " is taken, so the page will not have the text that it kept there\n");
            }
            out.accept("The playground is at http://127.0.0.1:" + bound + "/\n");
            err.accept("Open that link in a browser on this computer. Ctrl-C stops serving it.\n");
            while (!budget.isInterrupted()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            }
        }
    }

    /** A checkout's launcher says where the checkout is. Any other copy has its page beside its jar. */
    private static Path folder(Consumer<String> news) {
        String checkout = System.getProperty("grundy.checkout", "");
        if (!checkout.isEmpty()) {
            // Windows spells it Path.
            Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            environment.putAll(System.getenv());
            return new PageBuild(Path.of(checkout).toAbsolutePath().normalize(), environment, news).page();
        }
        try {
            return Path.of(ServedPage.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling("playground");
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
