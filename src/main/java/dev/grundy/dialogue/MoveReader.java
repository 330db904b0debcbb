package dev.grundy.dialogue;

import dev.grundy.model.game.Placement;
import dev.grundy.model.value.Arithmetic;
import dev.grundy.model.value.Entry;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Listing;
import dev.grundy.model.value.Move;
import dev.grundy.model.value.Outcome;
import dev.grundy.model.value.Part;
import dev.grundy.model.value.Position;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import dev.grundy.question.MoveMatcher;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gestures;
import dev.grundy.render.MoveText;
import dev.grundy.report.Analysis;
import dev.grundy.run.library.Library;
import dev.grundy.run.play.Match;
import dev.grundy.session.Player;
import dev.grundy.source.Problem;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a typed move: a number in the list, an action, or the state that it leaves. Every reading is tried, and
 * text whose legal readings differ is refused with a spelling for each.
 */
final class MoveReader {
    private static final int MOST_SEARCHED = 100_000;
    private static final int MOST_QUOTED = 6;

    /** An action and its place: "take 2", and "from part 3" or "from 3". */
    private static final Pattern PLACED = Pattern.compile(
            "(?<action>.+?)(?: (?:from|in) (?:(?<part>part )|heap |pile )?| (?<split>part ))(?<place>[0-9]{1,9})(?<tail> and split)?");

    /** A legal move, and a way to write it. */
    record Reading(String spelling, Position after, boolean isGesture) {
        Reading(String spelling, Position after) {
            this(spelling, after, false);
        }
    }

    private final Match match;
    private final Position position;
    private final List<Part> parts;
    private final Player.StateReader states;
    private final Map<List<Part>, Reading> readings = new LinkedHashMap<>();

    /** Whether a part has more moves than were compared with the words. */
    private boolean isCutShort;

    /** Why the text has no value, which matters only if it has no other reading. */
    private @Nullable Problem failure;

    MoveReader(Match match, Player.StateReader states) {
        this.match = match;
        this.position = match.position();
        this.parts = position.parts();
        this.states = states;
    }

    /** Anything but one legal move is a {@link Problem}. */
    Reading read(String typed) {
        String text = typed.replaceAll("\\s+", " ");
        if (text.matches("# ?[0-9]+")) {
            return numbered(text.substring(1).strip());
        }
        boolean onlyState = text.matches("(move )?to .+");
        Value state = valueOf(onlyState ? text.substring(text.indexOf("to ") + 3) : text);
        if (state != null) {
            asState(state);
        }
        if (!text.startsWith("to ")) {
            asAction(text, onlyState ? null : state);
            if (text.matches("[0-9]+")) {
                asNumber(text);
            }
        }
        if (readings.size() > 1) {
            throw ambiguity(text);
        }
        return readings.values().stream().findFirst().orElseThrow(() -> refusal(text, state));
    }

    /** The state that a move leaves is its spelling where other moves have the same words. */
    private Problem ambiguity(String text) {
        Problem problem = Problem.error("`" + text + "` could be " + readings.size() + " different moves.");
        List<String> spellings =
                readings.values().stream().map(Reading::spelling).toList();
        readings.values().stream().limit(MOST_QUOTED).forEach(reading -> {
            String left = MoveText.entry(reading.after().entry());
            String spelling =
                    Collections.frequency(spellings, reading.spelling()) > 1 ? "to " + left : reading.spelling();
            problem.help((!Placement.isLong(reading.after().entry()) ? "to leave " + left : "for one of them")
                    + ", type `" + spelling + "`");
        });
        return problem;
    }

    private Reading numbered(String digits) {
        Listing<Analysis.Choice> list = match.choices(Dialogue.MOST_MOVES);
        if (!isListed(digits)) {
            throw Problem.error("There is no move #" + digits + ": the list ends at #"
                    + list.shown().size() + ".");
        }
        Analysis.Choice choice = list.shown().get(Integer.parseInt(digits) - 1);
        return Wording.pointsIntoPicture(choice) ? gesture(choice) : new Reading("#" + digits, choice.after());
    }

    private Reading gesture(Analysis.Choice choice) {
        return new Reading(MoveText.action(choice, Wording.isSum(position)), choice.after(), true);
    }

    private boolean isListed(String digits) {
        return digits.matches("[1-9][0-9]{0,8}")
                && Integer.parseInt(digits)
                        <= match.choices(Dialogue.MOST_MOVES).shown().size();
    }

    /** For a lone heap, a bare number that is no legal amount or state is likely a mistaken one, so it needs its #. */
    private void asNumber(String digits) {
        boolean loneHeap = !Wording.isSum(position) && parts.get(0).state() instanceof Whole;
        if (isListed(digits) && !(loneHeap && readings.isEmpty())) {
            add(numbered(digits));
        }
    }

    private void asState(Value state) {
        Position after = state instanceof Outcome ? null : new MoveMatcher(match.questions(), position).moveTo(state);
        if (after != null) {
            add(new Reading("to " + MoveText.entry(after.entry()), after));
        }
    }

    private void asAction(String text, @Nullable Value bare) {
        for (int i = 0; i < parts.size(); i++) {
            asAction(text, Wording.isSum(position) ? null : bare, i);
        }
        Matcher placed = PLACED.matcher(text);
        if (placed.matches()) {
            String action = placed.group("action") + Objects.requireNonNullElse(placed.group("tail"), "");
            places(placed).forEach(index -> asAction(action, null, index));
        }
    }

    /** "from 3" may be the third part, or a heap of 3. */
    private List<Integer> places(Matcher placed) {
        int number = Integer.parseInt(placed.group("place"));
        boolean byNumber = placed.group("part") != null || placed.group("split") != null;
        return IntStream.range(0, parts.size())
                .filter(i ->
                        i + 1 == number || (!byNumber && parts.get(i).state().equals(Int.of(number))))
                .boxed()
                .toList();
    }

    private void asAction(String words, @Nullable Value bare, int index) {
        Part part = parts.get(index);
        Value amount = words.matches("(?i)take (?!.* (from|and|in) ).+") ? valueOf(words.substring(5)) : bare;
        String action = amount instanceof Whole ? "take " + MoveText.state(amount) : words;
        Listing<Analysis.Choice> moves = match.choices(index, MOST_SEARCHED);
        isCutShort |= moves.omitted().signum() > 0 && !(part.state() instanceof Whole);
        boolean hasEdge = false;
        for (Analysis.Choice choice : moves.shown()) {
            Move move = choice.move();
            String own = MoveText.action(choice, false);
            Gesture gesture = Gestures.of(choice);
            if (gesture != null
                    && (own.equals(words)
                            || new Phrase(words)
                                    .says(
                                            gesture,
                                            Objects.requireNonNull(choice.manner())
                                                    .motif()))) {
                if (!hasEdge) {
                    add(gesture(choice));
                }
                hasEdge = Wording.isEdge(choice);
            } else if ((gesture == null && own.equalsIgnoreCase(words))
                    || own.equals(action)
                    || (move.style() == Move.Style.LABEL && move.action().equals(bare))) {
                add(choice.after(), move.style() == Move.Style.AMOUNT ? own : null, index);
            }
        }
        // A vast heap has more moves than can be listed.
        if (moves.omitted().signum() > 0 && amount instanceof Whole taken && part.state() instanceof Whole heap) {
            Position left =
                    new MoveMatcher(match.questions(), position.with(part)).moveTo(Arithmetic.subtract(heap, taken));
            if (left != null) {
                add(position.with(position.entry().replace(index, left.entry())), action, index);
            }
        }
    }

    private void add(Position after, @Nullable String taking, int index) {
        String place = Wording.isSum(position) ? " from part " + (index + 1) : "";
        add(new Reading(taking != null ? taking + place : "to " + MoveText.entry(after.entry()), after));
    }

    private void add(Reading reading) {
        readings.putIfAbsent(Match.essence(reading.after()), reading);
    }

    /** Here a vertex or a row of letters may go without its quotes, even if it is also a name. */
    private @Nullable Value valueOf(String text) {
        if (parts.size() == 1 && parts.get(0).state() instanceof Str && text.matches("[\\p{L}.][\\p{L}\\d._']*")) {
            return new Str(text);
        }
        try {
            Value value = states.valueOf(text);
            // "1, 4, 5" and "1 4 5" can only be the tuple.
            return value != null ? value : states.valueOf("(" + text.replaceAll("(?<=[0-9]) (?=[0-9])", ",") + ")");
        } catch (Problem problem) {
            if (!problem.isError()) {
                throw problem;
            }
            failure = problem;
            return null;
        }
    }

    private Problem refusal(String text, @Nullable Value state) {
        if (isCutShort && state == null) {
            return Problem.error("There are too many moves to find `" + text + "` among them.")
                    .help("type the whole state that you leave");
        }
        Problem problem = Problem.error(
                state == null ? "No legal move is written `" + text + "`." : "`" + text + "` is not a legal move.");
        if (failure != null && parts.stream().allMatch(part -> part.state() instanceof Whole)) {
            return failure;
        }
        Matcher placed = PLACED.matcher(text);
        List<Entry> entries = position.entry().entries();
        if (position.entry().written().equals(state)) {
            problem.help("that is the position as it stands, and you may not pass");
        } else if (Wording.isSum(position) && state instanceof Tuple tuple && tuple.size() == entries.size()) {
            List<Integer> changed = IntStream.range(0, entries.size())
                    .filter(i -> !entries.get(i).written().equals(tuple.get(i)))
                    .boxed()
                    .toList();
            if (changed.size() > 1) {
                problem.help("a move is made in just one part, but this changes " + changed.size());
            } else {
                changed.forEach(
                        i -> entries.get(i).parts().forEach(part -> problem.help(options(parts.indexOf(part)))));
            }
        } else if (placed.matches() && parts.size() > 1) {
            places(placed).forEach(index -> problem.help(options(index)));
            if (places(placed).isEmpty()) {
                problem.help("the parts are numbered from 1 to " + parts.size());
            }
        } else if (parts.size() == 1) {
            problem.help(options(0));
            Library.Item rules = Library.of(parts.get(0).game());
            if (rules != null) {
                problem.help("the rule: " + rules.description().replaceFirst("(?<=\\.) .*", ""));
            }
        } else {
            problem.help("type a number from the list, an action from it, or the whole state that you leave");
        }
        return isListed(text) ? problem.help("for that number in the list, type `#" + text + "`") : problem;
    }

    private String options(int index) {
        Part part = parts.get(index);
        Listing<Analysis.Choice> moves = match.choices(index, MOST_QUOTED);
        String from = MoveText.part(part).strip();
        if (moves.shown().isEmpty()) {
            return "there is no move from " + from;
        }
        if (Wording.pointsIntoPicture(moves.shown().get(0))) {
            return moves.shown().stream()
                    .map(choice -> "`" + gesture(choice).spelling() + "`")
                    .collect(Collectors.joining(
                            ", ", "you can ", moves.omitted().signum() > 0 ? ", and more: type `moves`" : ""));
        }
        return moves.shown().stream()
                .map(MoveText::target)
                .distinct()
                .collect(Collectors.joining(
                        ", ",
                        "from " + from + " you can move to ",
                        moves.omitted().signum() > 0 ? ", ..." : ""));
    }
}
