package dev.grundy.marking;

import dev.grundy.lang.parse.ScriptParser;
import dev.grundy.lang.resolve.Program;
import dev.grundy.lang.resolve.Resolver;
import dev.grundy.lang.resolve.Symbol;
import dev.grundy.lang.resolve.Unit;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.report.MarkSheet;
import dev.grundy.run.builtin.StandardPrelude;
import dev.grundy.session.Listener;
import dev.grundy.session.Session;
import dev.grundy.session.Settings;
import dev.grundy.session.Status;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A script whose claims are the questions of a sheet, and whose {@code answers} come from a submission. */
public final class Key {
    private final Source source;
    private final List<String> labels = new ArrayList<>();
    private final List<Program> rehearsals = new ArrayList<>();

    public Key(Source source) {
        this.source = source;
    }

    /**
     * Looks for the key's own mistakes, which would otherwise cost every student. For each question, it runs the
     * declarations that need no answer, in the time that the question has.
     */
    public Status rehearse(Settings settings, Duration limitEach, Listener listener) {
        Status status = new Session(settings).run(source, () -> read(settings.files()), listener);
        for (int i = 0; i < rehearsals.size() && status == Status.OK; i++) {
            Program rehearsal = rehearsals.get(i);
            Settings timed = new Settings(
                    settings.plan(), settings.files(), settings.budget().part(limitEach), settings.platform());
            status = new Session(timed).run(source, () -> rehearsal, listener);
        }
        return status;
    }

    /** The questions' labels, once the key has been rehearsed. */
    public List<String> labels() {
        return List.copyOf(labels);
    }

    Program resolve(Source submission, FileAccess files) {
        return Resolver.resolveKey(source, submission, new StandardPrelude(), files);
    }

    static List<Unit> questions(Program program) {
        return program.units().stream().filter(Unit::isQuestion).toList();
    }

    /** The answers that these units name, and that the submission lacks. */
    static List<String> unanswered(Collection<Unit> units) {
        return units.stream()
                .flatMap(unit -> unit.bindings().values().stream())
                .filter(binding -> binding instanceof Symbol symbol && symbol.isUnanswered())
                .map(binding -> ((Symbol) binding).name())
                .distinct()
                .sorted()
                .toList();
    }

    private Program read(FileAccess files) {
        Program program = resolve(Source.of("", ""), files);
        if (!program.errors().isEmpty()) {
            return program;
        }
        requireAnswers(program);
        List<Unit> questions = questions(program);
        if (questions.isEmpty()) {
            throw Problem.error("the key `" + source.name() + "` has no question")
                    .help("ask each with `check` or `prove`, as in `check q1 == grundy(Nim at 3) as \"Q1\"`");
        }
        for (Unit question : questions) {
            label((Stmt.Command) question.statement());
            rehearsals.add(program.only(Unit.withNeeds(List.of(question)).stream()
                    .filter(unit -> !unit.isQuestion()
                            && unanswered(Unit.withNeeds(List.of(unit))).isEmpty())
                    .toList()));
        }
        return program.only(List.of());
    }

    /** An answer that the key declared again would be marked in place of the student's. */
    private void requireAnswers(Program program) {
        List<Expr.Name> answers = ScriptParser.parse(source).stream()
                .filter(Stmt.Answers.class::isInstance)
                .flatMap(statement -> statement.declaredNames().stream())
                .toList();
        if (answers.isEmpty()) {
            throw Problem.error("the key `" + source.name() + "` does not say what a submission supplies")
                    .help("name the answers on its first line, as in `answers q1, q2, Mine`");
        }
        for (Unit unit : program.units()) {
            for (Symbol symbol : unit.declared()) {
                boolean isInScope = unit.statement().span().source().equals(source)
                        || program.scope().symbols().contains(symbol);
                if (isInScope
                        && answers.stream().anyMatch(answer -> answer.text().equals(symbol.name()))) {
                    throw Problem.error("`" + symbol.name() + "` is among the answers, so the key cannot declare it")
                            .at(symbol.declaredName().span())
                            .help("give the key's own another name, such as `right_" + symbol.name() + "`");
                }
            }
        }
    }

    private void label(Stmt.Command question) {
        Stmt.Label own = question.label();
        String label = own != null ? own.text() : "line " + question.span().line();
        if (own != null
                && (labels.contains(label)
                        || List.of(MarkSheet.FILE, MarkSheet.TOTAL).contains(label))) {
            throw Problem.error("another column of the marks is named `" + label + "`")
                    .at(own.span())
                    .help("give each question a label of its own; for one mark, join the claims with `and`");
        }
        String unique = label;
        for (int n = 2; labels.contains(unique); n++) {
            unique = label + " (" + n + ")";
        }
        labels.add(unique);
    }
}
