package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Link;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Marks;
import dfslab.engine.question.Appearance;
import dfslab.engine.question.Board;
import dfslab.engine.question.Counter;
import dfslab.engine.question.HasCounter;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.HasOwnBoards;
import dfslab.engine.question.HasTables;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Narrator;
import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.question.Tactics;
import dfslab.engine.search.Path;
import dfslab.engine.search.Refusal;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which routes from the start reach the goal, and agree with the marks? */
public record CyclesQuestion(Network network, Goal goal, int start, Marks marks, Manner manner, Tactics tactics)
        implements HasMarks, HasCounter, HasListing, HasOwnBoards, HasTables {
    public static final CyclesQuestion DEFAULT = on(Network.DODECAHEDRON);

    private static final int MOST_EDGES_INSTANTLY = 32;
    private static final double MOST_PATHS_WITH_MISTAKES = 2e7;

    public CyclesQuestion {
        Path prefix = tactics.prefix();
        Notation names = new RouteNotation(network.graph(), false, Optional.empty());
        boolean undirected = manner.has(Manner.Flag.UNDIRECTED);
        if (undirected && (goal.kind() != Goal.Kind.CYCLE || network.graph().isDirected())) {
            throw new BadInput(goal.kind() == Goal.Kind.CYCLE ? "cycles.undirected-one-way" : "cycles.undirected-goal");
        }
        if (goal.visits() && (!marks.seen().isEmpty() || prefix.length() > 1)) {
            throw new BadInput("cycles.visit-filters");
        }
        if (!goal.visits() && (manner.has(Manner.Flag.FOREST) || manner.has(Manner.Flag.COMPARED))) {
            throw new BadInput("cycles.visit-only");
        }
        tactics = goal.visits() ? tactics.withPruning(Set.of()).withPrefix(Path.EMPTY) : tactics;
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
        return new CyclesQuestion(network, Goal.CYCLE, 0, Marks.NONE, Manner.USUAL, Tactics.NONE);
    }

    public Graph graph() {
        return network.graph();
    }

    Digraph moves() {
        return graph().moves(manner.order());
    }

    public boolean undirected() {
        return manner.has(Manner.Flag.UNDIRECTED);
    }

    /** The graph without the edges that are ruled out. */
    Graph open() {
        return graph().without(marks.unseen());
    }

    /** Keeps whatever else that goal allows. A simple path that is given no end gets the last vertex. */
    public CyclesQuestion withGoal(Goal wanted) {
        Goal other = wanted.equals(Goal.of(Goal.Kind.SIMPLE_PATH))
                ? wanted.endingAt(goal.end().orElse(start == graph().size() - 1 ? 0 : graph().size() - 1))
                : wanted;
        CyclesQuestion plain = new CyclesQuestion(
                network,
                other,
                start,
                other.visits() ? new Marks(List.of(), marks.unseen()) : marks,
                manner.keptFor(other, graph()),
                Tactics.NONE);
        if (other.visits()) {
            return plain;
        }
        return goal.visits() && !plain.isSmall()
                ? (CyclesQuestion) Solver.fullyPruned(plain)
                : plain.with(tactics.carriedTo(plain).withPrefix(tactics.prefix()));
    }

    public CyclesQuestion with(Manner other) {
        return new CyclesQuestion(network, goal, start, marks, other, tactics);
    }

    CyclesQuestion with(Manner.Flag flag, boolean on) {
        return with(manner.with(flag, on));
    }

    @Override
    public Question byHand() {
        return goal.visits() ? with(Tactics.NONE).with(Manner.Flag.BY_HAND, true) : HasMarks.super.byHand();
    }

    @Override
    public boolean backtracks() {
        return !goal.visits();
    }

    @Override
    public Message title() {
        return Message.of(topic() + ".title");
    }

    @Override
    public Message prompt() {
        return Message.of(topic() + ".prompt");
    }

    /** What the keys of the goal's messages begin with. */
    private String topic() {
        return switch (goal.kind()) {
            case CYCLE -> "cycles";
            case PATH -> "cycles.paths";
            case SIMPLE_PATH -> "cycles.simple";
            case VISIT -> "cycles.visit";
        };
    }

    @Override
    public Message titleOf(Refusal rule) {
        return rule == CyclesRefusal.CUT_OFF && !goal.isSpanning()
                ? Message.of("cycles.simple.cut-off")
                : HasMarks.super.titleOf(rule);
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
                : new CyclesQuestion(network, goal, vertex, marks, manner, tactics.withPrefix(Path.EMPTY));
    }

    public CyclesQuestion withUndirected(boolean once) {
        return (once ? with(tactics.withoutMistake()) : this).with(Manner.Flag.UNDIRECTED, once);
    }

    /** This question about another graph. A large one begins with pruning on, or its search may never find anything. */
    public CyclesQuestion movedTo(Network other, int first) {
        CyclesQuestion fresh =
                on(other).withStart(first).withGoal(Goal.of(goal.kind())).with(manner.keptFor(goal, other.graph()));
        return fresh.isSmall() ? fresh.with(tactics.carriedTo(fresh)) : (CyclesQuestion) Solver.fullyPruned(fresh);
    }

    @Override
    public CyclesQuestion with(Marks other) {
        return new CyclesQuestion(network, goal, start, other, manner, tactics);
    }

    @Override
    public CyclesQuestion with(Tactics other) {
        return new CyclesQuestion(network, goal, start, marks, manner, other);
    }

    @Override
    public String problemId() {
        return "cycles";
    }

    @Override
    public List<Refusal> pruningRules() {
        return goal.kind() == Goal.Kind.SIMPLE_PATH
                ? List.of(CyclesRefusal.SEEN, CyclesRefusal.CUT_OFF)
                : List.of(CyclesRefusal.SEEN, CyclesRefusal.DEAD_END, CyclesRefusal.CUT_OFF);
    }

    @Override
    public List<Mistake> mistakes() {
        if (goal.visits()) {
            return isSmall() ? List.of(CyclesMistake.NO_VISITED_TEST, CyclesMistake.MARK_ON_PUSH) : List.of();
        }
        // Each vertex is left by an edge other than the one it was entered by, and to a vertex not yet visited.
        double paths = 1;
        for (int vertex = 0; vertex < graph().size(); vertex++) {
            paths *= Math.max(1, Math.min(graph().degree(vertex) - 1, graph().size() - 1 - vertex));
        }
        if (undirected() || paths > MOST_PATHS_WITH_MISTAKES) {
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
        Set<String> features = manner.flags().stream().map(Words::of).collect(Collectors.toCollection(HashSet::new));
        if (!marks.seen().isEmpty()) {
            features.add("marked");
        }
        if (!marks.unseen().isEmpty()) {
            features.add(CyclesRefusal.UNSEEN.word());
        }
        if (goal.hasEnd()) {
            features.add("open");
        }
        goal.end().ifPresent(end -> features.add(goal.isSpanning() ? "end" : "simple"));
        return features;
    }

    @Override
    public String listingName() {
        return goal.visits() ? "dfs" : HasListing.super.listingName();
    }

    @Override
    public SearchRoot root() {
        if (!goal.visits()) {
            return new CyclesRules(this).root();
        }
        return tactics.isFaulty()
                ? new FaultyVisit(this).root()
                : manner.has(Manner.Flag.BY_HAND) ? new VisitRules(this).byHand() : new VisitRules(this).root();
    }

    @Override
    public Counter counter() {
        return goal.visits() ? progress -> BigInteger.ONE : new RouteCounter(this);
    }

    @Override
    public boolean isSmall() {
        return Math.max(graph().size(), graph().edges().size()) <= MOST_EDGES_INSTANTLY;
    }

    @Override
    public CyclesQuestion unfiltered() {
        return new CyclesQuestion(network, goal, start, Marks.NONE, manner, Tactics.NONE);
    }

    @Override
    public RouteNotation notation() {
        return new RouteNotation(graph(), closes(), goal.visits() ? Optional.of(this::orderOf) : Optional.empty());
    }

    /** What plain DFS does here, if it has no mistake. */
    DepthFirstTree visit() {
        return DepthFirstTree.of(visitRules());
    }

    DepthFirstTree.Rules visitRules() {
        return new DepthFirstTree.Rules(moves(), Set.copyOf(marks.unseen()), start, manner.has(Manner.Flag.FOREST));
    }

    /** The order of discovery that a solution of plain DFS stands for. */
    Path orderOf(Path solution) {
        return manner.has(Manner.Flag.BY_HAND)
                ? solution
                : tactics.isFaulty() ? new FaultyVisit(this).order() : visit().orderAsPath();
    }

    boolean closes() {
        return goal.equals(Goal.CYCLE) && !tactics.makes(CyclesMistake.NO_CLOSING_EDGE);
    }

    @Override
    public Narrator narrator() {
        return !goal.visits()
                ? new CyclesNarrator(this)
                : tactics.isFaulty() ? new FaultyVisitNarrator(this) : new VisitNarrator(this);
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
            return visit().meetings().stream()
                    .filter(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.TREE)
                    .map(edge -> Edge.of(edge.from(), edge.to()))
                    .collect(Collectors.toSet());
        }
        return Set.copyOf(Edge.along(closes() ? solution.plus(start) : solution));
    }

    @Override
    public MarkWords markWords() {
        return goal.visits() ? MarkWords.BLOCKED : MarkWords.REQUIRED;
    }

    @Override
    public Link linkOf(Edge edge) {
        boolean up = graph().leads(edge.low(), edge.high());
        boolean down = graph().leads(edge.high(), edge.low());
        return down && !up ? new Link(edge.high(), edge.low(), true) : new Link(edge.low(), edge.high(), up != down);
    }

    @Override
    public Setup adopting(Setup kept) {
        CyclesQuestion other = (CyclesQuestion) kept.question();
        return other.goal().visits() == goal.visits() ? kept : kept.with(movedTo(other.network(), other.start()));
    }

    @Override
    public List<HasTables> variants() {
        return goal.visits() ? new VisitTables(this).variants() : List.of();
    }

    @Override
    public Message setting() {
        return new VisitTables(this).setting();
    }

    @Override
    public List<HasTables.Table> tables() {
        return new VisitTables(this).tables();
    }
}
