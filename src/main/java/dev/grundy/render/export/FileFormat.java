package dev.grundy.render.export;

import dev.grundy.backend.SmtSolver;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.render.Style;
import dev.grundy.render.document.Document;
import dev.grundy.render.document.Latex;
import dev.grundy.render.document.Markdown;
import dev.grundy.render.document.ProofDocument;
import dev.grundy.render.document.TableDocument;
import dev.grundy.render.document.WorkingDocument;
import dev.grundy.render.graph.GraphDot;
import dev.grundy.render.graph.GraphFigure;
import dev.grundy.render.graph.Layouter;
import dev.grundy.render.json.JsonFormat;
import dev.grundy.render.picture.Figure;
import dev.grundy.render.picture.Rasters;
import dev.grundy.render.picture.SvgCanvas;
import dev.grundy.render.picture.TikzCanvas;
import dev.grundy.render.plot.Medium;
import dev.grundy.render.plot.Plots;
import dev.grundy.render.scene.PictureFigure;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Analysis;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Drawing;
import dev.grundy.report.Picture;
import dev.grundy.report.Plot;
import dev.grundy.report.Proof;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.report.TableReport;
import dev.grundy.report.Working;
import dev.grundy.source.English;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A format that a file's extension picks, and how it writes each report that can go to a file. */
public enum FileFormat {
    SVG,
    PNG,
    DOT,
    MD,
    TEX,
    CSV,
    JSON,
    TXT,
    SMT2;

    /** Gives a file's contents. */
    @FunctionalInterface
    public interface Writer<R extends Report> {
        byte[] write(R report, Context context);
    }

    /** The writers of one kind of report. */
    @FunctionalInterface
    public interface Writers<R extends Report> {
        /** Null if the format cannot hold such a report. */
        @Nullable
        Writer<R> in(FileFormat format);
    }

    /** What a writer may need beside the report. The platform's parts are loaded only if they are asked for. */
    public record Context(
            Span statement,
            Supplier<Layouter> layouter,
            Supplier<Rasters> rasters,
            Supplier<SmtSolver.Connection> solver) {}

    /** The format of a file that the command with that word is to write. */
    public static FileFormat of(String name, String word, Writers<?> writers) {
        List<FileFormat> known =
                Stream.of(values()).filter(format -> writers.in(format) != null).toList();
        for (FileFormat format : known) {
            if (name.toLowerCase(Locale.ROOT).endsWith("." + format.extension())) {
                return format;
            }
        }
        List<String> endings =
                known.stream().map(format -> "`." + format.extension() + "`").toList();
        throw Problem.error("`" + word + "` cannot write a file named " + Spelling.brief(new Str(name)))
                .help("the extension picks the format: end the name with " + English.alternatives(endings));
    }

    public static FileFormat ofExtension(String extension) {
        return valueOf(extension.toUpperCase(Locale.ROOT));
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public @Nullable Writer<TableReport> table() {
        return this == CSV ? (table, context) -> Csv.of(table) : document(TableDocument::of);
    }

    public @Nullable Writer<Analysis> analysis() {
        return document(report -> WorkingDocument.of(report, Style.PLAIN));
    }

    public @Nullable Writer<Working> working() {
        return document(report -> WorkingDocument.of(report, Style.PLAIN));
    }

    public @Nullable Writer<Drawing> drawing() {
        return switch (this) {
            case DOT -> (drawing, context) -> utf8(GraphDot.of(drawing));
            case JSON -> FileFormat::json;
            default -> figure((drawing, context) -> new GraphFigure(drawing, context.layouter.get()));
        };
    }

    public @Nullable Writer<Plot> plot() {
        return figure((plot, context) -> Plots.figure(plot, this == TEX ? Medium.PAGE : Medium.SCREEN));
    }

    /** The writer of any report that can be made into a figure. */
    private <R extends Report> @Nullable Writer<R> figure(BiFunction<R, Context, Figure> figure) {
        return switch (this) {
            case SVG -> (report, context) -> utf8(SvgCanvas.of(figure.apply(report, context), context.rasters.get()));
            case PNG -> (report, context) -> context.rasters.get().png(figure.apply(report, context));
            case TEX -> (report, context) -> utf8(TikzCanvas.of(figure.apply(report, context)));
            case DOT, MD, CSV, JSON, TXT, SMT2 -> null;
        };
    }

    public @Nullable Writer<Picture> picture() {
        return switch (this) {
            case JSON -> FileFormat::json;
            case TXT -> FileFormat::text;
            default -> figure((picture, context) -> new PictureFigure(picture.title(), picture.panels()));
        };
    }

    public @Nullable Writer<Proof> proof() {
        return argument(ProofDocument::of, SmtLib::of);
    }

    public @Nullable Writer<ClosedFormReport> formula() {
        return argument(ProofDocument::of, SmtLib::of);
    }

    private <R extends Report> @Nullable Writer<R> argument(
            Function<R, Document> document, BiFunction<R, Supplier<SmtSolver.Connection>, String> sentences) {
        return this == SMT2 ? (report, context) -> utf8(sentences.apply(report, context.solver)) : document(document);
    }

    /** The writer of any report that can be made into a document. */
    private <R extends Report> @Nullable Writer<R> document(Function<R, Document> document) {
        return switch (this) {
            case MD -> (report, context) -> utf8(Markdown.of(document.apply(report)));
            case TEX -> (report, context) -> utf8(Latex.of(document.apply(report)));
            case JSON -> FileFormat::json;
            case TXT -> FileFormat::text;
            case SVG, PNG, DOT, CSV, SMT2 -> null;
        };
    }

    /** A file names its script without the path, so that it is the same wherever the script is run from. */
    private static byte[] json(Report report, Context context) {
        return utf8(JsonFormat.of(report, context.statement.source().lastName(), context.statement.line()));
    }

    private static byte[] text(Report report, Context context) {
        return utf8(TextFormat.of(new Result(context.statement, report), Style.PLAIN));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
