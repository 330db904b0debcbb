package dev.grundy.jvm.files;

import dev.grundy.source.OutputFile;
import dev.grundy.source.Problem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** A file on the disk that is to be written. */
final class DiskOutput implements OutputFile {
    private final Path path;

    DiskOutput(Path path) {
        this.path = path;
        Path folder = path.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw Problem.error("there is no folder `" + folder + "`")
                    .help("make the folder first; a path inside a script is relative to that script");
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw Problem.error("`" + path + "` is " + (Files.isDirectory(path) ? "a folder, " : "") + "not a file")
                    .help("choose another name");
        }
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw forbidden();
        }
    }

    @Override
    public String name() {
        return path.toString();
    }

    /** Writes a draft beside the file and renames it, since a rename within a folder is atomic. */
    @Override
    public void replace(byte[] bytes) {
        try {
            // Through a link, the file is replaced and the link stays.
            Path target = Files.exists(path) ? path.toRealPath() : path;
            Path draft = target.resolveSibling(
                    ".grundy-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            try {
                write(draft, bytes, target);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (AccessDeniedException e) {
            throw forbidden();
        } catch (IOException e) {
            String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
            throw Problem.error("`" + path + "` cannot be written" + (reason == null ? "" : ": " + reason))
                    .note("nothing was changed");
        }
    }

    private static void write(Path draft, byte[] bytes, Path old) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView modes = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (modes != null && Files.exists(old)) {
                modes.setPermissions(Files.getPosixFilePermissions(old));
            }
            for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                channel.write(rest);
            }
            channel.force(true);
        }
    }

    private Problem forbidden() {
        return Problem.error("you do not have permission to write `" + path + "`")
                .help("choose another name or folder");
    }
}
