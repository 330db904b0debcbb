package dev.grundy.lang.resolve;

import dev.grundy.lang.syntax.Clause;
import dev.grundy.lang.syntax.Expr;
import dev.grundy.lang.syntax.Operator;
import dev.grundy.lang.syntax.Rule;
import dev.grundy.lang.syntax.Stmt;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the names inside one statement, and gives each local a slot of its own. */
final class UnitResolver implements Expr.Visitor<Expr> {
    private record Local(String name, int slot) {}

    private final FileResolver file;
    private final Unit unit;
    private final @Nullable Symbol self;
    private final List<Local> locals = new ArrayList<>();

    /** What the expression being visited is likely to be, for the help with an unknown name. */
    private NameErrors.Role role = NameErrors.Role.VALUE;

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

    private @Nullable Binding bind(Expr.Name name, boolean isCalled) {
        Binding binding = null;
        for (int i = locals.size() - 1; i >= 0 && binding == null; i--) {
            if (locals.get(i).name.equals(name.text())) {
                binding = new Binding.Local(locals.get(i).slot);
            }
        }
        binding = binding != null ? binding : file.lookUp(name.text(), self, isCalled);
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

    private void visit(@Nullable Expr expr, NameErrors.Role likely) {
        if (expr != null) {
            role = likely;
            expr.accept(this);
        }
    }

    private Expr visitAll(Expr whole, List<Expr> parts) {
        parts.forEach(this::visit);
        return whole;
    }

    @Override
    public Expr name(Expr.Name e) {
        Signature signature = file.signature(e, bind(e, false));
        if (signature != null) {
            file.fail(NameErrors.notAValue(e, signature, file.isVertex(e.text())));
        }
        return e;
    }

    @Override
    public Expr call(Expr.Call e) {
        if (e.callee() instanceof Expr.Name name) {
            role = role == NameErrors.Role.GAME ? role : NameErrors.Role.FUNCTION;
            Signature signature = file.signature(name, bind(name, true));
            int given = e.arguments().size();
            if (signature != null && (given < signature.fewest() || given > signature.most())) {
                file.fail(NameErrors.wrongArguments(e, name, signature));
            }
        } else {
            visit(e.callee());
        }
        return visitAll(e, e.arguments());
    }

    @Override
    public Expr take(Expr.Take e) {
        return visitAll(e, List.of(e.amounts()));
    }

    @Override
    public Expr octal(Expr.Octal e) {
        return visitAll(e, List.of(e.code()));
    }

    @Override
    public Expr digraph(Expr.Digraph e) {
        unit.edges.put(e, file.digraph(e));
        return e;
    }

    @Override
    public Expr digraphFile(Expr.DigraphFile e) {
        unit.edges.put(e, file.digraph(e));
        return e;
    }

    @Override
    public Expr digraphOfPairs(Expr.DigraphOfPairs e) {
        return visitAll(e, List.of(e.pairs()));
    }

    @Override
    public Expr comprehension(Expr.Comprehension e) {
        under(e.clauses(), () -> visit(e.item()));
        return e;
    }

    @Override
    public Expr localNames(Expr.LocalNames e) {
        under(e.names(), () -> visit(e.result()));
        return e;
    }

    @Override
    public Expr at(Expr.At e) {
        visit(e.game(), NameErrors.Role.GAME);
        visit(e.state());
        return e;
    }

    @Override
    public Expr chain(Expr.Chain e) {
        NameErrors.Role terms = role;
        for (int i = 0; i < e.operands().size(); i++) {
            boolean divisor = i > 0 && e.operators().get(i - 1) == Operator.FLOOR_DIVIDE;
            visit(e.operands().get(i), divisor ? NameErrors.Role.DIVISOR : terms);
        }
        return e;
    }

    @Override
    public Expr parens(Expr.Parens e) {
        return e.inner().accept(this);
    }

    @Override
    public Expr interval(Expr.Interval e) {
        return visitAll(e, Arrays.asList(e.from(), e.to(), e.step()));
    }

    @Override
    public Expr progression(Expr.Progression e) {
        e.leading().forEach(this::visit);
        visit(e.last());
        return e;
    }

    @Override
    public Expr comparison(Expr.Comparison e) {
        e.operands().forEach(this::visit);
        visit(e.modulus());
        return e;
    }

    @Override
    public Expr display(Expr.Display e) {
        return visitAll(e, e.items());
    }

    @Override
    public Expr conditional(Expr.Conditional e) {
        Expr rest = e;
        for (; rest instanceof Expr.Conditional branch; rest = branch.otherwise()) {
            visit(branch.condition());
            visit(branch.then());
        }
        visit(rest);
        return e;
    }

    @Override
    public Expr logic(Expr.Logic e) {
        return visitAll(e, e.operands());
    }

    @Override
    public Expr not(Expr.Not e) {
        return visitAll(e, List.of(e.operand()));
    }

    @Override
    public Expr negate(Expr.Negate e) {
        return visitAll(e, List.of(e.operand()));
    }

    @Override
    public Expr star(Expr.Star e) {
        return visitAll(e, List.of(e.heap()));
    }

    @Override
    public Expr index(Expr.Index e) {
        return visitAll(e, List.of(e.sequence(), e.index()));
    }

    @Override
    public Expr numeral(Expr.Numeral e) {
        return e;
    }

    @Override
    public Expr text(Expr.Text e) {
        return e;
    }

    @Override
    public Expr truth(Expr.Truth e) {
        return e;
    }
}
