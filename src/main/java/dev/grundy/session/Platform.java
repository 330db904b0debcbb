package dev.grundy.session;

import dev.grundy.backend.BackEnd;
import dev.grundy.backend.SmtSolver;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.render.export.FileFormat;
import dev.grundy.render.graph.Layouter;
import dev.grundy.render.picture.Rasters;
import dev.grundy.source.FileStore;
import dev.grundy.source.Span;
import java.util.ServiceLoader;

/** All that the core needs from the computer that it runs on. Nothing else in the core reaches outside it. */
public interface Platform {
    FileStore files();

    Runner runner();

    Machine machine();

    /** What runs lowered rules. */
    BackEnd backEnd();

    SmtSolver smtSolver();

    /** The platform that is registered on the class path, so that the core need not name it. */
    static Platform standard() {
        return ServiceLoader.load(Platform.class, Platform.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }

    /** Places the vertices and arrows of a drawing. */
    Layouter layouter();

    Rasters rasters();

    /** What the writers of files need for the result of a statement. */
    default FileFormat.Context fileContext(Span statement, Budget budget) {
        return new FileFormat.Context(
                statement, this::layouter, this::rasters, () -> smtSolver().open(budget));
    }
}
