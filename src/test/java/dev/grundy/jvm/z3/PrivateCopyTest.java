package dev.grundy.jvm.z3;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PrivateCopyTest {
    @TempDir
    Path shared;

    private PrivateCopy copy;

    @BeforeEach
    void writeTheOriginal(@TempDir Path jar) throws IOException {
        Path original = Files.writeString(jar.resolve("original"), "true");
        copy = new PrivateCopy(Map.of("library", original.toUri().toURL()));
    }

    @Test
    void aSecondRunWritesNothing() throws IOException {
        Path library = library();
        Files.setLastModifiedTime(library, FileTime.fromMillis(0));
        assertEquals(library, library());
        assertEquals(0, Files.getLastModifiedTime(library).toMillis());
        assertEquals(List.of(library.getParent()), folders());
    }

    @Test
    void runsThatStartAtOnceLeaveOneCopy() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        Callable<String> run = () -> Files.readString(library());
        for (Future<String> text : threads.invokeAll(Collections.nCopies(8, run))) {
            assertEquals("true", text.get());
        }
        threads.shutdown();
        assertEquals(1, folders().size());
    }

    @Test
    void aDamagedCopyIsPassedOver() throws IOException {
        Files.writeString(library(), "tr");
        assertEquals("true", Files.readString(library()));
        Files.delete(library());
        assertEquals("true", Files.readString(library()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatOthersCanWriteToIsPassedOver() throws IOException {
        Path open = Files.writeString(library(), "fake").getParent();
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertEquals("true", Files.readString(library()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsPassedOver() throws IOException {
        Path folder = library().getParent();
        Files.createSymbolicLink(folder, Files.move(folder, shared.resolve("elsewhere")));
        assertNotEquals(folder, library().getParent());
    }

    private Path library() throws IOException {
        return copy.in(shared, "copy-").resolve("library");
    }

    private List<Path> folders() throws IOException {
        try (Stream<Path> folders = Files.list(shared)) {
            return folders.toList();
        }
    }
}
