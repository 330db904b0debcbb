package dev.grundy.method;

import java.util.List;

/** Why a formula is true, step by step. A format decides how the steps are set out. */
public record Argument(Kind kind, List<Step> steps) {
    public enum Kind {
        /** It lists the values that repeat, and so can be read without the formula. */
        PERIOD,
        INDUCTION
    }

    /** A sentence, and the cases that it introduces. */
    public record Step(String text, List<String> cases) {
        public Step(String text) {
            this(text, List.of());
        }
    }
}
