package dfslab.puzzle;

import static java.util.stream.Collectors.joining;

import dfslab.graph.Edge;
import dfslab.search.Path;
import dfslab.search.Refusal;
import dfslab.search.Step;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edges that a solution must use, and those that it must not. On the lock they are called segments. */
public record Marks(List<Edge> seen, List<Edge> unseen) {
    public static final Marks NONE = new Marks(List.of(), List.of());
    public static final Refusal UNSEEN = new Refusal("unseen");
    /** The pruning rule that gives up when a seen edge can no longer be drawn. */
    public static final Refusal SEEN = new Refusal("seen");

    public Marks {
        seen = seen.stream().distinct().sorted().toList();
        unseen = unseen.stream().distinct().sorted().toList();
    }

    public boolean isEmpty() {
        return seen.isEmpty() && unseen.isEmpty();
    }

    /** What a click does: unmarked becomes seen, seen becomes unseen, and unseen becomes unmarked. */
    public Marks cycled(Edge edge) {
        Marks rest = without(edge);
        if (unseen.contains(edge)) {
            return rest;
        }
        return seen.contains(edge) ? new Marks(rest.seen, plus(unseen, edge)) : new Marks(plus(seen, edge), unseen);
    }

    public Marks without(Edge edge) {
        return new Marks(minus(seen, edge), minus(unseen, edge));
    }

    public List<String> options(Notation notation) {
        List<String> options = new ArrayList<>();
        if (!seen.isEmpty()) {
            options.addAll(List.of("--seen", argument(seen, notation)));
        }
        if (!unseen.isEmpty()) {
            options.addAll(List.of("--unseen", argument(unseen, notation)));
        }
        return options;
    }

    /** Reads {@code 2-4,2-5}. */
    public static List<Edge> parse(String text, Notation notation) {
        List<Edge> edges = new ArrayList<>();
        for (String pair : text.replaceAll("\\s*[-－]\\s*", "-").split("[\\s,，、]+", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] ends = pair.split(pair.contains("-") ? "-" : "–", -1);
            Path path = ends.length == 2 ? notation.parse(ends[0] + "," + ends[1]) : Path.EMPTY;
            if (path.length() != 2) {
                throw new BadInput("marks.pair", InputText.excerpt(pair));
            }
            edges.add(Edge.of(path.get(0), path.get(1)));
        }
        return edges;
    }

    public static String label(Edge edge, Notation notation) {
        return notation.move(edge.low()) + "–" + notation.move(edge.high());
    }

    /**
     * A reason why no path can show these marks.
     *
     * @param allowedLoop the length of a loop of seen edges that is no contradiction; 0 for none
     */
    public Optional<Message> contradiction(Notation notation, int allowedLoop) {
        Map<Integer, Integer> degrees = new HashMap<>();
        Map<Integer, Set<Integer>> pieces = new HashMap<>();
        for (Edge edge : seen) {
            if (edge.low() == edge.high()) {
                return Optional.of(Message.of("zero.same-dot", notation.move(edge.low())));
            }
            if (unseen.contains(edge)) {
                return Optional.of(Message.of("zero.both", label(edge, notation)));
            }
            for (int end : new int[] {edge.low(), edge.high()}) {
                if (degrees.merge(end, 1, Integer::sum) > 2) {
                    return Optional.of(Message.of("zero.three", notation.move(end)));
                }
            }
            Set<Integer> piece = pieces.computeIfAbsent(edge.low(), end -> new HashSet<>(Set.of(end)));
            if (piece.contains(edge.high()) && piece.size() != allowedLoop) {
                return Optional.of(Message.of("zero.loop", label(edge, notation)));
            }
            piece.addAll(List.copyOf(pieces.getOrDefault(edge.high(), Set.of(edge.high()))));
            piece.forEach(member -> pieces.put(member, piece));
        }
        return Optional.empty();
    }

    /** The seen edges that a path does not draw. */
    public List<Edge> missingFrom(Path path) {
        Set<Edge> drawn = IntStream.range(1, path.length())
                .mapToObj(at -> Edge.of(path.get(at - 1), path.get(at)))
                .collect(Collectors.toSet());
        return seen.stream().filter(edge -> !drawn.contains(edge)).toList();
    }

    /** The sentence for the refusals that the lock and the cycles have in common. */
    public Message explain(Step step, Notation notation) {
        Path path = step.path();
        if (step.reason().equals(UNSEEN.reason())) {
            return Message.of("why.unseen");
        }
        if (step.reason().equals(SEEN.reason())) {
            int left = path.get(path.length() - 2);
            Edge lost = missingFrom(path).stream()
                    .filter(edge -> edge.touches(left))
                    .findFirst()
                    .orElseThrow();
            return Message.of("why.seen", label(lost, notation));
        }
        if (step.reason().equals(Refusal.PREFIX.reason())) {
            return Message.of("why.prefix");
        }
        return Message.of(
                path.withoutLast().contains(path.last()) ? "why.visited" : "why.still-marked",
                notation.move(path.last()));
    }

    private static String argument(List<Edge> edges, Notation notation) {
        return edges.stream()
                .map(edge -> notation.argument(Path.of(edge.low())) + "-" + notation.argument(Path.of(edge.high())))
                .collect(joining(","));
    }

    private static List<Edge> plus(List<Edge> edges, Edge edge) {
        return Stream.concat(edges.stream(), Stream.of(edge)).toList();
    }

    private static List<Edge> minus(List<Edge> edges, Edge edge) {
        return edges.stream().filter(other -> !other.equals(edge)).toList();
    }
}
