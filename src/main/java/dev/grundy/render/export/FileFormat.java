package dev.grundy.render.export;

import dev.grundy.lang.syntax.Stmt;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.render.JsonFormat;
import dev.grundy.render.Style;
import dev.grundy.render.TextFormat;
import dev.grundy.render.WorkingDocument;
import dev.grundy.render.document.Document;
import dev.grundy.render.document.Latex;
import dev.grundy.render.document.Markdown;
import dev.grundy.render.document.TableDocument;
import dev.grundy.render.graph.GraphDot;
import dev.grundy.render.graph.GraphSvg;
import dev.grundy.render.graph.GraphTikz;
import dev.grundy.render.plot.Plots;
import dev.grundy.report.Drawing;
import dev.grundy.report.Plot;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.report.Working;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import dev.grundy.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A format that a file's extension picks, with the commands that can write it. */
public enum FileFormat {
    SVG(Stmt.Verb.DRAW, Stmt.Verb.PLOT),
    PNG(Stmt.Verb.PLOT),
    DOT(Stmt.Verb.DRAW),
    MD(Stmt.Verb.TABLE, Stmt.Verb.EXPLAIN),
    TEX(Stmt.Verb.DRAW, Stmt.Verb.TABLE, Stmt.Verb.EXPLAIN),
    CSV(Stmt.Verb.TABLE),
    JSON(Stmt.Verb.DRAW, Stmt.Verb.TABLE, Stmt.Verb.EXPLAIN),
    TXT(Stmt.Verb.TABLE, Stmt.Verb.EXPLAIN);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Stmt.Verb> verbs;

    FileFormat(Stmt.Verb... verbs) {
        this.verbs = Set.of(verbs);
    }

    /** The format of a file that a command is to write. */
    public static FileFormat of(String name, Stmt.Verb verb) {
        List<FileFormat> known = Stream.of(values())
                .filter(format -> format.verbs.contains(verb))
                .toList();
        for (FileFormat format : known) {
            if (name.toLowerCase(Locale.ROOT).endsWith("." + format.extension())) {
                return format;
            }
        }
        List<String> endings =
                known.stream().map(format -> "`." + format.extension() + "`").toList();
        int last = endings.size() - 1;
        throw Problem.error("`" + verb.name().toLowerCase(Locale.ROOT) + "` cannot write a file named "
                        + Spelling.brief(new Str(name)))
                .help("the extension picks the format: end the name with " + String.join(", ", endings.subList(0, last))
                        + " or " + endings.get(last));
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The file's contents, for the result of one of this format's commands. */
    public byte[] render(Result result) {
        Report report = result.report();
        return switch (this) {
            case SVG -> utf8(report instanceof Plot plot ? Plots.svg(plot) : GraphSvg.of((Drawing) report));
            case PNG -> Plots.png((Plot) report);
            case DOT -> utf8(GraphDot.of((Drawing) report));
            case MD -> utf8(Markdown.of(document(report)));
            case TEX -> utf8(report instanceof Drawing drawing ? GraphTikz.of(drawing) : Latex.of(document(report)));
            case CSV -> utf8(Csv.of(report));
            case JSON -> utf8(JsonFormat.of(withoutFolders(result)));
            case TXT -> utf8(TextFormat.of(result, Style.PLAIN));
        };
    }

    private static Document document(Report report) {
        return report instanceof Working working ? WorkingDocument.of(working) : TableDocument.of(report);
    }

    /** A file names its script without the path, so that it is the same wherever the script is run from. */
    private static Result withoutFolders(Result result) {
        Span statement = result.statement();
        Source source =
                Source.of(statement.source().lastName(), statement.source().text());
        return new Result(new Span(source, statement.start(), statement.end()), result.report());
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
