package dev.grundy.browser;

import dev.grundy.backend.smt.Z3;
import dev.grundy.model.rules.GaveUp;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Z3 in WebAssembly. */
record HostZ3(Host.Prover prover) implements Z3 {
    static Z3 open(Host host) {
        Host.Prover prover = host.prover();
        if (prover == null) {
            throw new GaveUp("the solver, Z3, could not be loaded here");
        }
        return new HostZ3(prover);
    }

    @Override
    public @Nullable List<BigInteger> solve(String script, int wanted, boolean isQuantified) {
        String[] answer = prover.solve(script, wanted, isQuantified);
        return switch (answer[0]) {
            case "sat" -> Stream.of(answer).skip(1).map(BigInteger::new).toList();
            case "unsat" -> null;
            case "unknown" -> throw new GaveUp("the solver ran out of time");
            default -> throw new GaveUp("the solver gave up");
        };
    }

    @Override
    public void close() {
        prover.close();
    }
}
