package dev.grundy.marking;

import dev.grundy.lang.parse.Outline;
import dev.grundy.lang.resolve.Program;
import dev.grundy.report.Grade;
import dev.grundy.report.Judgement;
import dev.grundy.report.Mark;
import dev.grundy.report.Proof;
import dev.grundy.report.Result;
import dev.grundy.session.Listener;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.source.Diagnostic;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Marks one question of one submission. It runs only the declarations that the question needs, in a session of its own,
 * so nothing that goes wrong elsewhere in the submission can cost it.
 */
public final class Marker {
    private final Source submission;
    private final String name;
    private final String label;
    private final Consumer<Mark> reader;
    private final List<Diagnostic> problems = new ArrayList<>();
    private volatile boolean isUnanswered;
    private volatile @Nullable Grade grade;

    /** The reader is given the mark within the budget, as a counterexample may be vast. */
    public Marker(Source submission, String name, String label, Consumer<Mark> reader) {
        this.submission = submission;
        this.name = name;
        this.label = label;
        this.reader = reader;
    }

    /** Marks the question that has this index in a key that has been rehearsed. */
    public Grade mark(Key key, int question, Settings all) {
        FileAccess files = all.files().shutTo(submission);
        new Session(new Settings(all.plan(), files, all.budget(), all.platform()))
                .run(submission, () -> needs(key.resolve(submission, files), question), new Listener() {
                    @Override
                    public void result(Result result) {
                        give(new Mark(name, label, gradeOf(result), result, List.of()));
                    }

                    @Override
                    public void problem(Diagnostic diagnostic) {
                        problems.add(diagnostic);
                    }
                });
        if (grade == null) {
            give(
                    isUnanswered
                            ? new Mark(name, label, Grade.UNANSWERED, null, problems)
                            : Mark.of(name, label, problems));
        }
        return Objects.requireNonNull(grade);
    }

    private void give(Mark mark) {
        reader.accept(mark);
        grade = mark.grade();
    }

    private Program needs(Program whole, int question) {
        Program program = whole.only(List.of(Key.questions(whole).get(question)));
        List<String> missing = Key.unanswered(program.units());
        if (missing.isEmpty()) {
            return program;
        }
        isUnanswered = true;
        return new Program(
                List.of(),
                whole.scope(),
                Map.of(),
                Map.of(),
                missing.stream().map(this::lack).toList());
    }

    private Diagnostic lack(String answer) {
        Problem problem = Problem.error("the submission does not declare `" + answer + "`");
        Outline.of(submission).stream()
                .flatMap(statement -> statement.declared().stream())
                .filter(own ->
                        own.text().equalsIgnoreCase(answer) && !own.text().equals(answer))
                .findFirst()
                .ifPresent(own -> problem.at(own.span()).help("it declares `" + own.text() + "`, but case matters"));
        return problem.diagnostic();
    }

    private static Grade gradeOf(Result result) {
        if (result.report() instanceof Proof proof && proof.ruling() == Proof.Ruling.UNDECIDED) {
            return Grade.UNDECIDED;
        }
        return ((Judgement) result.report()).passed() ? Grade.PASSED : Grade.FAILED;
    }
}
