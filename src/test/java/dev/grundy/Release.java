package dev.grundy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder with a release's README, docs and samples as they were, and what its own build gave for them. */
record Release(Path folder) {
    private static final String RESULTS = "results.txt";

    /** A call's exit status, and its output under {@code --json}. */
    record Result(int status, String json) {}

    /** Keeps the release that is in a checkout. It never writes over one that is kept. */
    static void keep(Path checkout, Path folder, Path scratch) throws IOException, InterruptedException {
        Files.createDirectories(folder.getParent());
        Files.createDirectory(folder);
        Release release = new Release(checkout).copyTo(scratch);
        release.copyTo(folder);
        StringBuilder results = new StringBuilder();
        for (Map.Entry<String, List<String>> call : release.calls().entrySet()) {
            List<String> command = new ArrayList<>(call.getValue());
            command.add(0, checkout.resolve("grundy").toAbsolutePath().toString());
            Process grundy = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            grundy.getOutputStream().close();
            String json = new String(grundy.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            results.append("== " + call.getKey() + " " + grundy.waitFor() + "\n");
            results.append(json.replace(scratch + "/", ""));
        }
        Files.writeString(folder.resolve(RESULTS), results);
    }

    /** A copy of the pages and samples to run in, since some samples write files. */
    Release copyTo(Path other) throws IOException {
        for (String part : List.of("README.md", "docs", "samples")) {
            for (Path file : files(part, "")) {
                Path copy = other.resolve(nameOf(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return new Release(other);
    }

    List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(folder.resolve("README.md")));
        pages.addAll(files("docs", ".md"));
        return pages;
    }

    /** The arguments that give each example and sample as JSON, by its place. */
    Map<String, List<String>> calls() throws IOException {
        Map<String, List<String>> calls = new LinkedHashMap<>();
        for (Path page : pages()) {
            for (Example example : Example.on(Files.readString(page))) {
                calls.put(
                        nameOf(page) + ":" + example.line(),
                        Stream.concat(Stream.of("--json"), example.arguments().stream())
                                .toList());
            }
        }
        files("samples", ".game").forEach(sample -> calls.put(nameOf(sample), List.of("--json", sample.toString())));
        return calls;
    }

    /** What each call gave, by its place. */
    Map<String, Result> results() throws IOException {
        Map<String, Result> results = new LinkedHashMap<>();
        for (String entry : Files.readString(folder.resolve(RESULTS)).split("(?m)^(?=== )", -1)) {
            String[] parts = entry.split("[ \n]", 4);
            results.put(parts[1], new Result(Integer.parseInt(parts[2]), parts[3]));
        }
        return results;
    }

    private String nameOf(Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    private List<Path> files(String under, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(under))) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
