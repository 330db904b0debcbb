package dev.grundy.method.proof.prose;

import dev.grundy.method.Argument.Step;
import dev.grundy.method.Aspect;
import dev.grundy.method.Sentence;
import dev.grundy.method.proof.logic.Algebra;
import dev.grundy.method.proof.logic.FlatGame;
import dev.grundy.method.proof.logic.Formula;
import dev.grundy.method.proof.logic.Induction;
import dev.grundy.method.proof.logic.Notation;
import dev.grundy.method.proof.logic.Smt;
import dev.grundy.model.rules.Op;
import dev.grundy.model.rules.Term;
import dev.grundy.model.rules.Terms;
import dev.grundy.model.value.Convention;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Bouton's argument, for a game that is Nim in disguise. Its formula is the nim-sum of some numbers; each move changes
 * just one of them; and any of them can be lowered to anything, alone.
 */
record NimSum(List<Term> heaps, boolean ofValues) {
    /** Null unless the solver shows that the argument applies. */
    static @Nullable NimSum of(FlatGame game, Convention convention, Formula formula, Smt smt) {
        boolean ofValues = formula.kind() == Aspect.VALUES;
        List<Term> sides = formula.isP().is(Op.EQUAL) ? formula.isP().children() : List.of();
        List<Term> heaps = sides.stream()
                .flatMap(side -> Terms.operands(side, Op.XOR).stream())
                .filter(heap -> !heap.equals(Terms.ZERO))
                .toList();
        if (sides.stream().noneMatch(side -> side.is(Op.XOR))
                || !sides.contains(Terms.ZERO)
                || !convention.isNormal()
                || game.options().stream().anyMatch(move -> move.parts().size() != 1)) {
            return null;
        }
        NimSum sum = new NimSum(heaps, ofValues);
        Term changesOne = game.someMove(move -> Terms.not(Algebra.any(IntStream.range(0, heaps.size())
                .mapToObj(i -> Terms.and(
                        sum.keepsAllBut(i, move), Terms.not(Terms.equal(sum.after(i, move), heaps.get(i))))))));
        Term size = Induction.SMALLER;
        boolean applies = smt.isImpossible(Terms.and(game.legal(), changesOne))
                && IntStream.range(0, heaps.size())
                        .allMatch(i -> smt.find(
                                        Algebra.all(
                                                game.legal(),
                                                Terms.atMost(Terms.ZERO, size),
                                                Terms.less(size, heaps.get(i))),
                                        game.noMove(move -> Terms.and(
                                                sum.keepsAllBut(i, move), Terms.equal(sum.after(i, move), size))),
                                        List.of())
                                == null);
        return applies ? sum : null;
    }

    private Term after(int heap, FlatGame.Option move) {
        return Terms.at(heaps.get(heap), move.parts().get(0));
    }

    private Term keepsAllBut(int heap, FlatGame.Option move) {
        return IntStream.range(0, heaps.size())
                .filter(i -> i != heap)
                .mapToObj(i -> Terms.equal(after(i, move), heaps.get(i)))
                .reduce(Terms.TRUE, Terms::and);
    }

    List<Step> steps(Notation outer, String state) {
        Notation notation = outer.scope();
        String s = notation.name(new Term.Variable(-2), List.of("s", "t", "z"));
        String h = notation.name(new Term.Variable(-3), List.of("h", "p", "m"));
        String u = notation.name(new Term.Variable(-4), List.of("u", "w", "q"));
        String v = notation.name(Induction.SMALLER, List.of("v", "w", "r"));
        String d = ofValues ? notation.name(new Term.Variable(-5), List.of("d", "e", "t")) : s;
        Sentence all = Sentence.list(
                heaps.stream().map(heap -> notation.say("$%s$", heap)).toList());
        return List.of(
                new Step(notation.say(
                        "Let $%s = %s$. In binary, $%s$ has a 1 in just those columns where an odd number of %s have one."
                                + " By the rules, a move changes just one of these numbers, and any one of them can be"
                                + " lowered to any smaller natural number while the others stay.",
                        s, Algebra.fold(Op.XOR, heaps), s, all)),
                new Step(Sentence.of(
                        "A move that changes $%s$ to $%s$ leaves the nim-sum $%s xor %s xor %s$. That is not $%s$, since"
                                + " $%s != %s$. %s",
                        h,
                        u,
                        s,
                        h,
                        u,
                        s,
                        h,
                        u,
                        ofValues
                                ? Sentence.of("So no option has the value $%s$.", s)
                                : Sentence.of(
                                        "So if $%s = 0$, every option is N, and $%s$ is P; that includes a state with no move.",
                                        s, state))),
                new Step(Sentence.of(
                        "%s An odd number of %s have a 1 in that column; let $%s$ be one that does. Then $%s xor %s$ has a 0"
                                + " there, and agrees with $%s$ to the left of it, so it is less than $%s$. Lowering $%s$ to"
                                + " $%s xor %s$ is a move, and it leaves the nim-sum $%s xor %s = %s$.",
                        ofValues
                                ? Sentence.of(
                                        "Let $%s < %s$ and $%s = %s xor %s$, and take the leftmost column in which $%s$ has a 1."
                                                + " It is the first in which $%s$ and $%s$ differ, so $%s$ has the 1.",
                                        v, s, d, s, v, d, s, v, s)
                                : Sentence.of("If $%s != 0$, take the leftmost column in which $%s$ has a 1.", s, s),
                        all,
                        h,
                        h,
                        d,
                        h,
                        h,
                        h,
                        h,
                        d,
                        s,
                        d,
                        ofValues ? v : "0")),
                new Step(
                        ofValues
                                ? Sentence.of(
                                        "So the options have every value below $%s$, but not $%s$, and their mex is $%s$.",
                                        s, s, s)
                                : Sentence.of("That option is P, so $%s$ is N, and that is a winning move.", state)));
    }
}
