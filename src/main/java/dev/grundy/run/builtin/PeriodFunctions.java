package dev.grundy.run.builtin;

import dev.grundy.method.Period;
import dev.grundy.model.value.Expect;
import dev.grundy.model.value.GameSum;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Spelling;
import dev.grundy.planner.Planner;
import dev.grundy.source.Problem;
import java.math.BigInteger;
import java.util.List;

/** Built-ins that give a proved period. */
final class PeriodFunctions {
    private PeriodFunctions() {}

    static List<Builtin> all() {
        return List.of(
                new Builtin(
                        "period(G, bound?)",
                        "The least `p` with `g(n + p) = g(n) + s` from some heap on, if the heaps up to and including the bound prove it.",
                        "period(Kayles) == 12",
                        a -> Int.of(period(a).period())),
                new Builtin(
                        "preperiod(G, bound?)",
                        "The least heap from which the period holds.",
                        "preperiod(Kayles) == 71",
                        a -> Int.of(period(a).preperiod())),
                new Builtin(
                        "saltus(G, bound?)",
                        "How much the values rise in each period.",
                        "saltus(take ({1..} - {2, 3, 7})) == 2",
                        a -> Int.of(period(a).saltus())));
    }

    private static Period period(Arguments a) {
        if (!(a.get(0) instanceof GameSum sum)
                || sum.only() == null
                || !sum.only().isOnHeaps()) {
            throw Expect.wrong(a.get(0), "what `" + a.name() + "` is asked of", "a game on one heap")
                    .help("write `" + a.name() + "(take <1, 3, 4>)`, with no `at`");
        }
        Integer bound = a.size() == 1
                ? null
                : a.natural(1)
                        .add(BigInteger.ONE)
                        .min(BigInteger.valueOf(Integer.MAX_VALUE))
                        .intValue();
        Planner planner = a.questions().planner();
        // An earlier question's setback is not this one's cause.
        planner.takeSetback();
        Period period = planner.everyShortcut(sum.only()).period(sum.convention(), bound);
        String setback = planner.takeSetback();
        if (period == null && setback != null) {
            throw Problem.limit("no period of " + Spelling.brief(sum) + " can be proved: " + setback)
                    .help("`formula` shows any formula that fits the small heaps");
        } else if (period == null) {
            throw Problem.limit("no period of " + Spelling.brief(sum)
                            + " can be proved: it is beyond the limits of the theorems")
                    .note(
                            "they cover `take` of a finite set or of all but a finite set, finite codes without a suffix, and linear rules with a formula")
                    .help("to test a guess, write `check grundy(G at n + 12) == grundy(G at n) for n in 100..5000`");
        }
        return period;
    }
}
