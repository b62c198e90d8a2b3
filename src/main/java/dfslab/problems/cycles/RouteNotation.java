package dfslab.problems.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.Graph;
import dfslab.engine.graph.text.EdgeList;
import dfslab.engine.question.Notation;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Patterns;
import dfslab.engine.text.Words;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes vertices by their names.
 *
 * @param closes whether a route is written with its return to the start; a search with that bug never makes it
 * @param visit gives the order of discovery for a solution of plain DFS; empty for the other goals
 */
public record RouteNotation(Graph graph, boolean closes, Optional<UnaryOperator<Path>> visit) implements Notation {
    private static final Pattern PRINTED = Pattern.compile("\"([^\"]*+)\"(?!\\S)|\\S++");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    @Override
    public String move(int vertex) {
        return graph.names().get(vertex);
    }

    @Override
    public String frame(Call call) {
        return visit.isEmpty()
                ? Notation.super.frame(call)
                : call.isEntered() ? "dfs(" + move(call.move()) + ")" : "search()";
    }

    private Path written(Path solution) {
        return visit.map(order -> order.apply(solution))
                .orElseGet(() -> closes ? solution.plus(solution.get(0)) : solution);
    }

    @Override
    public Path parseSolution(String text) {
        Path given = asPrinted(text).orElseGet(() -> parse(text));
        return closes && given.length() > 1 && given.last() == given.get(0) ? given.withoutLast() : given;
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

    @Override
    public int lengthOf(Path solution) {
        return closes ? solution.length() : written(solution).length();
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
    public String solution(Path path) {
        return path(written(path));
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
            throw new BadInput("cycles.no-vertex", InputText.excerpt(word), move(0), move(graph.size() - 1));
        }
        return vertex;
    }
}
