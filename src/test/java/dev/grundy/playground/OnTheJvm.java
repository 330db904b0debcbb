package dev.grundy.playground;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Plan;
import dev.grundy.render.export.FileFormat;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.session.MemoryFiles;
import dev.grundy.session.Platform;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JVM's side of the comparison with the browser. Each line of input is a case: whether to save its results, its
 * path, its text, and the paths and bytes of its files, all in Base64. Each line of output is an outcome, a saved file,
 * or the end of a case.
 */
public final class OnTheJvm {
    private static final Pattern FORMATS = Pattern.compile("\"id\":(\\d+),.*\"formats\":\\[\"([a-z0-9\",]+)\"]");

    private OnTheJvm() {}

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))
                .lines()
                .forEach(line -> run(Stream.of(line.split(" ", -1))
                        .map(Base64.getDecoder()::decode)
                        .toList()));
    }

    private static void run(List<byte[]> fields) {
        MemoryFiles files = new MemoryFiles();
        for (int i = 3; i < fields.size(); i += 2) {
            files.put(text(fields.get(i)), fields.get(i + 1));
        }
        Platform platform = Platform.standard();
        FileAccess access = new FileAccess(files, true, InputStream.nullInputStream());
        List<String> outcomes = new ArrayList<>();
        Playground playground = new Playground(
                new Settings(Plan.STANDARD, access, new Budget(platform.machine()), platform),
                text(fields.get(1)),
                text(fields.get(2)),
                outcomes::add);
        Status status = playground.run(-1);
        for (String outcome : outcomes) {
            System.out.print(outcome);
            Matcher offer = FORMATS.matcher(outcome);
            if (Boolean.parseBoolean(text(fields.get(0))) && offer.find()) {
                for (String format : offer.group(2).split("\",\"", -1)) {
                    save(playground, Integer.parseInt(offer.group(1)), format);
                }
            }
        }
        System.out.print(JsonWriter.object(json -> {
            json.key("type").text("ended");
            json.key("status").text(status.name().toLowerCase(Locale.ROOT));
        }));
    }

    /** Two painters never give the same pixels, so a PNG is left out. */
    private static void save(Playground playground, int id, String extension) {
        FileFormat format = FileFormat.ofExtension(extension);
        if (format != FileFormat.PNG) {
            System.out.print(JsonWriter.object(json -> {
                json.key("type").text("file");
                json.key("format").text(extension);
                try {
                    String saved = text(playground.export(id, format));
                    json.key("text").text(saved);
                } catch (Problem refusal) {
                    json.key("text").text(refusal.diagnostic().message());
                }
            }));
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
