package dev.grundy.playground;

import dev.grundy.method.Sentence;
import dev.grundy.model.value.Quotient;
import dev.grundy.render.Style;
import dev.grundy.render.document.Document;
import dev.grundy.render.document.ProofDocument;
import dev.grundy.render.document.TableDocument;
import dev.grundy.render.document.WorkingDocument;
import dev.grundy.render.export.FileFormat;
import dev.grundy.render.graph.GraphFigure;
import dev.grundy.render.plot.Medium;
import dev.grundy.render.plot.Plots;
import dev.grundy.render.scene.PictureFigure;
import dev.grundy.render.text.TextFormat;
import dev.grundy.report.Analysis;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Drawing;
import dev.grundy.report.FamilyTable;
import dev.grundy.report.GraphTable;
import dev.grundy.report.Picture;
import dev.grundy.report.Plot;
import dev.grundy.report.Proof;
import dev.grundy.report.QuotientTable;
import dev.grundy.report.RegionTable;
import dev.grundy.report.Report;
import dev.grundy.report.Result;
import dev.grundy.report.TableReport;
import dev.grundy.report.ValueTable;
import dev.grundy.report.Verdict;
import dev.grundy.report.Working;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** How the page shows a report: as a document, a figure or lines, and the files that it can be saved as. */
final class View implements Report.Visitor {
    private final Result result;
    private final FileFormat.Context context;
    private final FileAccess access;
    private final Map<FileFormat, Supplier<byte[]>> files = new LinkedHashMap<>();
    private final Blocks blocks;
    private Sentence title = Sentence.EMPTY;

    private View(Result result, FileFormat.Context context, FileAccess access) {
        this.result = result;
        this.context = context;
        this.access = access;
        this.blocks = new Blocks(context.rasters());
    }

    static View of(Result result, FileFormat.Context context, FileAccess access) {
        View view = new View(result, context, access);
        result.report().accept(view);
        return view;
    }

    Sentence title() {
        return title;
    }

    Blocks blocks() {
        return blocks;
    }

    Map<FileFormat, Supplier<byte[]>> files() {
        return files;
    }

    @Override
    public void visit(Report.Shown shown) {
        if (shown.value() instanceof Quotient quotient) {
            visit(new QuotientTable(quotient));
        }
    }

    @Override
    public void visit(Report.Printed printed) {}

    @Override
    public void visit(Verdict verdict) {}

    /** The bytes are read now, since a later statement may write the file again. */
    @Override
    public void visit(Report.Saved saved) {
        byte[] bytes = access.bytes(saved.path());
        files.put(FileFormat.ofExtension(saved.format()), () -> bytes);
    }

    @Override
    public void visit(Proof proof) {
        show(ProofDocument.of(proof));
        offer(proof, FileFormat::proof);
    }

    @Override
    public void visit(ClosedFormReport formula) {
        show(ProofDocument.of(formula));
        offer(formula, FileFormat::formula);
    }

    @Override
    public void visit(Analysis analysis) {
        show(WorkingDocument.of(analysis, Style.PLAIN));
        offer(analysis, FileFormat::analysis);
    }

    @Override
    public void visit(Working working) {
        show(WorkingDocument.of(working, Style.PLAIN));
        offer(working, FileFormat::working);
    }

    @Override
    public void visit(RegionTable table) {
        table(table);
    }

    @Override
    public void visit(GraphTable table) {
        table(table);
    }

    @Override
    public void visit(ValueTable table) {
        table(table);
    }

    @Override
    public void visit(FamilyTable table) {
        table(table);
    }

    @Override
    public void visit(QuotientTable table) {
        table(table);
    }

    @Override
    public void visit(Drawing drawing) {
        try {
            blocks.figure(new GraphFigure(drawing, context.layouter().get()));
        } catch (Problem noLayout) {
            blocks.lines(TextFormat.of(result, Style.PLAIN));
            blocks.note("This is not drawn, since " + noLayout.diagnostic().message() + ".");
        }
        offer(drawing, FileFormat::drawing);
    }

    @Override
    public void visit(Plot plot) {
        blocks.figure(Plots.figure(plot, Medium.SCREEN));
        offer(plot, FileFormat::plot);
    }

    @Override
    public void visit(Picture picture) {
        blocks.figure(new PictureFigure(picture.title(), picture.panels()));
        picture.notes().forEach(blocks::note);
        offer(picture, FileFormat::picture);
    }

    private void table(TableReport table) {
        show(TableDocument.of(table));
        offer(table, FileFormat::table);
    }

    private void show(Document document) {
        title = document.title();
        blocks.add(document);
    }

    private <R extends Report> void offer(R report, FileFormat.Writers<R> writers) {
        for (FileFormat format : FileFormat.values()) {
            FileFormat.Writer<R> writer = writers.in(format);
            if (writer != null) {
                files.put(format, () -> writer.write(report, context));
            }
        }
    }
}
