package dev.grundy.browser;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.ClosureBackEnd;
import dev.grundy.backend.SmtSolver;
import dev.grundy.backend.smt.Z3Connection;
import dev.grundy.engine.Machine;
import dev.grundy.render.graph.Layouter;
import dev.grundy.render.picture.Rasters;
import dev.grundy.session.Platform;
import dev.grundy.session.Runner;
import dev.grundy.source.FileStore;
import java.util.function.Supplier;

/** A browser's worker, or Node. Lowered rules run as closures. */
record HostPlatform(Host host, Machine machine) implements Platform {
    @Override
    public FileStore files() {
        return new HostFiles(host);
    }

    @Override
    public Runner runner() {
        return Supplier::get;
    }

    @Override
    public BackEnd backEnd() {
        return new ClosureBackEnd();
    }

    @Override
    public SmtSolver smtSolver() {
        return budget -> new Z3Connection(HostZ3.open(host), budget);
    }

    @Override
    public Layouter layouter() {
        return new HostLayouter(host);
    }

    @Override
    public Rasters rasters() {
        return new HostRasters(host);
    }
}
