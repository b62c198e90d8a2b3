package dfslab.engine.listing;

import static java.util.stream.Collectors.joining;

import dfslab.engine.search.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines of the solver that the code pane shows.
 *
 * @param flagsFault false where the faulty line is for the user to find
 */
public record Listing(List<Line> lines, boolean flagsFault) {
    /**
     * A line of code.
     *
     * @param event the steps that light this line, such as {@code refuse:visited}; empty for none
     * @param absent whether it is shown only for comparison, and does not run
     */
    public record Line(List<Token> tokens, String event, boolean faulty, boolean absent) {
        public String text() {
            return tokens.stream().map(Token::text).collect(joining());
        }
    }

    /**
     * The listing as the author of its bug would have left it: with no comments, and no line in place of one that is missing.
     * Either neighbour of such a gap is guilty, and so is any test among which the missing one could stand.
     */
    Listing unexplained() {
        List<Line> bare = new ArrayList<>();
        boolean afterGap = false;
        for (Line line : lines) {
            List<Token> code = line.tokens().stream()
                    .filter(token -> token.commentKey().isEmpty())
                    .toList();
            Line kept = new Line(code, line.event(), line.faulty() || afterGap, false);
            boolean isGap = kept.text().isBlank();
            afterGap = isGap || (afterGap && isTest(line));
            if (isGap) {
                // A return that does nothing has to light some line.
                Line before = bare.remove(bare.size() - 1);
                kept = new Line(before.tokens(), before.event().isEmpty() ? line.event() : before.event(), true, false);
            }
            bare.add(kept);
            for (int at = bare.size() - 1; isGap && isTest(bare.get(at)); at--) {
                bare.set(
                        at - 1,
                        new Line(bare.get(at - 1).tokens(), bare.get(at - 1).event(), true, false));
            }
        }
        return new Listing(bare, false);
    }

    private static boolean isTest(Line line) {
        return line.event().startsWith("refuse:");
    }

    /** The index of the line that a step lights; -1 before the search begins. */
    public int lineOf(Step step) {
        if (step.kind() != Step.Kind.REFUSE) {
            boolean ofRoot =
                    step.call().caller() == null && (step.kind() == Step.Kind.ENTER || step.kind() == Step.Kind.LEAVE);
            int line = ofRoot && lineOf("root") >= 0
                    ? lineOf("root")
                    : lineOf(step.kind().word());
            // Plain DFS has no line that reports a solution.
            return line < 0 && step.kind() == Step.Kind.FOUND ? lineOf("enter") : line;
        }
        int first =
                step.call().caller() == null ? lineOf("first:" + step.reason().word()) : -1;
        return first >= 0 ? first : lineOf("refuse:" + step.reason().word());
    }

    private int lineOf(String event) {
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index).event().equals(event)) {
                return index;
            }
        }
        return -1;
    }

    public String eventOf(Step step) {
        int line = lineOf(step);
        return line < 0 ? "" : lines.get(line).event();
    }

    /** Where a breakpoint on a line goes: the search can stop only on lines that make a step, so to the next of those. */
    public String eventFrom(int index) {
        return IntStream.range(0, lines.size())
                .map(ahead -> index + ahead < lines.size() ? index + ahead : lines.size() - 1 - ahead)
                .mapToObj(at -> lines.get(at).event())
                .filter(event -> !event.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    public int widestLine() {
        return lines.stream().mapToInt(line -> line.text().length()).max().orElse(1);
    }
}
