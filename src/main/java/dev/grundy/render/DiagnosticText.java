package dev.grundy.render;

import dev.grundy.source.Diagnostic;
import dev.grundy.source.Span;

/** An error as text: the cause, the line with a caret under the fault, and what to write instead. */
public final class DiagnosticText {
    /** The most characters of a line that are quoted before the fault, and in all. */
    private static final int BEFORE = 100;

    private static final int LONGEST = 200;

    private DiagnosticText() {}

    public static String of(Diagnostic diagnostic, Style style) {
        Page page = new Page(style);
        String word = switch (diagnostic.kind()) {
            case ERROR -> "error";
            case LIMIT -> "limit";
            case INTERRUPT -> "stopped";
        };
        page.painted(style.bad(word) + style.bold(": " + Page.safe(diagnostic.message())));
        Span span = diagnostic.span();
        String gutter =
                " ".repeat(span == null ? 1 : Integer.toString(span.line()).length());
        if (span != null) {
            quote(span, diagnostic.label(), gutter, page);
            if (diagnostic.notes().size() + diagnostic.help().size() > 0) {
                page.line(gutter + " |", style::accent);
            }
        }
        diagnostic.notes().forEach(note -> remark(gutter + " = note: ", note, page));
        diagnostic.help().forEach(help -> remark(gutter + " = help: ", help, page));
        return page.toString();
    }

    /** Colour shows that a terminal is reading; anything else gets one line, which is easier to search. */
    private static void remark(String lead, String text, Page page) {
        Style style = page.style();
        Page wrapped = new Page(
                new Style(style.colour() ? style.width() - lead.length() : Integer.MAX_VALUE, false, style.unicode()));
        wrapped.wrap(text, 0);
        page.painted(style.accent(lead)
                + wrapped.toString().stripTrailing().replace("\n", "\n" + " ".repeat(lead.length())));
    }

    private static void quote(Span span, String label, String gutter, Page page) {
        Style style = page.style();
        Span line = span.source().line(span.line());
        String text = span.source().text();
        int from = Math.max(line.start(), span.start() - BEFORE);
        int to = Math.min(line.end(), from + LONGEST);
        int end = Math.max(span.start(), Math.min(span.end(), to));
        String before = (from > line.start() ? "..." : "") + shown(text.substring(from, span.start()));
        String fault = shown(text.substring(span.start(), end));
        String after = shown(text.substring(end, Math.max(end, to))) + (to < line.end() ? "..." : "");
        page.painted(style.accent(gutter + "--> ") + Page.safe(span.source().name()) + ":" + span.line() + ":"
                + span.column());
        page.line(gutter + " |", style::accent);
        page.painted(style.accent(span.line() + " | ") + before + fault + after);
        page.painted(style.accent(gutter + " | ")
                + " ".repeat(Page.width(before))
                + style.bad(
                        "^".repeat(Math.max(1, Page.width(fault))) + (label.isEmpty() ? "" : " " + Page.safe(label))));
    }

    private static String shown(String text) {
        return Page.safe(text.replace("\t", "    "));
    }
}
