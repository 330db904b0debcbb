package dev.grundy.jvm.z3;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** A lasting copy of some resources, by file name, that only this user can change, in a folder that all may write to. */
record PrivateCopy(Map<String, URL> files) {
    /**
     * The first numbered folder that is private and whole, which is made if there is none. It is filled under another
     * name and then renamed, so processes that start at once need no lock.
     */
    Path in(Path shared, String stem) throws IOException {
        Path fresh = Files.createTempDirectory(shared, stem + "new");
        try {
            Map<String, Object> ours = access(fresh);
            for (int number = 1; ; number++) {
                Path folder = shared.resolve(stem + number);
                if (!Files.exists(folder, NOFOLLOW_LINKS) && publish(fresh, folder)) {
                    return folder;
                }
                if (access(folder).equals(ours) && isWhole(folder)) {
                    return folder;
                }
            }
        } finally {
            for (String name : files.keySet()) {
                Files.deleteIfExists(fresh.resolve(name));
            }
            Files.deleteIfExists(fresh);
        }
    }

    /** False if another process took the name first. */
    private boolean publish(Path fresh, Path folder) throws IOException {
        for (Map.Entry<String, URL> file : files.entrySet()) {
            try (InputStream bytes = file.getValue().openStream()) {
                Files.copy(bytes, fresh.resolve(file.getKey()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        try {
            Files.move(fresh, folder, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException failure) {
            if (Files.exists(folder, NOFOLLOW_LINKS)) {
                return false;
            }
            throw failure;
        }
    }

    /** Sizes tell another version, and a copy that a crash or a cleaner of temporary files has damaged. */
    private boolean isWhole(Path folder) throws IOException {
        for (Map.Entry<String, URL> file : files.entrySet()) {
            Path copy = folder.resolve(file.getKey());
            if (!Files.isRegularFile(copy)
                    || Files.size(copy) != file.getValue().openConnection().getContentLengthLong()) {
                return false;
            }
        }
        return true;
    }

    /** Who may write to a folder. Windows has no such permissions, but gives each user a temporary folder. */
    private static Map<String, Object> access(Path folder) throws IOException {
        boolean isPosix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        return Files.readAttributes(
                folder, isPosix ? "posix:owner,permissions,isDirectory" : "owner:owner", NOFOLLOW_LINKS);
    }
}
