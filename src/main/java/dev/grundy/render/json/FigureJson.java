package dev.grundy.render.json;

import dev.grundy.method.Period;
import dev.grundy.model.value.Bool;
import dev.grundy.model.value.Int;
import dev.grundy.report.Drawing;
import dev.grundy.report.GraphTable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys that {@code draw} and {@code plot} add to JSON. */
final class FigureJson {
    private FigureJson() {}

    static void drawing(Drawing drawing, JsonWriter json) {
        json.key("title").text(drawing.graph().title());
        json.key("convention").text(drawing.graph().convention().word());
        Integer start = drawing.start();
        json.key("start").value(start == null ? null : Int.of(start));
        int[] layers = drawing.layers();
        json.key("vertices").objects(IntStream.range(0, layers.length).boxed().toList(), id -> {
            GraphTable.Row vertex = drawing.vertices().get(id);
            json.key("id").number(id);
            json.key("state").value(vertex.state());
            json.key("value").value(vertex.cell().value());
            json.key("outcome").value(vertex.cell().outcome());
            json.key("layer").number(layers[id] + 1L);
        });
        json.key("edges").objects(drawing.arcs(), arc -> {
            json.key("from").number(arc.from());
            json.key("to").number(arc.to());
            json.key("winning").value(arc.winning() ? Bool.TRUE : Bool.FALSE);
        });
    }

    static void period(@Nullable Period period, JsonWriter json) {
        if (period != null) {
            json.key("preperiod").number(period.preperiod());
            json.key("period").number(period.period());
            json.key("saltus").number(period.saltus());
        }
    }
}
