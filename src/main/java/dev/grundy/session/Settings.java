package dev.grundy.session;

import dev.grundy.engine.Budget;
import dev.grundy.source.FileAccess;
import java.io.InputStream;

/**
 * How scripts are run.
 *
 * @param plain whether to do without shortcuts
 * @param budget what may stop a run; sessions may share one
 */
public record Settings(boolean plain, FileAccess files, Budget budget, Platform platform) {
    /** Shortcuts on, files allowed, an empty standard input, and no time limit. */
    public static Settings standard() {
        Platform platform = Platform.standard();
        FileAccess files = new FileAccess(platform.files(), true, InputStream.nullInputStream());
        return new Settings(false, files, new Budget(), platform);
    }
}
