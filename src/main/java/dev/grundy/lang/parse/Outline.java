package dev.grundy.lang.parse;

import static dev.grundy.lang.parse.GrundyLexer.*;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/**
 * The names that one statement introduces, told from its tokens and brackets alone, since a statement that is being
 * typed does not parse. For one that does, they agree with the resolver's, and a test holds them to that.
 */
public final class Outline {
    /**
     * A parameter, a coordinate, or a name from a clause.
     *
     * @param binder the head or the clause that introduces it
     * @param depth how many brackets are around that
     * @param inScope tests an offset in the statement
     */
    public record Local(Expr.Name name, Span binder, int depth, IntPredicate inScope) {}

    private final Source source;
    private final List<Token> tokens;
    private final int end;
    /** For each token, how many brackets are around it. A bracket is not around itself. */
    private final int[] depths;

    Outline(Source source, Layout.Statement statement) {
        this.source = source;
        this.tokens = statement.tokens();
        this.end = statement.end();
        this.depths = new int[tokens.size()];
        for (int i = 1; i < depths.length; i++) {
            int step = (Tokens.opens(type(i - 1)) ? 1 : 0) - (Tokens.closes(type(i)) ? 1 : 0);
            depths[i] = Math.max(0, depths[i - 1] + step);
        }
    }

    /** Every statement of a source, however wrong or unfinished. */
    public static List<Outline> of(Source source) {
        return new Layout(source)
                .statements().stream()
                        .map(statement -> new Outline(source, statement))
                        .toList();
    }

    public Span span() {
        return span(0, tokens.size());
    }

    /** Where whatever ends the statement stands. What is typed up to there is part of it. */
    public int end() {
        return end;
    }

    public boolean isUse() {
        return type(0) == USE;
    }

    /** Whether it declares a function, a family or a game, which the bodies just above it may name. */
    public boolean isDefinition() {
        return type(1) == NAME && (type(0) == GAME || (type(0) == LET && type(2) == OPEN_ROUND));
    }

    /** Whether an offset is in a body, which may name its own definition and those just below. */
    public boolean hasBodyAt(int offset) {
        return isDefinition() && type(2) != EQUALS && offset > start(endOfNames(1));
    }

    /** The names that it declares for the statements below. */
    public List<Expr.Name> declared() {
        if (type(0) == LET && type(1) == OPEN_ROUND) {
            return names(1, endOfNames(1));
        }
        return switch (type(0)) {
            case DECLARED -> List.of(name(0));
            case LET, GAME -> names(1, 2);
            case ANSWERS -> names(1, tokens.size());
            default -> List.of();
        };
    }

    /** The same, or else the name that it assigns in another language's way, as in {@code var x = 1} or {@code x += 1}. */
    List<Expr.Name> assigned() {
        if (type(0) != NAME) {
            return declared();
        }
        int name = type(1) == NAME ? 1 : 0;
        int sign = next(name + 1, 0, i -> !Tokens.opens(type(i)) && !Tokens.closes(type(i)));
        boolean assigns = type(sign) == EQUALS
                || (type(sign) == FOREIGN && tokens.get(sign).getText().endsWith("="));
        return assigns ? List.of(name(name)) : List.of();
    }

    /** Each mention of a vertex in a digraph that is written out. */
    public List<Expr.Name> vertices() {
        List<Expr.Name> vertices = new ArrayList<>();
        for (int i = 0; i + 2 < tokens.size(); i++) {
            if (type(i) == DIGRAPH && type(i + 1) == OPEN_BODY) {
                vertices.addAll(names(i + 2, next(i + 2, depths[i + 1] + 1, never -> false)));
            }
        }
        return vertices;
    }

    /** Its locals. Of two that are in scope together, the later hides the earlier. */
    public List<Local> locals() {
        List<Local> locals = new ArrayList<>();
        if (isDefinition()) {
            int head = endOfNames(1);
            names(2, head).forEach(name -> locals.add(new Local(name, span(0, head), 0, this::hasBodyAt)));
        }
        for (int i = 1; i < tokens.size(); i++) {
            if (type(i) == FOR || type(i) == LET) {
                addClause(i, locals);
            }
        }
        locals.sort(Comparator.comparingInt(Local::depth));
        return locals;
    }

    /**
     * In {@code SUBJECT for a in A for b in B}, the name {@code a} is in scope in the subject and in the later clauses.
     * A {@code let} with no subject, in a game's body or in brackets, reaches to the closing bracket.
     */
    private void addClause(int word, List<Local> locals) {
        int depth = depths[word];
        int subject = word;
        while (subject > 0
                && depths[subject - 1] >= depth
                && !(depths[subject - 1] == depth && separates(subject - 1))) {
            subject--;
        }
        int clauses = next(subject, depth, this::startsClause);
        int later = next(word + 1, depth, i -> startsClause(i) || separates(i));
        boolean hasSubject = subject == 0 || type(subject) != LET;
        int last = next(later, depth, i -> hasSubject && separates(i));
        int before = subject == 0 ? -1 : start(subject - 1);
        IntPredicate inScope = offset -> (hasSubject && before < offset && offset <= start(clauses))
                || (start(later) < offset && offset <= start(last));
        for (Expr.Name name : names(word + 1, endOfNames(word + 1))) {
            locals.add(new Local(name, span(word, later), depth, inScope));
        }
    }

    private boolean startsClause(int index) {
        return type(index) == FOR || type(index) == IF || (type(index) == LET && index > 0);
    }

    /** Whether a token ends a rule, a {@code let} in brackets, or the clauses of a command. */
    private boolean separates(int index) {
        return type(index) == SEMICOLON || (type(index) == TO && depths[index] == 0);
    }

    /** The first token from an index on that is wanted and has that depth, or else the bracket that ends that depth. */
    private int next(int from, int depth, IntPredicate wanted) {
        int i = from;
        while (i < tokens.size() && (depths[i] > depth || (depths[i] == depth && !wanted.test(i)))) {
            i++;
        }
        return i;
    }

    /** The first token from an index on that can be no part of a head or a pattern. */
    private int endOfNames(int from) {
        int i = from;
        while (type(i) == NAME
                || type(i) == COMMA
                || type(i) == OPEN_ROUND
                || type(i) == CLOSE_ROUND
                || type(i) == AT) {
            i++;
        }
        return i;
    }

    private List<Expr.Name> names(int from, int to) {
        return IntStream.range(from, to)
                .filter(i -> type(i) == NAME)
                .mapToObj(this::name)
                .toList();
    }

    private Expr.Name name(int index) {
        return Literals.name(span(index, index + 1));
    }

    private Span span(int from, int to) {
        return new Span(source, start(from), Tokens.end(tokens.get(to - 1)));
    }

    private int start(int index) {
        return index < tokens.size() ? tokens.get(index).getStartIndex() : end;
    }

    private int type(int index) {
        return index < tokens.size() ? tokens.get(index).getType() : Token.EOF;
    }
}
