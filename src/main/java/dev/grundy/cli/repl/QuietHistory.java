package dev.grundy.cli.repl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jline.reader.impl.history.DefaultHistory;

/** History that is added to its file line by line, and lives in memory where that file cannot be used. */
final class QuietHistory extends DefaultHistory {
    /** The file in the platform's folder for an application's state. */
    static Path file() {
        String system = System.getProperty("os.name", "");
        Path home = folder("HOME", Path.of(System.getProperty("user.home", "")));
        Path usual = system.startsWith("Windows")
                ? folder("LOCALAPPDATA", home.resolve("AppData/Local"))
                : home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        return folder("XDG_STATE_HOME", usual).resolve("grundy").resolve("history");
    }

    private static Path folder(String variable, Path otherwise) {
        Path path = Path.of(Objects.requireNonNullElse(System.getenv(variable), ""));
        return path.isAbsolute() ? path : otherwise;
    }

    @Override
    public void load() {
        try {
            super.load();
        } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
            // The prompt works without the past.
        }
    }

    @Override
    public void save() {
        try {
            super.save();
        } catch (IOException | UncheckedIOException | IllegalArgumentException unwritable) {
            // This run's lines can still be recalled.
        }
    }
}
