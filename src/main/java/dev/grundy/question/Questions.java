package dev.grundy.question;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Component;
import dev.grundy.engine.EndlessPlay;
import dev.grundy.engine.Game;
import dev.grundy.engine.LoopyValue;
import dev.grundy.engine.Solver;
import dev.grundy.method.Period;
import dev.grundy.method.proof.FormulaFinder;
import dev.grundy.method.proof.GameSubject;
import dev.grundy.model.game.EndlessPlayErrors;
import dev.grundy.model.game.States;
import dev.grundy.model.value.Convention;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Num;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Ruleset;
import dev.grundy.model.value.Theory;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the value, outcome and remoteness of a position under its convention, by a theorem or by the solver. */
public final class Questions {
    private final Solver solver;
    private final Budget budget;
    private final boolean plain;
    private final Map<GameSum, FormulaFinder> formulas = new HashMap<>();

    public Questions(Budget budget, boolean plain) {
        this.solver = new Solver(budget, plain);
        this.budget = budget;
        this.plain = plain;
    }

    public Budget budget() {
        return budget;
    }

    public boolean isPlain() {
        return plain;
    }

    /** Frees every memo. */
    public void forget() {
        solver.forget();
    }

    /** The value of a lone state in normal play, if a table or a theorem has it at hand; otherwise -1. */
    public int smallValue(Ruleset game, Value state) {
        Theory theory = theory(game);
        return theory == null || States.negativeIn(state) != null || !game.admits(state)
                ? -1
                : theory.smallValue(state);
    }

    public Num grundy(Position position) {
        int small = position.convention() == Convention.NORMAL && position.entry() instanceof Part part
                ? smallValue(part.game(), part.state())
                : -1;
        if (small >= 0) {
            return Int.of(small);
        }
        List<Part> parts = legalParts(position);
        if (position.convention() == Convention.MISERE) {
            return Whole.of(misereValue(parts));
        }
        BigInteger value = finiteValue(parts, position.convention());
        return value == null ? Num.Infinity.INFINITY : Whole.of(value);
    }

    public Outcome outcome(Position position) {
        if (position.convention() == Convention.LOOPY) {
            LoopyValue value = loopyValue(legalParts(position));
            return value.isPPosition() ? Outcome.P : value.isDraw() ? Outcome.DRAW : Outcome.N;
        }
        Boolean isP = outcomeByTheorem(position);
        return (isP != null ? isP : grundy(position).equals(Int.ZERO)) ? Outcome.P : Outcome.N;
    }

    /** Whether a lone part in normal play is P, where a theorem says so without giving its value. */
    public @Nullable Boolean outcomeByTheorem(Position position) {
        if (position.convention() != Convention.NORMAL || !(position.entry() instanceof Part part)) {
            return null;
        }
        Theory theory = theory(part.game());
        return theory == null
                ? null
                : theory.isPPosition(legalParts(position).get(0).state());
    }

    public Num remoteness(Position position) {
        List<Part> parts = legalParts(position);
        Theory theory = position.convention() == Convention.NORMAL ? theory(parts) : null;
        BigInteger known = theory == null ? null : theory.remoteness(states(parts));
        if (known != null) {
            return Whole.of(known);
        }
        List<Component<Value>> sum = Part.components(parts);
        int moves = solve(() -> switch (position.convention()) {
            case NORMAL -> solver.remoteness(sum);
            case MISERE -> solver.misereRemoteness(sum);
            case LOOPY -> solver.loopyRemoteness(sum).orElse(-1);
        });
        return moves < 0 ? Num.Infinity.INFINITY : Int.of(moves);
    }

    /** The value of legal parts in normal play. */
    public BigInteger value(List<Part> parts) {
        return solve(() -> solver.grundy(Part.components(parts)));
    }

    public <S> BigInteger value(Game<S> game, S state) {
        return solve(() -> solver.grundy(game, state));
    }

    /** The period of a game on one heap, if it can be proved in a moment. */
    public @Nullable Period knownPeriod(Ruleset game, Convention convention) {
        Theory theory = theory(game);
        return theory == null ? null : theory.knownPeriod(convention == Convention.MISERE);
    }

    /** What has been proved about a game, and the means to prove more. */
    public FormulaFinder formulas(Ruleset game, boolean misere) {
        return formulas.computeIfAbsent(
                GameSum.of(game).under(misere ? Convention.MISERE : Convention.NORMAL),
                unseen -> new FormulaFinder(new GameSubject(game, misere, budget), budget));
    }

    public LoopyValue loopyValue(List<Part> parts) {
        return solve(() -> solver.loopyValue(Part.components(parts)));
    }

    /** The value of legal parts in normal or loopy play; null if it is infinite. */
    public @Nullable BigInteger finiteValue(List<Part> parts, Convention convention) {
        if (convention == Convention.NORMAL) {
            return value(parts);
        }
        return loopyValue(parts) instanceof LoopyValue.Finite finite ? finite.value() : null;
    }

    private BigInteger misereValue(List<Part> parts) {
        Theory theory = theory(parts);
        BigInteger known = theory == null ? null : theory.misereValue(states(parts));
        return known != null ? known : solve(() -> solver.misereGrundy(Part.components(parts)));
    }

    /** Why a part's value in normal play holds, if a theorem gave it; otherwise empty. */
    public String reason(Part part) {
        Theory theory = theory(part.game());
        return theory == null ? "" : theory.reason(part.state());
    }

    public @Nullable Theory theory(Ruleset game) {
        return plain ? null : game.closedForm();
    }

    /** The theory of the one game that all the parts are in. */
    @Nullable
    Theory theory(List<Part> parts) {
        return parts.stream().map(Part::game).distinct().count() == 1
                ? theory(parts.get(0).game())
                : null;
    }

    static List<Value> states(List<Part> parts) {
        return parts.stream().map(Part::state).toList();
    }

    public static List<Part> legalParts(Position position) {
        List<Part> parts = position.parts();
        parts.forEach(States::requireLegal);
        return parts;
    }

    private static <T> T solve(Supplier<T> question) {
        try {
            return question.get();
        } catch (EndlessPlay endless) {
            throw EndlessPlayErrors.explain(endless);
        }
    }
}
