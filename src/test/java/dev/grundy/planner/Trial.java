package dev.grundy.planner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.method.Method;
import dev.grundy.session.BarePlatform;
import dev.grundy.session.Platform;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import dev.grundy.source.FileAccess;
import java.io.InputStream;
import java.util.function.Predicate;

/** Runs scripts under a plan and on a platform of a test's choosing, so that small games reach every method. */
public record Trial(Plan plan, Platform platform) {
    public static final Trial PLAIN = new Trial(Plan.PLAIN, new JvmPlatform());
    public static final Trial STANDARD = new Trial(Plan.STANDARD, new JvmPlatform());
    public static final Trial EAGER = eager(method -> true);

    public static Trial eager(Predicate<Method> uses) {
        return new Trial(new Plan(uses, true), new JvmPlatform());
    }

    /** The same plan, with closures in place of bytecode, and no solver. */
    public Trial bare() {
        return new Trial(plan, new BarePlatform());
    }

    public Session session(Budget budget) {
        FileAccess files = new FileAccess(platform.files(), true, InputStream.nullInputStream());
        return new Session(new Settings(plan, files, budget, platform));
    }

    public Transcript run(String script) {
        return session(new Budget(platform.machine())).run(script);
    }

    /** Asserts that all went well, and gives the output. */
    public String ok(String script) {
        Transcript transcript = run(script);
        assertEquals(Status.OK, transcript.status(), () -> script + "\n" + transcript.text());
        return transcript.text();
    }
}
