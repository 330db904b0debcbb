package dev.grundy.cli.repl;

import dev.grundy.source.Problem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all: under another name first, and then by renaming. */
final class WholeFile {
    private WholeFile() {}

    static void write(Path file, String text) {
        try {
            boolean exists = Files.exists(file);
            if (exists && !(Files.isRegularFile(file) && Files.isWritable(file))) {
                throw new AccessDeniedException(file.toString());
            }
            Path target = exists ? file.toRealPath() : file;
            Path draft = target.resolveSibling(".grundy-" + UUID.randomUUID());
            try {
                if (exists) {
                    // For its permissions.
                    Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Files.writeString(draft, text);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (NoSuchFileException e) {
            throw Problem.error("there is no folder `" + file.getParent() + "`");
        } catch (AccessDeniedException e) {
            throw Problem.error("you do not have permission to write `" + file + "`");
        } catch (IOException e) {
            throw Problem.error("`" + file + "` cannot be written");
        }
    }
}
