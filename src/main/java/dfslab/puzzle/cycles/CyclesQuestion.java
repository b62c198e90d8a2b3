package dfslab.puzzle.cycles;

import dfslab.graph.Edge;
import dfslab.graph.Graph;
import dfslab.graph.Obstacles;
import dfslab.puzzle.DotDrawing;
import dfslab.puzzle.MarkedQuestion;
import dfslab.puzzle.Marks;
import dfslab.puzzle.Narrator;
import dfslab.puzzle.Notation;
import dfslab.puzzle.Tactics;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Puzzle;
import dfslab.text.BadInput;
import dfslab.text.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which routes from the start agree with the marks?
 *
 * @param undirected whether to keep only the first of each cycle's two routes
 */
public record CyclesQuestion(Network network, int start, Marks marks, boolean undirected, Tactics tactics)
        implements MarkedQuestion {
    public static final CyclesQuestion DEFAULT = on(Network.DODECAHEDRON);

    private static final int MOST_EDGES_INSTANTLY = 32;
    private static final double MOST_PATHS_WITH_MISTAKES = 2e7;

    public CyclesQuestion {
        Path prefix = tactics.prefix();
        if (!prefix.isEmpty() && prefix.get(0) != start) {
            throw new BadInput("cycles.prefix-start", network.move(prefix.get(0)), network.move(start));
        }
        if (undirected && tactics.isFaulty()) {
            throw new BadInput("mistake.with-undirected");
        }
        for (List<Edge> edges : List.of(marks.seen(), marks.unseen())) {
            for (Edge edge : edges) {
                if (!network.graph().joins(edge.low(), edge.high())) {
                    throw new BadInput("cycles.no-edge", Marks.label(edge, network));
                }
            }
        }
    }

    public static CyclesQuestion on(Network network) {
        return new CyclesQuestion(network, 0, Marks.NONE, false, Tactics.NONE);
    }

    public Graph graph() {
        return network.graph();
    }

    public CyclesQuestion withStart(int vertex) {
        return vertex == start
                ? this
                : new CyclesQuestion(network, vertex, marks, undirected, tactics.withPrefix(Path.EMPTY));
    }

    public CyclesQuestion withUndirected(boolean once) {
        return new CyclesQuestion(network, start, marks, once, once ? tactics.withMistake("") : tactics);
    }

    /** The same graph, laid out in another way. */
    public CyclesQuestion drawnAs(Network other) {
        return new CyclesQuestion(other, start, marks, undirected, tactics);
    }

    @Override
    public CyclesQuestion with(Marks other) {
        return new CyclesQuestion(network, start, other, undirected, tactics);
    }

    @Override
    public CyclesQuestion with(Tactics other) {
        return new CyclesQuestion(network, start, marks, undirected, other);
    }

    @Override
    public String name() {
        return "cycles";
    }

    @Override
    public Message title() {
        return Message.of("cycles.title");
    }

    @Override
    public Message about() {
        return Message.of("cycles.about");
    }

    @Override
    public Puzzle puzzle() {
        return new CyclesRules(this).puzzle();
    }

    @Override
    public List<String> pruningRules() {
        return List.of(Marks.SEEN.reason(), CyclesRules.DEAD_END.reason(), CyclesRules.CUT_OFF.reason());
    }

    @Override
    public List<String> mistakes() {
        // Each vertex is left by an edge other than the one it was entered by, and to a vertex not yet visited.
        double paths = 1;
        for (int vertex = 0; vertex < graph().size(); vertex++) {
            paths *= Math.max(1, Math.min(graph().degree(vertex) - 1, graph().size() - 1 - vertex));
        }
        return undirected || paths > MOST_PATHS_WITH_MISTAKES
                ? List.of()
                : List.of(Tactics.NO_UNMARK, CyclesRules.NO_CLOSING_EDGE);
    }

    @Override
    public BigInteger countFast(Progress progress) {
        return RouteCounter.count(this, progress);
    }

    @Override
    public boolean countsInstantly() {
        return graph().edges().size() <= MOST_EDGES_INSTANTLY;
    }

    @Override
    public CyclesQuestion unfiltered() {
        return new CyclesQuestion(network, start, Marks.NONE, undirected, Tactics.NONE);
    }

    @Override
    public Message countCaption(BigInteger count, BigInteger whole) {
        Message things = undirected
                ? Message.of("cycles.count-cycles", whole)
                : Message.of("cycles.count-routes", whole, network.move(start));
        return marks.isEmpty() && tactics.prefix().length() < 2 ? things : Message.of("cycles.count-of", whole, things);
    }

    @Override
    public Optional<Message> whyNone() {
        Optional<Message> plain = Obstacles.find(graph())
                .or(() -> marks.contradiction(network, graph().size()))
                .or(() -> Obstacles.find(graph().without(marks.unseen()))
                        .map(why -> Message.of("cycles.zero-unseen").then(why)));
        boolean reversed = undirected
                && tactics.prefix().length() > 1
                && graph().neighbours(start)
                        .allMatch(other -> other <= tactics.prefix().get(1));
        return plain.isEmpty() && reversed ? Optional.of(Message.of("cycles.zero-undirected")) : plain;
    }

    @Override
    public Notation notation() {
        return new RouteNotation(network, closes());
    }

    boolean closes() {
        return !tactics.makes(CyclesRules.NO_CLOSING_EDGE);
    }

    @Override
    public Narrator narrator() {
        return new CyclesNarrator(this);
    }

    @Override
    public DotDrawing drawing() {
        return new DotDrawing(GraphDiagram.of(network), marks, closes());
    }

    @Override
    public boolean drawsInstantly() {
        return network.isLaidOut();
    }

    @Override
    public List<String> options() {
        List<String> options = new ArrayList<>(network.options());
        if (start != 0) {
            options.addAll(List.of("--start", network.argument(Path.of(start))));
        }
        options.addAll(marks.options(network));
        if (undirected) {
            options.add("--undirected");
        }
        return options;
    }

    @Override
    public Set<String> programFeatures() {
        Set<String> features = new HashSet<>();
        if (!marks.seen().isEmpty()) {
            features.add("marked");
        }
        if (!marks.unseen().isEmpty()) {
            features.add(Marks.UNSEEN.reason());
        }
        if (undirected) {
            features.add("undirected");
        }
        return features;
    }

    @Override
    public CyclesQuestion withoutSymmetry() {
        return withUndirected(false);
    }

    @Override
    public CyclesQuestion essence() {
        return drawnAs(network.plain());
    }
}
