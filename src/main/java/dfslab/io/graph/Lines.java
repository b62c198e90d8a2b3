package dfslab.io.graph;

import dfslab.engine.graph.Graph;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The lines of a text that may hold data. */
final class Lines {
    private static final int MAX_LINES = 5 * Graph.MAX_EDGES;
    private static final int MAX_LENGTH = 1_000_000;
    private static final Pattern COMMENT = Pattern.compile("#|%|//|```(?:[a-z0-9]*$)|sep=.$|\\|[-:| ]++$");
    private static final Pattern INPUT_HEADING = Pattern.compile(
            "(?i)\\W*+(?:(?:sample|example) input|example \\d++:|input:|样例输入|输入样例|输入:)[\\s\\d:#*=`.()-]*+");
    private static final Pattern OUTPUT_HEADING =
            Pattern.compile("(?i)\\W*+(?:sample output|样例输出|输出样例)[\\W\\d]*+|(?-i:Output|Explanation|输出)\\s*+:.*+");
    private static final Pattern WORD = Pattern.compile("[^\\s,;\"]+");

    /** A line in plain characters, without the spaces around it. */
    record Line(int number, String text) {
        List<String> words() {
            return WORD.matcher(text).results().map(MatchResult::group).toList();
        }

        /** Runs a step of reading, whose complaints then name this line. */
        void read(Runnable step) {
            try {
                step.run();
            } catch (BadInput e) {
                throw e.atLine(number);
            }
        }
    }

    private Lines() {}

    static boolean isComment(String line) {
        return COMMENT.matcher(line).lookingAt();
    }

    /** All but blank lines, comments, and the headings that come along with a copied sample. */
    static List<Line> of(String text) {
        return of(text, line -> false);
    }

    /** @param isData is shown every line in turn, and keeps one that would be left out */
    static List<Line> of(String text, Predicate<String> isData) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> rest = InputText.plain(text).lines().iterator(); rest.hasNext(); ) {
            String line = Normalizer.normalize(rest.next().strip(), Normalizer.Form.NFC);
            number++;
            if (line.length() > MAX_LENGTH) {
                throw new BadInput("graph.limit.length", MAX_LENGTH).atLine(number);
            }
            boolean kept = isData.test(line);
            if (!kept && !lines.isEmpty() && OUTPUT_HEADING.matcher(line).matches()) {
                break;
            }
            if (kept
                    || !(line.isEmpty()
                            || isComment(line)
                            || INPUT_HEADING.matcher(line).matches())) {
                lines.add(new Line(number, line));
            }
            if (lines.size() > MAX_LINES) {
                throw new BadInput("graph.limit.lines", MAX_LINES);
            }
        }
        return lines;
    }
}
