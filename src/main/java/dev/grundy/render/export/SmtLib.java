package dev.grundy.render.export;

import dev.grundy.backend.SmtSolver;
import dev.grundy.method.Argument;
import dev.grundy.method.Prover;
import dev.grundy.model.rules.GaveUp;
import dev.grundy.model.rules.Presburger;
import dev.grundy.render.Labels;
import dev.grundy.report.ClosedFormReport;
import dev.grundy.report.Proof;
import dev.grundy.source.Problem;
import java.util.List;
import java.util.function.Supplier;

/** The sentences of a proof in SMT-LIB, for another solver to check. A file holds all of the proof, or is not written. */
final class SmtLib {
    private static final String HEAD = """
            ; Each sentence denies the comment above it, so a solver should answer unsat to each.
            ; The variables x0, x1, ... are those of a state or a claim, and of the rules' loops; v1 is a smaller value.
            ; Each q is a quotient or a product, of which the sentence states only true laws.
            """;

    private final StringBuilder text = new StringBuilder();
    private final SmtSolver.Connection solver;

    private SmtLib(SmtSolver.Connection solver) {
        this.solver = solver;
    }

    static String of(Proof proof, Supplier<SmtSolver.Connection> solver) {
        if (!proof.passed()) {
            throw lack("the claim is not proved");
        } else if (proof.deductions().isEmpty()) {
            throw lack("this proof is by " + proof.reason());
        }
        return of(proof.statement().toString(), proof.lemmas(), proof.deductions(), solver);
    }

    static String of(ClosedFormReport formula, Supplier<SmtSolver.Connection> solver) {
        if (formula.standing() != Prover.Standing.PROVED) {
            throw lack("no formula is proved");
        }
        return of(formula.formula(), List.of(formula), List.of(), solver);
    }

    private static String of(
            String claim,
            List<ClosedFormReport> lemmas,
            List<Argument> deductions,
            Supplier<SmtSolver.Connection> solver) {
        try (SmtSolver.Connection connection = solver.get()) {
            SmtLib file = new SmtLib(connection);
            file.comment(claim);
            file.text.append(HEAD);
            for (ClosedFormReport lemma : lemmas) {
                file.text.append('\n');
                file.comment("The induction for " + lemma.formula());
                file.add(
                        lemma.proof() == null ? List.of() : lemma.proof().obligations(),
                        "the formula for " + lemma.game() + " is proved by " + lemma.reason());
            }
            deductions.forEach(last -> file.add(last.obligations(), "the claim is not linear"));
            return file.text.toString();
        } catch (GaveUp gaveUp) {
            throw lack(gaveUp.reason());
        }
    }

    private void add(List<Argument.Obligation> obligations, String otherwise) {
        if (obligations.isEmpty()) {
            throw lack(otherwise);
        }
        for (Argument.Obligation each : obligations) {
            boolean isLinear = Presburger.allowsButForXor(each.condition())
                    && each.nevers().stream().allMatch(never -> Presburger.allows(never.condition()));
            String sentence = isLinear ? solver.refutationInSmtLib(each.condition(), each.nevers()) : null;
            if (sentence == null) {
                throw lack(otherwise);
            }
            text.append('\n');
            comment(each.meaning());
            text.append(sentence.strip()).append("\n(reset)\n");
        }
    }

    private void comment(String line) {
        text.append("; ").append(Labels.visible(line)).append('\n');
    }

    private static Problem lack(String reason) {
        return Problem.error("there are no sentences of Z3 to write: " + reason)
                .help("only a proof that Z3 decides in full can go to `.smt2`; try `.tex`, `.md`, `.txt` or `.json`");
    }
}
