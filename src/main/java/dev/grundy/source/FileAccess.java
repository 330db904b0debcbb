package dev.grundy.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The one door through which files are read and written, and standard input is read. */
public final class FileAccess {
    private static final int MOST_MEGABYTES = 64;

    private final boolean allowed;
    private final InputStream input;
    private @Nullable Source inputText;

    /**
     * Opens the door.
     *
     * @param allowed whether scripts may name files
     * @param input what scripts read as {@code "-"}
     */
    public FileAccess(boolean allowed, InputStream input) {
        this.allowed = allowed;
        this.input = input;
    }

    /** A script that the user named in the call, which may always be read. */
    public static Source script(String name) {
        return load(pathOf(name));
    }

    /** A file that a script names, relative to that script. */
    public Source read(String name, Source script) {
        if (name.equals("-")) {
            return standardInput();
        }
        if (!allowed) {
            throw Problem.error("`" + name + "` cannot be read under `--no-files`")
                    .help("put its contents in the script, or run without `--no-files`");
        }
        return load(beside(script, name));
    }

    /** A file that a script is to write, relative to that script. */
    public OutputFile output(String name, Source script) {
        if (!allowed) {
            throw Problem.error("`" + name + "` cannot be written under `--no-files`")
                    .help("leave out `to` and the name, or run without `--no-files`");
        }
        return new OutputFile(beside(script, name));
    }

    private static Path beside(Source script, String name) {
        Path from = script.path();
        return from == null ? pathOf(name) : from.resolveSibling(pathOf(name));
    }

    /** All of standard input. It is read once, so every question about it gets the same answer. */
    public Source standardInput() {
        if (inputText == null) {
            try {
                inputText = Source.of("<stdin>", text(input, "standard input"));
            } catch (IOException e) {
                throw Problem.error("standard input cannot be read");
            }
        }
        return inputText;
    }

    public boolean allowsFiles() {
        return allowed;
    }

    /** Whether two paths are known to name one file. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }

    public static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw Problem.error("`" + name + "` is not a possible name for a file");
        }
    }

    private static Source load(Path path) {
        if (Files.isDirectory(path)) {
            throw Problem.error("`" + path + "` is a folder, not a file");
        }
        try (InputStream stream = Files.newInputStream(path)) {
            return Source.ofFile(path, text(stream, path.toString()));
        } catch (NoSuchFileException e) {
            throw Problem.error("there is no file `" + path + "`")
                    .help("check the spelling; a path inside a script is relative to that script");
        } catch (AccessDeniedException e) {
            throw Problem.error("you do not have permission to read `" + path + "`");
        } catch (IOException e) {
            throw Problem.error("`" + path + "` cannot be read");
        }
    }

    private static String text(InputStream stream, String name) throws IOException {
        byte[] bytes = stream.readNBytes(MOST_MEGABYTES << 20);
        if (bytes.length == MOST_MEGABYTES << 20 && stream.read() >= 0) {
            throw Problem.limit("`" + name + "` is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        return TextDecoder.decode(bytes, name);
    }
}
