package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Marks;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Board;
import dfslab.engine.question.Counter;
import dfslab.engine.question.HasCounter;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.HasOwnBoards;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Narrator;
import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Which routes from the start reach the goal, and agree with the marks?
 *
 * @param undirected whether to keep only the first of each cycle's two routes
 */
public record CyclesQuestion(Network network, Goal goal, int start, Marks marks, boolean undirected, Tactics tactics)
        implements HasMarks, HasCounter, HasListing, HasOwnBoards {
    public static final CyclesQuestion DEFAULT = on(Network.DODECAHEDRON);

    private static final int MOST_EDGES_INSTANTLY = 32;
    private static final double MOST_PATHS_WITH_MISTAKES = 2e7;

    public CyclesQuestion {
        Path prefix = tactics.prefix();
        Notation names = new RouteNotation(network.graph(), false, Optional.empty());
        if (undirected && goal.kind() != Goal.Kind.CYCLE) {
            throw new BadInput("cycles.undirected-goal");
        }
        if (goal.visits()
                && (!marks.seen().isEmpty()
                        || tactics.isFaulty()
                        || (goal.equals(Goal.VISIT) && prefix.length() > 1))) {
            throw new BadInput("cycles.visit-filters");
        }
        tactics = goal.visits() ? tactics.onlyPrefix() : tactics;
        if (!prefix.isEmpty() && prefix.get(0) != start) {
            throw new BadInput("cycles.prefix-start", names.move(prefix.get(0)), names.move(start));
        }
        if (undirected && tactics.isFaulty()) {
            throw new BadInput("mistake.with-undirected");
        }
        for (List<Edge> edges : List.of(marks.seen(), marks.unseen())) {
            for (Edge edge : edges) {
                if (!network.graph().joins(edge.low(), edge.high())) {
                    throw new BadInput("cycles.no-edge", Marks.label(edge, names));
                }
            }
        }
    }

    public static CyclesQuestion on(Network network) {
        return new CyclesQuestion(network, Goal.CYCLE, 0, Marks.NONE, false, Tactics.NONE);
    }

    public Graph graph() {
        return network.graph();
    }

    /** The graph without the edges that are ruled out. */
    Graph open() {
        return graph().without(marks.unseen());
    }

    /** Keeps whatever else that goal allows. */
    public CyclesQuestion withGoal(Goal other) {
        CyclesQuestion plain = new CyclesQuestion(
                network,
                other,
                start,
                other.visits() ? new Marks(List.of(), marks.unseen()) : marks,
                undirected && other.equals(Goal.CYCLE),
                Tactics.NONE);
        if (other.visits()) {
            return plain;
        }
        return goal.visits() && !plain.isSmall()
                ? (CyclesQuestion) Solver.fullyPruned(plain)
                : plain.with(tactics.carriedTo(plain).withPrefix(tactics.prefix()));
    }

    @Override
    public Question byHand() {
        return goal.visits()
                ? new CyclesQuestion(network, Goal.of(Goal.Kind.ANY_VISIT), start, marks, false, tactics)
                : HasMarks.super.byHand();
    }

    @Override
    public boolean backtracks() {
        return !goal.visits();
    }

    @Override
    public Message title() {
        return goal.equals(Goal.CYCLE)
                ? HasMarks.super.title()
                : Message.of(goal.visits() ? "cycles.visit.title" : "cycles.paths.title");
    }

    @Override
    public Message prompt() {
        return goal.equals(Goal.CYCLE)
                ? HasMarks.super.prompt()
                : Message.of(goal.visits() ? "cycles.visit.prompt" : "cycles.paths.prompt");
    }

    /** Plain DFS cannot be made to take an edge, so a click only rules one out. */
    @Override
    public HasMarks clicking(Edge edge) {
        return goal.visits() && !marks.unseen().contains(edge)
                ? with(marks.cycled(edge).cycled(edge))
                : HasMarks.super.clicking(edge);
    }

    public CyclesQuestion withStart(int vertex) {
        return vertex == start
                ? this
                : new CyclesQuestion(network, goal, vertex, marks, undirected, tactics.withPrefix(Path.EMPTY));
    }

    public CyclesQuestion withUndirected(boolean once) {
        return new CyclesQuestion(network, goal, start, marks, once, once ? tactics.withoutMistake() : tactics);
    }

    /** This question about another graph. A large one begins with pruning on, or its search may never find anything. */
    public Question movedTo(Network other, int first) {
        CyclesQuestion fresh =
                on(other).withStart(first).withUndirected(undirected).withGoal(Goal.of(goal.kind()));
        return fresh.isSmall() ? fresh.with(tactics.carriedTo(fresh)) : Solver.fullyPruned(fresh);
    }

    @Override
    public CyclesQuestion with(Marks other) {
        return new CyclesQuestion(network, goal, start, other, undirected, tactics);
    }

    @Override
    public CyclesQuestion with(Tactics other) {
        return new CyclesQuestion(network, goal, start, marks, undirected, other);
    }

    @Override
    public String problemId() {
        return "cycles";
    }

    @Override
    public List<Refusal> pruningRules() {
        return List.of(CyclesRefusal.SEEN, CyclesRefusal.DEAD_END, CyclesRefusal.CUT_OFF);
    }

    @Override
    public List<Mistake> mistakes() {
        // Each vertex is left by an edge other than the one it was entered by, and to a vertex not yet visited.
        double paths = 1;
        for (int vertex = 0; vertex < graph().size(); vertex++) {
            paths *= Math.max(1, Math.min(graph().degree(vertex) - 1, graph().size() - 1 - vertex));
        }
        if (undirected || !backtracks() || paths > MOST_PATHS_WITH_MISTAKES) {
            return List.of();
        }
        return goal.equals(Goal.CYCLE)
                ? List.of(Mistake.Common.NO_UNMARK, CyclesMistake.NO_CLOSING_EDGE)
                : List.of(Mistake.Common.NO_UNMARK);
    }

    @Override
    public Appearance usualAppearance() {
        return GraphAppearance.AUTOMATIC;
    }

    @Override
    public Board draw(Appearance appearance) {
        return GraphDrawing.of(this, (GraphAppearance) appearance);
    }

    @Override
    public boolean drawsInstantly(Appearance appearance) {
        return LayoutCache.has(network, (GraphAppearance) appearance);
    }

    @Override
    public Optional<Setup> ownBoard(Appearance appearance) {
        return network.name().isPresent()
                ? Optional.empty()
                : Optional.of(new Setup(
                        DEFAULT.movedTo(network, 0), ((GraphAppearance) appearance).withSolid(Optional.empty())));
    }

    @Override
    public Set<String> listingFeatures() {
        Set<String> features = new HashSet<>();
        if (!marks().seen().isEmpty()) {
            features.add("marked");
        }
        if (!marks().unseen().isEmpty()) {
            features.add(CyclesRefusal.UNSEEN.word());
        }
        if (undirected()) {
            features.add("undirected");
        }
        if (!goal().equals(Goal.CYCLE)) {
            features.add("open");
        }
        goal().end().ifPresent(end -> features.add("end"));
        if (goal().visits()) {
            features.addAll(visit().rest().length == 0 ? Set.of("visit") : Set.of("visit", "part"));
        }
        return features;
    }

    @Override
    public SearchRoot root() {
        return switch (goal.kind()) {
            case CYCLE, PATH -> new CyclesRules(this).root();
            case VISIT -> new VisitRules(this).root();
            case ANY_VISIT -> new VisitRules(this).byHand();
        };
    }

    @Override
    public Counter counter() {
        return goal.visits() ? progress -> Results.count(root(), progress) : new RouteCounter(this);
    }

    @Override
    public boolean isSmall() {
        return Math.max(graph().size(), graph().edges().size()) <= MOST_EDGES_INSTANTLY;
    }

    @Override
    public CyclesQuestion unfiltered() {
        return new CyclesQuestion(network, goal, start, Marks.NONE, undirected, Tactics.NONE);
    }

    @Override
    public RouteNotation notation() {
        return new RouteNotation(
                graph(),
                closes(),
                Optional.<Supplier<DepthFirstTree>>of(this::visit).filter(tree -> goal.equals(Goal.VISIT)));
    }

    /** What plain DFS does here. */
    DepthFirstTree visit() {
        return DepthFirstTree.of(open(), start);
    }

    boolean closes() {
        return goal.equals(Goal.CYCLE) && !tactics.makes(CyclesMistake.NO_CLOSING_EDGE);
    }

    @Override
    public Narrator narrator() {
        return goal.visits() ? new VisitNarrator(this) : new CyclesNarrator(this);
    }

    @Override
    public CyclesQuestion withoutSymmetry() {
        return withUndirected(false);
    }

    @Override
    public List<Edge> edges() {
        return graph().edges();
    }

    @Override
    public Set<Edge> edgesOf(Path solution) {
        if (goal.visits()) {
            return edges().stream().filter(visit()::isTreeEdge).collect(Collectors.toSet());
        }
        return Set.copyOf(Marks.along(closes() ? solution.plus(start) : solution));
    }

    @Override
    public MarkWords markWords() {
        return goal.visits() ? MarkWords.BLOCKED : MarkWords.REQUIRED;
    }
}
