package dev.grundy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.grundy.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row is a mistake, the exit status that it must give, and what the message must say. */
class MistakesTest {
    static List<String> rows() throws IOException {
        List<String> rows = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources"))) {
            for (Path table : files.filter(file -> file.toString().endsWith("mistakes.tsv"))
                    .sorted()
                    .toList()) {
                Files.readAllLines(table).stream().skip(1).forEach(rows::add);
            }
        }
        return rows;
    }

    @ParameterizedTest
    @MethodSource("rows")
    void isExplained(String row) {
        String[] columns = row.split("\t", -1);
        Run run = Run.code(columns[0]);
        String message =
                run.all().lines().filter(line -> !line.startsWith("1 | ")).collect(Collectors.joining("\n"));
        assertEquals(Integer.parseInt(columns[1]), run.status(), run.all());
        assertTrue(message.contains(columns[2]), run.all());
        assertFalse(message.matches("(?s).*(Exception|java\\.|grundy itself|[A-Z]+_[A-Z]+).*"), message);
        assertTrue(run.status() == 1 || message.contains("--> -e:1:"), message);
    }
}
