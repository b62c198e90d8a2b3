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
 * @param hasGap whether the fault is a line that is left out, so that the faulty lines are only its neighbours
 */
public record Listing(List<Line> lines, boolean flagsFault, boolean hasGap) {
    public Listing(List<Line> lines, boolean flagsFault) {
        this(lines, flagsFault, false);
    }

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
     * The two neighbours of such a gap stand for it, and no other line does.
     */
    Listing unexplained() {
        List<Line> bare = new ArrayList<>();
        boolean afterGap = false;
        boolean hasGap = false;
        for (Line line : lines.stream().filter(each -> !each.absent()).toList()) {
            List<Token> code = line.tokens().stream()
                    .filter(token -> token.commentKey().isEmpty())
                    .toList();
            Line kept = new Line(code, line.event(), line.faulty() || afterGap, false);
            afterGap = kept.text().isBlank();
            if (afterGap) {
                // A return that does nothing has to light some line.
                Line before = bare.remove(bare.size() - 1);
                kept = new Line(before.tokens(), before.event().isEmpty() ? line.event() : before.event(), true, false);
                hasGap = true;
            }
            bare.add(kept);
        }
        return new Listing(bare, false, hasGap);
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
