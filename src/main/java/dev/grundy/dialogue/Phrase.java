package dev.grundy.dialogue;

import dev.grundy.model.game.BoardCell;
import dev.grundy.model.value.Motif;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Tuple;
import dev.grundy.model.value.Value;
import dev.grundy.render.Gesture;
import dev.grundy.render.Gesture.Touch;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Typed words, which may say a {@link Gesture}. Each kind of gesture has a small grammar, and words outside it say
 * nothing: "turn 3 coins" and "slide 5 down 4" are never taken for moves at 3 and to 4.
 */
record Phrase(String text) {
    private static final String NUMBER = "[0-9]{1,18}";

    /** What may come before the places that are touched. "Move" alone may not, since it suggests an order. */
    private static final Pattern TOUCHING =
            words("((take|remove|eat|bite|cut|chop|turn|flip|cover|place|put|play|choose"
                    + "|pick|(go|move) to|go) )?(over )?(a domino )?((on|at) )?(?<places>.+)");

    private static final Pattern NOUN =
            words("(^|(?<=,|and) ?)(the )?(coins?|cells?|squares?|vertex|node|edge)( (at|on))? (?=[^ ])");

    private static final Pattern LOOP = words("(the )?loop (at|on) (?<vertex>[^ ]+)");
    private static final Pattern RUN = words("(?<![0-9])([0-9]{1,4}) ?(\\.\\.|-|to) ?([0-9]{1,4})(?![0-9])");

    /** A pair in brackets, a name in quotes, a name or a number, or a sign that has no place here. */
    private static final Pattern PLACE = Pattern.compile("\\(([^()]*)\\)|\"([^\"]*)\"|[\\p{L}\\p{N}_']+|[^ ,{}]");

    private static final Pattern SLIDING = words("((slide|move) )?((the )?(coin|token) )?((on|at|from) )?(?<from>"
            + NUMBER + ")( to | ?-> ?| ?→ ?| )(?<to>" + NUMBER + ")");

    private static final Pattern TAKING =
            words("((take|remove|move) )?(?<amount>[0-9]+|all)( (chips?|coins?))?( down)? (from|of|off) "
                    + "((?<both>both|each)( (heap|pile)s?)?|(the )?(?<ordinal>first|second|third|left|right) (heap|pile)"
                    + "|((heap|pile)|(?<step>step)) (?<number>[0-9]{1,9})( to step (?<below>[0-9]{1,9}))?)");

    private static final List<String> ORDINALS = List.of("first", "second", "third");

    private static Pattern words(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }

    /**
     * Whether the words say a gesture.
     *
     * @param motif that of the part which it is made in
     */
    boolean says(Gesture gesture, Motif motif) {
        if (gesture instanceof Gesture.Slide slide) {
            Matcher typed = SLIDING.matcher(text);
            return typed.matches()
                    && typed.group("from").equals(Spelling.of(slide.from()))
                    && typed.group("to").equals(Spelling.of(slide.to()));
        }
        return gesture instanceof Touch touch ? touches(touch, motif) : takes((Gesture.Take) gesture);
    }

    private boolean touches(Touch touch, Motif motif) {
        Matcher typed = TOUCHING.matcher(text);
        if (!typed.matches()) {
            return false;
        }
        String places =
                NOUN.matcher(typed.group("places")).replaceAll(" ").strip().replace(" and ", ", ");
        List<String> words = switch (touch.kind()) {
            case CELLS -> cells(places, motif == Motif.CELLS || motif == Motif.TOKENS);
            case COINS, SQUARES -> atoms(RUN.matcher(places).replaceAll(Phrase::run));
            case EDGE ->
                atoms(LOOP.matcher(places)
                        .replaceAll("${vertex} ${vertex}")
                        .replaceAll("(?<=[^ ,(]) ?- ?", " ")
                        .replaceAll("\\b(the )?ground\\b", motif == Motif.GROUNDED ? "0" : "$0"));
            case NAME -> atoms(places);
        };
        List<List<String>> wanted = touch.places().stream().map(Phrase::atoms).toList();
        return isInSomeOrder(words, wanted);
    }

    /** Whether the words are those of the places, one place after another. */
    private static boolean isInSomeOrder(List<String> words, List<List<String>> places) {
        List<List<String>> left = new ArrayList<>(places);
        List<String> rest = words;
        while (!left.isEmpty()) {
            List<String> unread = rest;
            List<String> next = left.stream()
                    .filter(place -> place.size() <= unread.size()
                            && unread.subList(0, place.size()).equals(place))
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                return false;
            }
            left.remove(next);
            rest = rest.subList(next.size(), rest.size());
        }
        return rest.isEmpty();
    }

    /** A picture counts its rows from 1 and a state from 0, so a cell needs its name, or brackets as in the state. */
    private static List<String> cells(String places, boolean mayBePairs) {
        List<String> words = new ArrayList<>();
        String spaced = places.toLowerCase(Locale.ROOT).replaceAll("(?<=[0-9])( ?- ?)?(?=[a-z])", " ");
        for (Matcher place = PLACE.matcher(spaced); place.find(); ) {
            BoardCell cell = BoardCell.named(place.group());
            if (cell == null && !(mayBePairs && place.group(1) != null)) {
                return List.of();
            }
            words.addAll(cell != null ? atoms(cell.pair()) : atoms(place.group()));
        }
        return words;
    }

    private static String run(MatchResult range) {
        int first = Integer.parseInt(range.group(1));
        int last = Integer.parseInt(range.group(3));
        return first > last
                ? range.group()
                : IntStream.rangeClosed(first, last).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    private static List<String> atoms(String places) {
        return PLACE.matcher(places)
                .results()
                .flatMap(place -> place.group(1) != null
                        ? atoms(place.group(1)).stream()
                        : Stream.of(Objects.requireNonNullElse(place.group(2), place.group())))
                .toList();
    }

    private static List<String> atoms(Value place) {
        return place instanceof Tuple tuple
                ? tuple.list().stream().flatMap(item -> atoms(item).stream()).toList()
                : List.of(Spelling.plain(place));
    }

    private boolean takes(Gesture.Take take) {
        int count = take.sizes().size();
        List<BigInteger> amounts = new ArrayList<>(Collections.nCopies(count, BigInteger.ZERO));
        for (String clause : text.split(",? and |, ", -1)) {
            Matcher typed = TAKING.matcher(clause);
            List<Integer> sources = typed.matches() ? sources(typed, take) : List.of();
            if (sources.isEmpty()
                    || sources.stream()
                            .anyMatch(i -> i < 0 || i >= count || amounts.get(i).signum() > 0)) {
                return false;
            }
            String amount = typed.group("amount");
            sources.forEach(i ->
                    amounts.set(i, amount.equalsIgnoreCase("all") ? take.sizes().get(i) : new BigInteger(amount)));
        }
        return amounts.equals(take.amounts());
    }

    /** The indices of the heaps, or of the step, that a clause names. */
    private static List<Integer> sources(Matcher clause, Gesture.Take take) {
        if ((clause.group("step") != null) != take.isOfStairs()) {
            return List.of();
        }
        if (clause.group("number") != null) {
            int index = Integer.parseInt(clause.group("number")) - (take.isOfStairs() ? 0 : 1);
            String below = clause.group("below");
            return below == null || (take.isOfStairs() && Integer.parseInt(below) == index - 1)
                    ? List.of(index)
                    : List.of();
        }
        boolean areTwo = take.sizes().size() == 2;
        if (clause.group("both") != null) {
            return areTwo ? List.of(0, 1) : List.of();
        }
        String ordinal = clause.group("ordinal").toLowerCase(Locale.ROOT);
        return List.of(Math.max(
                ORDINALS.indexOf(ordinal), areTwo ? List.of("left", "right").indexOf(ordinal) : -1));
    }
}
