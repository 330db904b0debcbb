package dev.grundy.report;

import dev.grundy.value.Num;
import dev.grundy.value.Outcome;

/** A position's value and outcome. */
public record Cell(Num value, Outcome outcome) {}
