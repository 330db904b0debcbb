package dev.grundy.jvm.z3;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/** Loads the native code that Z3's jar holds for this system, as the {@code turnkey.xml} beside that code directs. */
public final class NativeLibraries {
    private NativeLibraries() {}

    /** A failure is an {@link UnsatisfiedLinkError}, whose message gives the cause as a clause. */
    public static void load(String prefix) {
        String resources = "/" + prefix + "/" + system() + "/" + processor() + "/";
        URL index = NativeLibraries.class.getResource(resources + "turnkey.xml");
        if (index == null) {
            throw new UnsatisfiedLinkError("it has no build for " + system() + " on " + processor());
        }
        String temporary = System.getProperty("java.io.tmpdir");
        try (InputStream stream = index.openStream()) {
            Properties directions = new Properties();
            directions.loadFromXML(stream);
            Map<String, URL> files = new LinkedHashMap<>();
            for (String name : list(directions, "bundled-libraries")) {
                files.put(name, Objects.requireNonNull(NativeLibraries.class.getResource(resources + name)));
            }
            Path folder = new PrivateCopy(files).in(Path.of(temporary).toAbsolutePath(), "grundy-z3-");
            list(directions, "load-commands")
                    .forEach(name -> System.load(folder.resolve(name).toString()));
        } catch (IOException failure) {
            throw new UnsatisfiedLinkError("it cannot be unpacked into Java's temporary folder, " + temporary);
        }
    }

    private static List<String> list(Properties directions, String key) {
        return Stream.iterate(0, i -> i + 1)
                .map(i -> directions.getProperty(key + "." + i))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    private static String system() {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        return name.startsWith("windows") ? "windows" : name.startsWith("mac") ? "osx" : name;
    }

    private static String processor() {
        String name = System.getProperty("os.arch");
        return name.equals("x86_64") ? "amd64" : name;
    }
}
