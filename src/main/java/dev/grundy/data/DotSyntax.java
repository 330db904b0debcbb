package dev.grundy.data;

import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.util.List;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.graphper.parser.grammar.DOTLexer;
import org.graphper.parser.grammar.DOTParser;

/** Parses a DOT file. Names are taken from the file by their places, since the library's lexer would change them. */
final class DotSyntax extends BaseErrorListener {
    private static final int DEEPEST = 100;

    private final Source file;

    DotSyntax(Source file) {
        this.file = file;
    }

    List<DOTParser.GraphContext> graphs() {
        // Only a line end closes a comment.
        DOTLexer lexer = new Lexer(inAscii(file.text()) + "\n");
        DOTParser parser = new DOTParser(new CommonTokenStream(lexer));
        for (Recognizer<?, ?> recognizer : List.of(lexer, parser)) {
            recognizer.removeErrorListeners();
            recognizer.addErrorListener(this);
        }
        return parser.graphs().graph();
    }

    /**
     * Graphviz takes any letter in a name and any escape in a string, and the lexer does not. So it sees {@code _} for
     * such a letter, and {@code ?}, which only a string or a comment may hold, for such a sign.
     */
    private static String inAscii(String text) {
        char[] ascii = text.toCharArray();
        for (int i = 0; i < ascii.length; i++) {
            char c = ascii[i];
            if (c == '\\' && i + 1 < ascii.length && "\\\"\n".indexOf(ascii[i + 1]) >= 0) {
                i++;
            } else if (c == '\\' || c >= 0x80) {
                boolean isLetter = Character.isUnicodeIdentifierPart(c) || Character.isSurrogate(c);
                ascii[i] = Character.isSpaceChar(c) ? ' ' : isLetter ? '_' : '?';
            }
        }
        return new String(ascii);
    }

    Span span(ParserRuleContext part) {
        return new Span(file, part.getStart().getStartIndex(), part.getStop().getStopIndex() + 1);
    }

    /** What an identifier stands for. In quotes, a backslash escapes only a quote or a line end. */
    String text(DOTParser.Id_Context id) {
        String text = span(id).text();
        if (id.STRING() == null && id.HTML_STRING() == null) {
            return text;
        }
        String inner = text.substring(1, text.length() - 1);
        return id.STRING() == null ? inner : inner.replaceAll("(\\\\\\\\)|\\\\(\")|\\\\\\n", "$1$2");
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer, Object token, int line, int column, String message, RecognitionException e) {
        int end = file.text().stripTrailing().length();
        int start = line > file.lineCount() ? end : Math.min(file.line(line).start() + column, end);
        throw Problem.error(start == end ? "the file ends before its graph does" : "this is not DOT")
                .at(new Span(file, start, Math.min(start + 1, end)))
                .help(
                        "write `digraph { a -> b; \"c-1\" -> d }`, or `graph { a -- b }`, and close each bracket and quote")
                .help("put a name in straight quotes, unless it is letters, digits and `_`");
    }

    private final class Lexer extends DOTLexer {
        private int depth;
        private int endOfName = -1;

        Lexer(String text) {
            super(CharStreams.fromString(text));
        }

        /** Its one action rewrites a string as a label. */
        @Override
        public void action(RuleContext context, int rule, int action) {}

        @Override
        public Token emit() {
            if (_type == TABLE || _type == TR || _type == TD) {
                _type = ID;
            }
            Token token = super.emit();
            depth += _type == LB ? 1 : _type == RB ? -1 : 0;
            if (depth > DEEPEST) {
                throw Problem.limit("subgraphs may be nested " + DEEPEST + " deep")
                        .at(file.line(token.getLine()));
            }
            boolean isName = _type == NUMBER || _type == ID;
            if (isName && token.getStartIndex() == endOfName) {
                throw Problem.error("this may be one name, or the two that Graphviz would read")
                        .at(new Span(file, token.getStartIndex() - 1, token.getStopIndex() + 1))
                        .help("put one name in quotes, and a space between two");
            }
            endOfName = isName ? token.getStopIndex() + 1 : -1;
            return token;
        }
    }
}
