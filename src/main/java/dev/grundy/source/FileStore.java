package dev.grundy.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a platform keeps files. A file is known by its path, which only the store takes apart. A null script stands for
 * a text that is in no file, and so in the working folder. What the store refuses, it throws as a {@link Problem}.
 */
public interface FileStore {
    /** The path of the file that a script means by a name. */
    String beside(@Nullable String script, String name);

    /** The path without its folders. */
    String lastName(String path);

    /** The one spelling that all paths to a file share. */
    String canonical(String path);

    default boolean isSameFile(String one, String other) {
        return canonical(one).equals(canonical(other));
    }

    /** The canonical path of the folder that holds a script. */
    String folderOf(@Nullable String script);

    /** What a script in the folder {@code to} must write, for the file that one in {@code from} means by a name. */
    String rename(String name, String from, String to);

    /** The names in a folder, with a slash after each folder's; none if it cannot be listed. */
    List<String> list(String folder);

    /** Null if there is no such file. */
    @Nullable
    InputStream open(String path) throws IOException;

    OutputFile output(String path);
}
