package dev.grundy.lang.resolve;

/** What a name means at one place in a script. */
public sealed interface Binding permits Binding.Local, Binding.Predefined, Binding.Vertex, Symbol {
    /** A parameter, a coordinate, or a name from a clause. */
    record Local(int slot) implements Binding {}

    /** A built-in function or constant. */
    record Predefined(String name) implements Binding {}

    /** A digraph's vertex, which stands for the string of its letters. */
    record Vertex(String name) implements Binding {}
}
