package dev.grundy.planner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.grundy.engine.Budget;
import dev.grundy.jvm.JvmPlatform;
import dev.grundy.method.Method;
import dev.grundy.model.game.RuleGame;
import dev.grundy.model.value.GameSum;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.session.BarePlatform;
import dev.grundy.session.Listener;
import dev.grundy.session.Platform;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.session.Transcript;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Source;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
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

    /** How many options the evaluator has listed for a session's rule game: none if a method has done all the work. */
    public static long optionsListed(Session session, String game) {
        List<Report> shown = new ArrayList<>();
        session.run(Source.of("test", game), new Listener() {
            @Override
            public void result(Result result) {
                shown.add(result.report());
            }

            @Override
            public void problem(Diagnostic diagnostic) {
                throw new AssertionError(diagnostic);
            }
        });
        return ((RuleGame) ((GameSum) ((Report.Shown) shown.get(0)).value()).only()).optionsListed();
    }

    /** Asserts that all went well, and gives the output. */
    public String ok(String script) {
        Transcript transcript = run(script);
        assertEquals(Status.OK, transcript.status(), () -> script + "\n" + transcript.text());
        return transcript.text();
    }
}
