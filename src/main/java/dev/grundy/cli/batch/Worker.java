package dev.grundy.cli.batch;

import com.sun.management.OperatingSystemMXBean;
import dev.grundy.engine.Budget;
import dev.grundy.source.Problem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A worker process, as the first process sees it. */
final class Worker {
    /** A worker reports its own limit half a second late at most, unless the whole process is stuck. */
    private static final Duration STUCK = Duration.ofSeconds(-3);

    private static final int INTERRUPTED = 130;

    final Channel channel;
    private final Process process;

    /** That of the job that it is doing. */
    volatile @Nullable Budget clock;

    /** Starts another Java with this one's options, so that a file has the memory that it would have on its own. */
    Worker() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-X") || option.startsWith("-D"))
                .forEach(command::add);
        // Its standard output is the channel.
        command.addAll(List.of("-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-Djava.awt.headless=true"));
        if (Runtime.version().feature() >= 22) {
            // The jar's manifest says so only to `-jar`.
            command.add("--enable-native-access=ALL-UNNAMED");
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), WorkerMain.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(
                        System.getenv("GRUNDY_DEBUG") == null
                                ? ProcessBuilder.Redirect.DISCARD
                                : ProcessBuilder.Redirect.INHERIT);
        // Their options are among those above.
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS").forEach(builder.environment()::remove);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw cannotStart();
        }
        channel = new Channel(process.getInputStream(), process.getOutputStream());
    }

    /** One for each core, as far as their heaps fit into the memory. */
    static int mostAtOnce() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), memory / runtime.maxMemory()));
    }

    static Problem cannotStart() {
        return Problem.error("a second Java process could not be started, to run the files in")
                .help("`GRUNDY_DEBUG=1 grundy ...` shows why; one file on its own needs no such process");
    }

    boolean isStuck() {
        Budget own = clock;
        return own != null && isStuck(own.timeLeft());
    }

    static boolean isStuck(@Nullable Duration left) {
        return left != null && left.compareTo(STUCK) < 0;
    }

    /** Ends the process, if it has not ended, and says whether Ctrl-C did it, which reaches the workers too. */
    boolean kill() {
        return process.destroyForcibly().onExit().join().exitValue() == INTERRUPTED;
    }
}
