package dev.grundy.session;

import dev.grundy.engine.Budget;
import dev.grundy.planner.Plan;
import dev.grundy.source.FileAccess;
import java.io.InputStream;

/**
 * How scripts are run.
 *
 * @param plan which methods may be used
 * @param budget what may stop a run; sessions may share one
 */
public record Settings(Plan plan, FileAccess files, Budget budget, Platform platform) {
    /** Shortcuts on, files allowed, an empty standard input, and no time limit. */
    public static Settings standard() {
        return standard(true);
    }

    static Settings standard(boolean allowsFiles) {
        Platform platform = Platform.standard();
        FileAccess files = new FileAccess(platform.files(), allowsFiles, InputStream.nullInputStream());
        return new Settings(Plan.STANDARD, files, new Budget(platform.machine()), platform);
    }
}
