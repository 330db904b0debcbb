package dev.grundy.report;

import dev.grundy.model.value.Num;
import dev.grundy.model.value.Outcome;

/** A position's value and outcome. */
public record Cell(Num value, Outcome outcome) {}
