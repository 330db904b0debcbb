package dev.grundy.cli;

import dev.grundy.lang.resolve.Typos;
import dev.grundy.source.Problem;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the arguments of the command ask for. */
final class Invocation {
    static final String HELP = """
            grundy: impartial combinatorial games, with the working shown

              grundy                    explore at a prompt; piped input runs as a script
              grundy A.game B.game      run each file in a scope of its own
              grundy [A.game] -e CODE   run the code, after the file and in its scope
              grundy -i A.game          run the file, then explore with its names
              grundy --key KEY.game A.game B.game
                                        mark each file against the key
              grundy --playground       serve the page to this computer, and print its link
              grundy --lsp              be an editor's language server, on standard streams

              --json                    one JSON object a line, for each result and error
              --plain                   no shortcuts: every value by mex over options
              --time-limit SECONDS      a bound on the whole run
              --time-limit-each SECONDS a bound on each file; with --key, on each question (10)
              --marks FILE.csv          with --key, write the marks to a spreadsheet
              --no-files                read and write no file but the scripts named here
              --help, --version

            For example:
              grundy -e 'game G = take <1,2,3,4>; sum G + Nim at (9, 2)'

            Exit status: 0 all is well, 1 a check or proof did not pass, 2 an error,
            3 a limit was reached, 130 interrupted.
            """;

    private static final List<String> FLAGS = List.of(
            "--json",
            "--plain",
            "--time-limit",
            "--time-limit-each",
            "--no-files",
            "--key",
            "--marks",
            "--playground",
            "--lsp",
            "--help",
            "--version");

    private static final List<String> WITH_OPERANDS = List.of("--time-limit", "--time-limit-each", "--key", "--marks");

    /** What editors add to the call of any language server. */
    private static final String FROM_EDITORS = "--stdio|--clientProcessId=[0-9]+";

    final List<String> files = new ArrayList<>();
    final List<String> code = new ArrayList<>();
    boolean interactive;
    boolean json;
    boolean plain;
    boolean noFiles;
    boolean playground;
    boolean lsp;
    boolean help;
    boolean version;

    @Nullable
    String key;

    @Nullable
    String marks;

    @Nullable
    Duration timeLimit;

    @Nullable
    Duration timeLimitEach;

    void read(List<String> arguments) {
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String argument = rest.remove();
            int equals = argument.startsWith("--") ? argument.indexOf('=') : -1;
            if (equals > 0 && WITH_OPERANDS.contains(argument.substring(0, equals))) {
                rest.push(argument.substring(equals + 1));
                argument = argument.substring(0, equals);
            }
            if (!arguments.contains("--lsp") || !argument.matches(FROM_EDITORS)) {
                read(argument, rest);
            }
        }
        if (!help && !version && playground) {
            requireAlone("--playground", arguments, "--playground");
        } else if (!help && !version && lsp) {
            requireAlone("--lsp", arguments, "--lsp|--no-files|" + FROM_EDITORS);
        }
        if (!help && !version && (key != null || marks != null)) {
            requireMarking();
        }
        if (files.size() > 1 && (!code.isEmpty() || interactive)) {
            throw Problem.error((interactive ? "`-i`" : "`-e`") + " goes on in the scope of one file, but there are "
                            + files.size())
                    .help("name one file, and bring in the others with `use \"other.game\"`");
        }
    }

    private static void requireAlone(String flag, List<String> arguments, String allowed) {
        for (String argument : arguments) {
            if (!argument.matches(allowed)) {
                throw Problem.error("`" + argument + "` cannot be used with `" + flag + "`")
                        .help("write `grundy " + flag + "`");
            }
        }
    }

    private void requireMarking() {
        String fault = null;
        if (key == null) {
            fault = "`--marks` needs a key";
        } else if (marks != null && !marks.toLowerCase(Locale.ROOT).endsWith(".csv")) {
            // If its name was left out, this is a submission.
            fault = "the marks go to a `.csv` file, and not to `" + marks + "`";
        } else if (!code.isEmpty() || interactive) {
            fault = (interactive ? "`-i`" : "`-e`") + " cannot be used with `--key`";
        } else if (files.isEmpty()) {
            fault = "there is no submission to mark";
        }
        if (fault != null) {
            throw Problem.error(fault).help("write `grundy --key key.game --marks marks.csv submissions/*.game`");
        }
    }

    private void read(String argument, Deque<String> rest) {
        switch (argument) {
            case "-e" -> code.add(operand(argument, rest, "-e 'sum Nim at (3, 4, 5)'"));
            case "-i" -> interactive = true;
            case "--json" -> json = true;
            case "--plain" -> plain = true;
            case "--no-files" -> noFiles = true;
            case "--time-limit" -> timeLimit = seconds(operand(argument, rest, "--time-limit 60"));
            case "--time-limit-each" -> timeLimitEach = seconds(operand(argument, rest, "--time-limit-each 10"));
            case "--key" -> key = once(key, argument, operand(argument, rest, "--key key.game"));
            case "--marks" -> marks = once(marks, argument, operand(argument, rest, "--marks marks.csv"));
            case "--playground" -> playground = true;
            case "--lsp" -> lsp = true;
            case "--help", "-h" -> help = true;
            case "--version" -> version = true;
            case "--" -> {
                files.addAll(rest);
                rest.clear();
            }
            default -> {
                if (argument.startsWith("-") && !argument.equals("-")) {
                    String near = Typos.nearest(argument, FLAGS);
                    throw Problem.error("there is no option `" + argument + "`")
                            .help(near != null ? "did you mean `" + near + "`?" : "`grundy --help` lists them");
                }
                files.add(argument);
            }
        }
    }

    private static String operand(String flag, Deque<String> rest, String example) {
        if (rest.isEmpty()) {
            throw Problem.error("something must follow `" + flag + "`").help("write `" + example + "`");
        }
        return rest.remove();
    }

    private static String once(@Nullable String earlier, String flag, String operand) {
        if (earlier != null) {
            throw Problem.error("`" + flag + "` is given twice");
        }
        return operand;
    }

    private static Duration seconds(String text) {
        if (!text.matches("[0-9]{0,9}\\.?[0-9]{1,9}") || new BigDecimal(text).signum() == 0) {
            throw Problem.error("a time limit is a positive number of seconds, not `" + text + "`")
                    .help("write `--time-limit 60`");
        }
        return Duration.ofMillis(Math.max(
                1,
                new BigDecimal(text)
                        .min(BigDecimal.valueOf(1e9))
                        .movePointRight(3)
                        .longValue()));
    }
}
