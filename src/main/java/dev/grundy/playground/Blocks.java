package dev.grundy.playground;

import dev.grundy.method.Sentence;
import dev.grundy.render.Labels;
import dev.grundy.render.document.Columns;
import dev.grundy.render.document.Document;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.render.picture.Figure;
import dev.grundy.render.picture.Rasters;
import dev.grundy.render.picture.SvgCanvas;
import dev.grundy.render.scene.PictureFigure;
import dev.grundy.render.tex.Tex;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The paragraphs, tables and figures of one result, ready to be written as JSON. */
final class Blocks implements Document.Visitor {
    /** A table may have millions of cells, which a page could not lay out. */
    private static final int MOST_CELLS = 12_000;

    private final Supplier<Rasters> rasters;
    private final List<Consumer<JsonWriter>> blocks = new ArrayList<>();
    private int cellsLeft = MOST_CELLS;

    Blocks(Supplier<Rasters> rasters) {
        this.rasters = rasters;
    }

    void write(JsonWriter json) {
        json.objects(blocks, block -> block.accept(json));
    }

    void add(Document document) {
        document.blocks().forEach(block -> block.accept(this));
        if (cellsLeft < 0) {
            note("The table is too long to show whole. Its files have all of it.");
        }
    }

    void note(String text) {
        visit(new Document.Paragraph(Document.Role.NOTE, Sentence.words(text), List.of()));
    }

    void lines(String text) {
        add("lines", json -> json.key("text").text(text));
    }

    void figure(Figure figure) {
        String svg = SvgCanvas.of(figure, rasters.get());
        add("figure", json -> {
            json.key("svg").text(svg);
            json.key("width").number(figure.width());
            json.key("height").number(figure.height());
            json.key("title").text(figure.title());
        });
    }

    @Override
    public void visit(Document.Illustration illustration) {
        figure(new PictureFigure("", illustration.panels()));
    }

    @Override
    public void visit(Document.Paragraph paragraph) {
        blocks.add(json -> paragraph(json, paragraph));
    }

    @Override
    public void visit(Columns columns) {
        Document.Visitor.super.visit(columns);
        Integer leading = columns.leading();
        if (leading != null) {
            note("The leading odd column is worth " + BigInteger.ONE.shiftLeft(columns.bits() - 1 - leading) + ".");
        }
    }

    @Override
    public void visit(Document.Table table) {
        int width = Math.max(1, table.head().size());
        int length = table.rows().size();
        int shown = Math.min(length, cellsLeft / width);
        cellsLeft = shown < length ? -width : cellsLeft - shown * width;
        if (shown > 0 || length == 0) {
            add("table", json -> {
                row(json.key("head"), table.head());
                json.key("rows").array(table.rows().subList(0, Math.max(0, shown)), row -> row(json, row));
                json.key("alignment").text(table.alignment());
                json.key("totals").number(shown < length ? 0 : table.totals());
            });
        }
    }

    private void add(String type, Consumer<JsonWriter> fields) {
        blocks.add(json -> {
            json.key("type").text(type);
            fields.accept(json);
        });
    }

    private static void paragraph(JsonWriter json, Document.Paragraph paragraph) {
        json.key("type").text("paragraph");
        json.key("role").text(paragraph.role().name().toLowerCase(Locale.ROOT));
        sentence(json.key("text"), paragraph.text());
        json.key("items").objects(paragraph.items(), item -> paragraph(json, item));
    }

    private static void row(JsonWriter json, List<Document.Text> cells) {
        json.objects(cells, cell -> {
            sentence(json.key("text"), cell.content());
            if (cell.bold()) {
                json.key("bold").truth(true);
            }
        });
    }

    static void sentence(JsonWriter json, Sentence sentence) {
        json.objects(sentence.pieces(), piece -> {
            json.key("text").text(Labels.visible(piece.text()));
            String tex = Tex.mathematics(piece);
            if (tex != null) {
                json.key("tex").text(tex);
            }
        });
    }
}
