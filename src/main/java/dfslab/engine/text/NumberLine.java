package dfslab.engine.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** A line of a contest's input: its place in the file, and its words, which ought to be numbers. */
public record NumberLine(int number, List<String> words) {
    private static final Pattern WORD = Pattern.compile("[^\\s,;\"]+");
    private static final Pattern NUMBER_START = Pattern.compile("[-+]?\\d");
    private static final Pattern OUTPUT_HEADING = Pattern.compile("(?i)\\W*(sample output|(样例输出|输出样例)).*");

    /** The lines that hold data. Headings above it are passed over, and so is a pasted "Sample Output" below it. */
    public static List<NumberLine> split(String text) {
        List<NumberLine> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> rest = Patterns.lines(InputText.plain(text)).iterator(); rest.hasNext(); ) {
            String line = rest.next();
            number++;
            List<String> words = Patterns.findAll(WORD, line);
            if (words.isEmpty() || line.strip().startsWith("#") || line.strip().startsWith("```")) {
                continue;
            }
            boolean data = NUMBER_START.matcher(words.get(0)).lookingAt();
            if (!data && !lines.isEmpty() && OUTPUT_HEADING.matcher(line).matches()) {
                break;
            }
            if (data || !lines.isEmpty()) {
                lines.add(new NumberLine(number, words));
            }
        }
        return lines;
    }

    /** The word at an index as a number within a range. */
    public int get(int index, int least, int most, Message what) {
        try {
            return (int) Numbers.within(words.get(index), least, most, what);
        } catch (BadInput e) {
            throw e.atLine(number);
        }
    }

    public BadInput complaint(String key, Object... arguments) {
        return new BadInput(key, arguments).atLine(number);
    }
}
