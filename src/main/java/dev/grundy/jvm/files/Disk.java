package dev.grundy.jvm.files;

import dev.grundy.source.FileStore;
import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The computer's own file system. */
public class Disk implements FileStore {
    @Override
    public String beside(@Nullable String script, String name) {
        return (script == null ? pathOf(name) : pathOf(script).resolveSibling(pathOf(name))).toString();
    }

    @Override
    public String lastName(String path) {
        return String.valueOf(pathOf(path).getFileName());
    }

    @Override
    public String canonical(String path) {
        try {
            return pathOf(path).toRealPath().toString();
        } catch (IOException pipeOrGone) {
            return pathOf(path).toAbsolutePath().normalize().toString();
        }
    }

    /** Hard links name one file too. */
    @Override
    public boolean isSameFile(String one, String other) {
        try {
            return Files.isSameFile(pathOf(one), pathOf(other));
        } catch (IOException gone) {
            return false;
        }
    }

    @Override
    public String folderOf(@Nullable String script) {
        return canonical(beside(script, ""));
    }

    @Override
    public String rename(String name, String from, String to) {
        Path path = pathOf(name);
        return path.isAbsolute()
                ? name
                : pathOf(to).relativize(pathOf(from)).resolve(path).normalize().toString();
    }

    @Override
    public List<String> list(String folder) {
        try (Stream<Path> files = Files.list(pathOf(folder))) {
            return files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                    .toList();
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
    }

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        if (Files.isDirectory(pathOf(path))) {
            throw Problem.error("`" + path + "` is a folder, not a file");
        }
        try {
            return Files.newInputStream(pathOf(path));
        } catch (NoSuchFileException e) {
            return null;
        } catch (AccessDeniedException e) {
            throw Problem.error("you do not have permission to read `" + path + "`");
        }
    }

    @Override
    public OutputFile output(String path) {
        return new DiskOutput(pathOf(path));
    }

    private static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw Problem.error("`" + name + "` is not a possible name for a file");
        }
    }
}
