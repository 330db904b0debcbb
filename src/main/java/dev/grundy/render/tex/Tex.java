package dev.grundy.render.tex;

import dev.grundy.method.Sentence;
import dev.grundy.render.Labels;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Text as LaTeX, in ASCII, for pdflatex with no package and in any font encoding. */
public final class Tex {
    private static final String GREEK_LETTERS = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ";
    private static final List<String> GREEK_NAMES = List.of(
            ("alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon "
                            + "varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega")
                    .split(" ", -1));

    /** Combining accents, and the commands that set them. */
    private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";

    private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvc";

    private Tex() {}

    /** A piece to {@code \input}, under a comment that names the packages to load. */
    public static String withPackages(String packages, String piece) {
        return "% \\usepackage{" + (Mathematics.needsAmsmath(piece) ? "amsmath," : "") + packages + "}\n" + piece;
    }

    public static String of(Sentence sentence) {
        return sentence.pieces().stream().map(Tex::of).collect(Collectors.joining());
    }

    /** The piece as it stands between dollar signs; null if it is no expression, or only digits. */
    public static @Nullable String mathematics(Sentence.Piece piece) {
        String tex = piece.expression() == null ? null : Mathematics.of(piece.expression());
        return tex == null || !tex.startsWith("$") ? null : tex.substring(1, tex.length() - 1);
    }

    /** What cannot be read as an expression is left as it is: a formula as code, and notation as text. */
    private static String of(Sentence.Piece piece) {
        String expression = piece.expression();
        if (expression == null) {
            return escape(piece.text());
        }
        String tex = Mathematics.of(expression);
        if (tex != null) {
            return tex;
        }
        return piece.isFormula() ? "\\texttt{" + escape(expression) + "}" : escape(expression);
    }

    public static String bold(String tex) {
        return "\\textbf{" + (tex.contains("$") ? "\\boldmath " : "") + tex + "}";
    }

    public static String escape(String text) {
        StringBuilder tex = new StringBuilder();
        int previous = 0;
        for (int c : Normalizer.normalize(Labels.visible(text), Normalizer.Form.NFC)
                .codePoints()
                .toArray()) {
            // TeX would join two dashes, quotes or commas into one sign, and two spaces into one.
            boolean doubled = c == previous && "-', ".indexOf(c) >= 0;
            tex.append(doubled ? "{}" : "").append(character(c));
            previous = c;
        }
        return tex.toString();
    }

    private static String character(int c) {
        return switch (c) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) c;
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "\\texttt{\\char34}";
            case '`' -> "\\`{}";
            // After \\ or \item, these would be read as the command's options.
            case '[', ']', '*' -> "{" + (char) c + "}";
            case '⊕' -> "$\\oplus$";
            case '⊗' -> "$\\otimes$";
            case '⟨' -> "$\\langle$";
            case '⟩' -> "$\\rangle$";
            case '→' -> "$\\to$";
            case '∞' -> "$\\infty$";
            case '≤' -> "$\\le$";
            case '≥' -> "$\\ge$";
            case '≠' -> "$\\ne$";
            case '≡' -> "$\\equiv$";
            case '∈' -> "$\\in$";
            case '×' -> "$\\times$";
            case '·' -> "$\\cdot$";
            case '−' -> "$-$";
            case '–' -> "\\textendash{}";
            case '…' -> "\\dots{}";
            case 'ß' -> "\\ss{}";
            case 'æ' -> "\\ae{}";
            case 'Æ' -> "\\AE{}";
            case 'ø' -> "\\o{}";
            case 'Ø' -> "\\O{}";
            case 'ł' -> "\\l{}";
            case 'Ł' -> "\\L{}";
            default -> c < 0x7F ? Character.toString(c) : letter(c);
        };
    }

    /** A Greek or an accented letter. Anything else would stop pdflatex, so it is shown by its number. */
    private static String letter(int c) {
        if (GREEK_LETTERS.indexOf(c) >= 0) {
            return "$\\" + GREEK_NAMES.get(GREEK_LETTERS.indexOf(c)) + "$";
        }
        String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
        if (parts.matches("[A-Za-z][" + ACCENTS + "]")) {
            return "\\" + ACCENT_COMMANDS.charAt(ACCENTS.indexOf(parts.charAt(1))) + "{" + parts.charAt(0) + "}";
        }
        return String.format(Locale.ROOT, "{[U+%04X]}", c);
    }
}
