package dev.grundy.source;

/** A file that is known to be fit for writing. */
public interface OutputFile {
    String name();

    /** Replaces the file whole, or not at all. */
    void replace(byte[] bytes);
}
