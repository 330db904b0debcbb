package dev.grundy.report;

import dev.grundy.value.Value;
import java.util.List;

/** The values of some expressions, one row for each case. */
public record ValueTable(List<String> columns, List<List<Value>> rows) implements Report {}
