package dfslab.problems.graph;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Patterns;
import dfslab.engine.text.Words;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes and reads vertices by their names. A problem extends it to say how a solution is written. */
public class VertexNames implements Notation {
    private static final Pattern PRINTED = Pattern.compile("\"([^\"]*+)\"(?!\\S)|\\S++");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    private final Graph graph;

    public VertexNames(Graph graph) {
        this.graph = graph;
    }

    @Override
    public String move(int vertex) {
        return graph.names().get(vertex);
    }

    @Override
    public Path parseSolution(String text) {
        return asPrinted(text).orElseGet(() -> parse(text));
    }

    /** The path, if the text is exactly what {@link #path} writes. */
    private Optional<Path> asPrinted(String text) {
        int[] vertices = Patterns.matches(PRINTED, text)
                .map(name -> name.group(name.group(1) == null ? 0 : 1))
                .mapToInt(graph.names()::indexOf)
                .toArray();
        return IntStream.of(vertices).allMatch(vertex -> vertex >= 0)
                ? Optional.of(Path.of(vertices))
                : Optional.empty();
    }

    /** Spaces separate the vertices, so a name that has one is quoted. */
    @Override
    public String path(Path path) {
        return path.stream()
                .mapToObj(this::move)
                .map(name -> name.contains(" ") ? '"' + name + '"' : name)
                .collect(joining(" "));
    }

    @Override
    public Optional<String> judgeLine(Number number, Path path) {
        return Optional.of(number + ": " + solution(path));
    }

    @Override
    public String argument(Path path) {
        return path.stream().mapToObj(this::move).map(EdgeList::escape).collect(joining(","));
    }

    @Override
    public String withEscapedNames(String text) {
        return new PrintedNames(graph).escapedIn(text);
    }

    @Override
    public Path parse(String text) {
        boolean plain = Patterns.matches(WORD, text).allMatch(word -> isName(word.group()));
        return Path.of(Patterns.matches(WORD, plain ? text : withEscapedNames(text))
                .map(MatchResult::group)
                .flatMap(word -> isName(word) ? Stream.of(word) : Words.items(word).stream())
                .flatMap(word -> isName(word) ? Stream.of(word) : Words.chained(word).stream())
                .mapToInt(this::vertex)
                .toArray());
    }

    private boolean isName(String word) {
        return graph.names().contains(EdgeList.unescape(word));
    }

    public int vertex(String word) {
        int vertex = graph.names().indexOf(EdgeList.unescape(word));
        vertex = vertex >= 0 ? vertex : graph.names().indexOf(InputText.plain(word));
        vertex = vertex >= 0 ? vertex : graph.names().indexOf(word.replaceFirst("^\"(.*)\"$", "$1"));
        if (vertex < 0) {
            throw new BadInput("graph.no-vertex", InputText.excerpt(word), move(0), move(graph.size() - 1));
        }
        return vertex;
    }
}
