package dfslab.problems.graph;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds vertex names in a text as {@code list} prints them, or as a shell leaves them once it has removed the quotes. Such a
 * name may hold the very spaces, commas and dashes that separate names.
 */
final class PrintedNames {
    private static final String SEPARATORS = " \t\n,，、-－–>→";

    /** For each way to spell a name, its escaped form. */
    private final Map<String, String> spellings = new HashMap<>();

    private final int longest;

    PrintedNames(Graph graph) {
        graph.names().forEach(name -> spellings.put(name, EdgeList.escape(name)));
        graph.names().forEach(name -> spellings.put('"' + name + '"', EdgeList.escape(name)));
        graph.names().stream().map(EdgeList::escape).forEach(escaped -> spellings.put(escaped, escaped));
        longest = spellings.keySet().stream().mapToInt(String::length).max().orElse(0);
    }

    /**
     * The text with each name escaped. It is unchanged if it does not consist of names.
     *
     * @throws BadInput if it can be split into names in two ways
     */
    String escapedIn(String text) {
        // A scene's text is already escaped, and there a dash always separates.
        if (Words.chained(text).stream().allMatch(word -> word.equals(spellings.get(word)))) {
            return text;
        }
        // For each offset: in how many ways the rest can be split, up to 2, and where a name that begins there ends.
        int[] ways = new int[text.length() + 1];
        int[] nameEnd = new int[text.length()];
        ways[text.length()] = 1;
        for (int at = text.length() - 1; at >= 0; at--) {
            ways[at] = separates(text, at) ? ways[at + 1] : 0;
            for (int end = at + 1; separates(text, at - 1) && end <= Math.min(text.length(), at + longest); end++) {
                if (ways[end] > 0 && separates(text, end) && spellings.containsKey(text.substring(at, end))) {
                    ways[at] = Math.min(2, ways[at] + ways[end]);
                    nameEnd[at] = end;
                }
            }
        }
        if (ways[0] > 1) {
            throw new BadInput("graph.names-unclear", InputText.excerpt(text));
        }
        return ways[0] == 0 ? text : rewritten(text, nameEnd);
    }

    private static boolean separates(String text, int at) {
        return at < 0 || at == text.length() || SEPARATORS.indexOf(text.charAt(at)) >= 0;
    }

    private String rewritten(String text, int[] nameEnd) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < text.length(); at = Math.max(at + 1, nameEnd[at])) {
            escaped.append(
                    nameEnd[at] == 0 ? text.substring(at, at + 1) : spellings.get(text.substring(at, nameEnd[at])));
        }
        return escaped.toString();
    }
}
