package dev.grundy.cli.batch;

import java.io.Writer;
import java.util.function.Consumer;

/** Hands on each text whole, so that a worker that is killed leaves no half of a line. */
final class WriterOf extends Writer {
    private final Consumer<String> reader;

    WriterOf(Consumer<String> reader) {
        this.reader = reader;
    }

    @Override
    public void write(String text) {
        reader.accept(text);
    }

    @Override
    public void write(char[] letters, int from, int length) {
        write(new String(letters, from, length));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
