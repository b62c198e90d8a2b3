package dfslab.puzzle.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.puzzle.Notation;
import dfslab.search.Path;
import java.util.Optional;

/** Writes a route with its return to the start, unless the search has the bug of never closing one. */
record RouteNotation(Network network, boolean closes) implements Notation {
    @Override
    public String move(int move) {
        return network.move(move);
    }

    /** Spaces separate the vertices, so a name that has one is quoted. */
    @Override
    public String path(Path path) {
        return path.stream()
                .mapToObj(network::move)
                .map(name -> name.contains(" ") ? '"' + name + '"' : name)
                .collect(joining(" "));
    }

    @Override
    public String solution(Path path) {
        return path(closes ? path.plus(path.get(0)) : path);
    }

    @Override
    public Optional<String> judgeLine(long number, Path path) {
        return Optional.of(number + ": " + solution(path));
    }

    @Override
    public String argument(Path path) {
        return network.argument(path);
    }

    @Override
    public Path parse(String text) {
        return network.parse(text);
    }
}
