package dev.grundy.lang.resolve;

import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the names inside one statement, and gives each local a slot of its own. */
final class UnitResolver {
    private record Local(String name, int slot) {}

    private final FileResolver file;
    private final Unit unit;
    private final @Nullable Symbol self;
    private final List<Local> locals = new ArrayList<>();

    UnitResolver(FileResolver file, Unit unit, @Nullable Symbol self) {
        this.file = file;
        this.unit = unit;
        this.self = self;
    }

    void let(Stmt.Let let) {
        requireDistinct(let.pattern().names());
        visit(let.value());
    }

    void definition(Stmt.Definition definition) {
        List<Expr.Name> head = new ArrayList<>(Objects.requireNonNullElse(definition.parameters(), List.of()));
        if (definition instanceof Stmt.GameRules game) {
            head.addAll(game.coordinates());
        }
        introduce(head);
        if (definition instanceof Stmt.LetFunction function) {
            visit(function.body());
        } else if (definition instanceof Stmt.GameEquation equation) {
            visit(equation.value(), NameErrors.Role.GAME);
        } else if (definition instanceof Stmt.GameRules game) {
            visit(game.where());
            game.rules().forEach(this::rule);
        }
    }

    private void rule(Rule rule) {
        if (rule instanceof Rule.Play play) {
            under(play.clauses(), () -> {
                visit(play.subject());
                visit(play.label());
            });
        } else {
            clause((Clause.Let) rule);
        }
    }

    void command(Stmt.Command command) {
        under(command.clauses(), () -> command.operands().forEach(this::visit));
        visit(command.destination());
    }

    private void under(List<? extends Clause> clauses, Runnable inside) {
        int outside = locals.size();
        clauses.forEach(this::clause);
        inside.run();
        locals.subList(outside, locals.size()).clear();
    }

    private void clause(Clause clause) {
        if (clause instanceof Clause.For loop) {
            visit(loop.collection());
            introduce(loop.pattern().names());
        } else if (clause instanceof Clause.Let let) {
            visit(let.value());
            introduce(let.pattern().names());
        } else {
            visit(((Clause.If) clause).condition());
        }
    }

    private void introduce(List<Expr.Name> names) {
        requireDistinct(names);
        for (Expr.Name name : names) {
            unit.bindings.put(name, new Binding.Local(unit.frameSize()));
            locals.add(new Local(name.text(), unit.frameSize()));
            unit.slots.add(name.span());
        }
    }

    private void requireDistinct(List<Expr.Name> names) {
        Set<String> seen = new HashSet<>();
        for (Expr.Name name : names) {
            if (!seen.add(name.text()) && !name.text().equals("_")) {
                file.fail(Problem.error("`" + name.text() + "` is named twice")
                        .at(name.span())
                        .help("give each a name of its own"));
            }
        }
    }

    private @Nullable Binding bind(Expr.Name name, NameErrors.Role role) {
        Binding binding = null;
        for (int i = locals.size() - 1; i >= 0 && binding == null; i--) {
            if (locals.get(i).name.equals(name.text())) {
                binding = new Binding.Local(locals.get(i).slot);
            }
        }
        binding = binding != null ? binding : file.lookUp(name.text(), self);
        if (binding == null) {
            file.undeclared(name, role, locals.stream().map(Local::name).toList());
        } else {
            unit.bindings.put(name, binding);
        }
        return binding;
    }

    private void visit(@Nullable Expr expr) {
        visit(expr, NameErrors.Role.VALUE);
    }

    /** The role is what the expression is likely to be, for the help with an unknown name. */
    private void visit(@Nullable Expr expr, NameErrors.Role role) {
        if (expr instanceof Expr.Name name) {
            name(name, role);
        } else if (expr instanceof Expr.Call call) {
            call(call, role);
        } else if (expr instanceof Expr.Chain chain) {
            chain(chain, role);
        } else if (expr instanceof Expr.Conditional conditional) {
            conditional(conditional);
        } else if (expr instanceof Expr.Parens parens) {
            visit(parens.inner(), role);
        } else if (expr instanceof Expr.At at) {
            visit(at.game(), NameErrors.Role.GAME);
            visit(at.state());
        } else if (expr instanceof Expr.Comprehension each) {
            under(each.clauses(), () -> visit(each.item()));
        } else if (expr instanceof Expr.LocalNames block) {
            under(block.names(), () -> visit(block.result()));
        } else if (expr instanceof Expr.Digraph || expr instanceof Expr.DigraphFile) {
            unit.edges.put(expr, file.digraph(expr));
        } else if (expr != null) {
            visitParts(expr);
        }
    }

    /** For an expression that introduces no name, and tells nothing about what its parts are. */
    private void visitParts(Expr expr) {
        if (expr instanceof Expr.Display display) {
            display.items().forEach(this::visit);
        } else if (expr instanceof Expr.Logic logic) {
            logic.operands().forEach(this::visit);
        } else if (expr instanceof Expr.Comparison comparison) {
            comparison.operands().forEach(this::visit);
            visit(comparison.modulus());
        } else if (expr instanceof Expr.Progression progression) {
            progression.leading().forEach(this::visit);
            visit(progression.last());
        } else if (expr instanceof Expr.Interval interval) {
            visit(interval.from());
            visit(interval.to());
            visit(interval.step());
        } else if (expr instanceof Expr.Index index) {
            visit(index.sequence());
            visit(index.index());
        } else if (expr instanceof Expr.Not not) {
            visit(not.operand());
        } else if (expr instanceof Expr.Negate negate) {
            visit(negate.operand());
        } else if (expr instanceof Expr.Star star) {
            visit(star.heap());
        } else if (expr instanceof Expr.Take take) {
            visit(take.amounts());
        } else if (expr instanceof Expr.Octal octal) {
            visit(octal.code());
        } else if (!(expr instanceof Expr.Numeral || expr instanceof Expr.Text || expr instanceof Expr.Truth)) {
            throw new IllegalStateException("no names are resolved in " + expr.getClass());
        }
    }

    private void name(Expr.Name name, NameErrors.Role role) {
        Signature signature = file.signature(name, bind(name, role));
        if (signature != null) {
            file.fail(NameErrors.notAValue(name, signature, file.isVertex(name.text())));
        }
    }

    private void call(Expr.Call call, NameErrors.Role role) {
        if (call.callee() instanceof Expr.Name name) {
            Binding callee = bind(name, role == NameErrors.Role.GAME ? role : NameErrors.Role.FUNCTION);
            Signature signature = file.signature(name, callee);
            int given = call.arguments().size();
            if (signature != null && (given < signature.fewest() || given > signature.most())) {
                file.fail(NameErrors.wrongArguments(call, name, signature));
            }
        } else {
            visit(call.callee());
        }
        call.arguments().forEach(this::visit);
    }

    private void chain(Expr.Chain chain, NameErrors.Role role) {
        for (int i = 0; i < chain.operands().size(); i++) {
            boolean divisor = i > 0 && chain.operators().get(i - 1) == Operator.FLOOR_DIVIDE;
            visit(chain.operands().get(i), divisor ? NameErrors.Role.DIVISOR : role);
        }
    }

    /** A loop, so that a long chain of {@code else if} needs no stack. */
    private void conditional(Expr.Conditional first) {
        Expr rest = first;
        for (; rest instanceof Expr.Conditional branch; rest = branch.otherwise()) {
            visit(branch.condition());
            visit(branch.then());
        }
        visit(rest);
    }
}
