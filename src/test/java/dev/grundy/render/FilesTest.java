package dev.grundy.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code to "FILE"} does to the disk, whatever the format. */
class FilesTest {
    @TempDir
    Path folder;

    @Test
    void noFilesForbidsWriting() throws IOException {
        Path script = Files.writeString(folder.resolve("test.game"), "table Nim at 0..3 to \"t.csv\"");
        Run run = Run.of("--no-files", script.toString());
        assertEquals(2, run.status());
        assertTrue(run.err().contains("cannot be written under `--no-files`"), run.err());
        assertEquals(List.of("test.game"), contents());
    }

    @ParameterizedTest
    @ValueSource(strings = {"table 1 / (5 - n) for n in 0..9", "draw Nim at 200"})
    void aFailureLeavesTheOldFile(String command) throws IOException {
        Path old = Files.writeString(folder.resolve("t.tex"), "precious");
        assertTrue(Written.run(command + " to \"t.tex\"", folder).status() >= 2);
        assertEquals("precious", Files.readString(old));
        assertEquals(List.of("t.tex", "test.game"), contents());
    }

    @Test
    void aReplacedFileKeepsItsLinkAndItsPermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real.csv"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), real);
        Written.by("table Nim at 1..1", folder, "link.csv");
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n,value,outcome\n1,1,N\n", Files.readString(real));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
        assertEquals(List.of("link.csv", "real.csv", "test.game"), contents());
    }

    @Test
    void aFolderIsNotReplaced() throws IOException {
        Files.createDirectory(folder.resolve("t.md"));
        assertTrue(Written.run("table Nim at 0..3 to \"t.md\"", folder).err().contains("is a folder"));
    }

    @Test
    void jsonSaysWhatWasWritten() throws IOException {
        Path script = Files.writeString(folder.resolve("test.game"), "table Nim at 1..1 to \"t.CSV\"");
        assertEquals(
                "{\"kind\":\"saved\",\"file\":\"%s\",\"line\":1,\"path\":\"%s\",\"format\":\"csv\",\"bytes\":22}\n"
                        .formatted(script, folder.resolve("t.CSV")),
                Run.of("--json", script.toString()).ok());
    }

    /** This also shows that the same script gives the same bytes. */
    @Test
    void thePicturesInTheDocsAreThoseThatTheSampleMakes() throws IOException {
        Path samples = Path.of("samples/pictures");
        Written.run(Files.readString(samples.resolve("figures.game")), folder).ok();
        List<String> pictures =
                contents().stream().filter(name -> name.endsWith(".svg")).toList();
        assertFalse(pictures.isEmpty());
        for (String name : pictures) {
            assertEquals(
                    -1,
                    Files.mismatch(samples.resolve(name), folder.resolve(name)),
                    name + " is out of date: run ./grundy samples/pictures/figures.game");
        }
    }

    @Test
    void theTerminalLoadsNeitherElkNorAwt() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.grundy.cli.Main",
                        "-e",
                        "draw Nim at 2; plot Nim at 0..9; plot Nim at (0..3, 0..3); table Nim at 0..3 to \"t.tex\"")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, java.waitFor(), log);
        assertTrue(log.contains("dev.grundy.render.plot.HeatMapText"));
        assertEquals(
                List.of(),
                log.lines()
                        .filter(line -> line.matches(".* (org\\.eclipse|java\\.awt)\\..*"))
                        .toList());
    }

    private List<String> contents() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
