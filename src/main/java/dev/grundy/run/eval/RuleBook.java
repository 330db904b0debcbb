package dev.grundy.run.eval;

import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Value;
import dev.grundy.question.Questions;
import dev.grundy.run.library.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The compiled head and rules of a game, which every member of its family shares. */
final class RuleBook {
    /** A line of the body. */
    sealed interface Line {}

    record Let(Binder binder, Code value) implements Line {}

    record Play(Rule.Play syntax, Code subject, @Nullable Code label, Cases cases) implements Line {}

    final Stmt.GameRules syntax;
    final int firstCoordinate;
    final int coordinates;
    final @Nullable Predicate<Value[]> where;
    final List<Line> lines = new ArrayList<>();
    final boolean takes;
    final Questions questions;
    final Evaluator evaluator;
    /** Null unless this is a game of the library. */
    final Library.@Nullable Item library;

    RuleBook(Stmt.GameRules syntax, Evaluator evaluator) {
        this.syntax = syntax;
        this.firstCoordinate =
                syntax.parameters() == null ? 0 : syntax.parameters().size();
        this.coordinates = syntax.coordinates().size();
        this.where = syntax.where() == null ? null : evaluator.condition(syntax.where(), "what follows `where`");
        this.takes = syntax.rules().stream().anyMatch(rule -> rule instanceof Rule.Play play && play.takes());
        this.questions = evaluator.questions();
        this.evaluator = evaluator;
        this.library =
                syntax.span().source().isLibrary() ? Library.named(syntax.name().text()) : null;
        for (Rule rule : syntax.rules()) {
            if (rule instanceof Rule.Play play) {
                Code label = play.label() == null ? null : evaluator.compile(play.label());
                lines.add(new Play(play, evaluator.compile(play.subject()), label, evaluator.cases(play.clauses())));
            } else {
                Clause.Let let = (Clause.Let) rule;
                lines.add(new Let(evaluator.binder(let.pattern()), evaluator.compile(let.value())));
            }
        }
    }

    /** The game for the parameters in a frame. */
    Value newGame(Value[] frame) {
        return GameSum.of(new EvaluatedGame(this, frame.clone()));
    }
}
