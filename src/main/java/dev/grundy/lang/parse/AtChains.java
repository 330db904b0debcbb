package dev.grundy.lang.parse;

import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.source.Problem;
import dev.grundy.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Regroups {@code G at 3 + H at 5}. The grammar reads it as G, {@code 3 + H}, 5; but the one term
 * before each later {@code at} is that one's game.
 */
final class AtChains {
    private record Cut(Expr state, Expr game) {}

    private AtChains() {}

    static Expr regroup(List<Expr> pieces, Span span) {
        List<Expr> positions = new ArrayList<>();
        Expr game = pieces.get(0);
        for (Expr middle : pieces.subList(1, pieces.size() - 1)) {
            Cut cut = cut(middle);
            positions.add(at(game, cut.state));
            game = cut.game;
        }
        positions.add(at(game, pieces.get(pieces.size() - 1)));
        return positions.size() == 1
                ? positions.get(0)
                : new Expr.Chain(positions, Collections.nCopies(positions.size() - 1, Operator.PLUS), span);
    }

    private static Expr at(Expr game, Expr state) {
        return new Expr.At(game, state, game.span().to(state.span()));
    }

    private static Cut cut(Expr middle) {
        if (middle instanceof Expr.Interval range && range.to() != null) {
            Cut end = cut(range.step() != null ? range.step() : range.to());
            Span span = range.span().to(end.state.span());
            return new Cut(
                    range.step() != null
                            ? new Expr.Interval(range.from(), range.to(), end.state, span)
                            : new Expr.Interval(range.from(), end.state, null, span),
                    end.game);
        }
        if (middle instanceof Expr.Chain chain) {
            int last = chain.operators().size() - 1;
            Operator operator = chain.operators().get(last);
            List<Expr> operands = new ArrayList<>(chain.operands());
            Expr term = operands.remove(last + 1);
            if (operator == Operator.XOR && term instanceof Expr.Chain sum && TwoReadings.isAdditive(sum)) {
                Cut end = cut(sum);
                operands.add(end.state);
                return new Cut(chain(operands, chain.operators()), end.game);
            }
            if (operator == Operator.XOR || operator == Operator.PLUS) {
                return new Cut(chain(operands, chain.operators().subList(0, last)), term);
            }
        }
        throw Problem.error("between two `at`s there must be a state, a `+` and a game")
                .at(middle.span())
                .help("write a sum as `G at 3 + H at 5`, or as `G(3) + H(5)`");
    }

    private static Expr chain(List<Expr> operands, List<Operator> operators) {
        Span span = operands.get(0).span().to(operands.get(operands.size() - 1).span());
        return operators.isEmpty() ? operands.get(0) : new Expr.Chain(operands, operators, span);
    }
}
