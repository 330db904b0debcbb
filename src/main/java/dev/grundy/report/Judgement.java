package dev.grundy.report;

/** A report that counts among a file's checks. */
public interface Judgement {
    boolean passed();
}
