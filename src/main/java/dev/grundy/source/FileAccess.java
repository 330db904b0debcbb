package dev.grundy.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one door through which files are read and written, and standard input is read. */
public final class FileAccess {
    private static final int MOST_MEGABYTES = 64;

    private final FileStore store;
    private final boolean allowed;
    private final InputStream input;

    /** The script that may read nothing, whatever the others may. */
    private final @Nullable Source submission;

    private byte @Nullable [] inputBytes;
    private @Nullable Source inputText;

    /**
     * Opens the door.
     *
     * @param allowed whether scripts may name files
     * @param input what scripts read as {@code "-"}
     */
    public FileAccess(FileStore store, boolean allowed, InputStream input) {
        this(store, allowed, input, null);
    }

    private FileAccess(FileStore store, boolean allowed, InputStream input, @Nullable Source submission) {
        this.store = store;
        this.allowed = allowed;
        this.input = input;
        this.submission = submission;
    }

    /** A script that the user named in the call, which may always be read. */
    public Source script(String name) {
        return load(store.beside(null, name));
    }

    /** The bytes of such a script, for another process. Here and below, {@code -} is standard input. */
    public byte[] bytes(String name) {
        return name.equals("-") ? inputBytes() : bytesAt(store.beside(null, name));
    }

    public Source script(String name, byte[] bytes) {
        return name.equals("-")
                ? Source.of("<stdin>", TextDecoder.decode(bytes, "standard input"))
                : source(store.beside(null, name), bytes);
    }

    /** A file that a script names, relative to that script. */
    public Source read(String name, Source script) {
        if (script.equals(submission)) {
            throw Problem.error("a submission can read no file").help("put what it needs in the submission itself");
        }
        if (name.equals("-")) {
            return standardInput();
        }
        if (!allowed) {
            throw Problem.error("`" + name + "` cannot be read under `--no-files`")
                    .help("put its contents in the script, or run without `--no-files`");
        }
        return load(store.beside(script.path(), name));
    }

    /** A file that a script is to write, relative to that script. Only a command writes, and a submission's never run. */
    public OutputFile output(String name, Source script) {
        if (!allowed) {
            throw Problem.error("`" + name + "` cannot be written under `--no-files`")
                    .help("leave out `to` and the name, or run without `--no-files`");
        }
        return store.output(store.beside(script.path(), name));
    }

    /** All of standard input. It is read once, so every question about it gets the same answer. */
    public Source standardInput() {
        if (inputText == null) {
            inputText = script("-", inputBytes());
        }
        return inputText;
    }

    /** The same door, with nothing on standard input. */
    public FileAccess withoutInput() {
        return new FileAccess(store, allowed, InputStream.nullInputStream(), submission);
    }

    /** The same door, shut to one script. */
    public FileAccess shutTo(Source script) {
        return new FileAccess(store, allowed, input, script);
    }

    /** What is in a folder that a script names, as {@link FileStore#list} gives it. */
    public List<String> list(String folder, @Nullable String script) {
        try {
            return allowed ? store.list(store.beside(script, folder)) : List.of();
        } catch (Problem impossibleName) {
            return List.of();
        }
    }

    public boolean allowsFiles() {
        return allowed;
    }

    public FileStore store() {
        return store;
    }

    /** Whether a source was read from the file at a path. */
    public boolean isFrom(Source source, String path) {
        String own = source.path();
        return own != null && store.isSameFile(own, path);
    }

    private Source load(String path) {
        return source(path, bytesAt(path));
    }

    private Source source(String path, byte[] bytes) {
        return Source.ofFile(path, store.lastName(path), TextDecoder.decode(bytes, path));
    }

    private byte[] bytesAt(String path) {
        try (InputStream stream = store.open(path)) {
            if (stream == null) {
                throw Problem.error("there is no file `" + path + "`")
                        .help("check the spelling; a path inside a script is relative to that script");
            }
            return readAll(stream, path);
        } catch (IOException e) {
            throw Problem.error("`" + path + "` cannot be read");
        }
    }

    private synchronized byte[] inputBytes() {
        if (inputBytes == null) {
            try {
                inputBytes = readAll(input, "standard input");
            } catch (IOException e) {
                throw Problem.error("standard input cannot be read");
            }
        }
        return inputBytes;
    }

    private static byte[] readAll(InputStream stream, String name) throws IOException {
        byte[] bytes = stream.readNBytes(MOST_MEGABYTES << 20);
        if (bytes.length == MOST_MEGABYTES << 20 && stream.read() >= 0) {
            throw Problem.limit("`" + name + "` is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        return bytes;
    }
}
