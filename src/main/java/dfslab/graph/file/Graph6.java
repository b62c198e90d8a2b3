package dfslab.graph.file;

import static java.util.Objects.requireNonNull;

import dfslab.graph.Graph;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.io.StringReader;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jgrapht.nio.graph6.Graph6Sparse6EventDrivenImporter;

/** nauty's graph6 and sparse6: one graph a line, with vertices numbered from 0. */
final class Graph6 {
    private static final Pattern HEADER = Pattern.compile("^>>(?:graph|sparse)6<<");
    private static final Pattern CODE = Pattern.compile(":?[?-~]++");
    private static final Pattern NO_CODE = Pattern.compile("#.*|```[a-z0-9]*|");

    private Graph6() {}

    /** Catalogues run to millions of lines, so only the chosen one is kept. */
    static LoadedGraph read(String text, int index) {
        Lines.Line chosen = null;
        int graphs = 0;
        int number = 0;
        for (Iterator<String> rest = InputText.plain(text).lines().iterator(); rest.hasNext(); ) {
            String code = withoutHeader(rest.next().strip());
            number++;
            boolean heading = graphs == 0 && isHeading(code);
            if (!heading && !NO_CODE.matcher(code).matches() && ++graphs == index) {
                chosen = new Lines.Line(number, code);
            }
        }
        GraphFiles.checkIndex(index, graphs);
        GraphBuilder builder = new GraphBuilder(Message.verbatim("graph6"));
        String code = requireNonNull(chosen).text();
        chosen.read(() -> decode(code, builder));
        return builder.build(graphs);
    }

    /** Whether the text begins with a line that has just the length its first characters call for. */
    static boolean begins(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !NO_CODE.matcher(line).matches())
                .limit(2)
                .dropWhile(line -> isHeading(line) && !line.contains("\t"))
                .findFirst()
                .filter(Graph6::isCode)
                .isPresent();
    }

    private static boolean isHeading(String line) {
        return !line.isEmpty() && (line.contains(" ") || line.endsWith(":") || line.charAt(0) > '~');
    }

    private static String withoutHeader(String line) {
        return HEADER.matcher(line).replaceFirst("");
    }

    private static boolean isCode(String code) {
        if (!CODE.matcher(code).matches()) {
            return false;
        }
        long size = size(code);
        return code.startsWith(":")
                || code.length() == (code.startsWith("~") ? 4 : 1) + (size * (size - 1) / 2 + 5) / 6;
    }

    /** The number of vertices; the longest form, which is far past the limit, reads as at least 258,048. */
    private static long size(String code) {
        String digits = code.startsWith(":") ? code.substring(1) : code;
        String size =
                digits.startsWith("~") ? digits.substring(1, Math.min(4, digits.length())) : digits.substring(0, 1);
        return size.chars().reduce(0, (sum, digit) -> 64 * sum + digit - '?');
    }

    private static void decode(String code, GraphBuilder builder) {
        if (CODE.matcher(code).matches() && size(code) > Graph.MAX_VERTICES) {
            throw new BadInput("graph.limit.vertices", Graph.MAX_VERTICES);
        }
        if (!isCode(code)) {
            throw new BadInput("graph.graph6.damaged", InputText.excerpt(code));
        }
        Graph6Sparse6EventDrivenImporter importer = new Graph6Sparse6EventDrivenImporter();
        importer.addVertexConsumer(vertex -> builder.vertex(vertex.toString()));
        importer.addEdgeConsumer(edge ->
                builder.edge(edge.getFirst().toString(), edge.getSecond().toString()));
        try {
            importer.importInput(new StringReader(code));
        } catch (BadInput e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            throw new BadInput("graph.graph6.damaged", InputText.excerpt(code));
        }
    }
}
