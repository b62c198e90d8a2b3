package dfslab.problems.cycles;

import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Obstacles;
import dfslab.engine.graph.count.CountTooLarge;
import dfslab.engine.graph.count.CycleDiagram;
import dfslab.engine.graph.count.FrontierCounter;
import dfslab.engine.graph.count.FrontierTooWide;
import dfslab.engine.graph.count.GrowingPath;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.question.Hopeless;
import dfslab.engine.question.NoIndex;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.SizeEstimate;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts routes by turning the question into cycles with forced and barred edges. A path is closed through one added vertex. */
record RouteCounter(CyclesQuestion question) implements Counter, Usage.Source {
    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        if (question.isSmall()) {
            return Usage.byListing(question, progress);
        }
        Optional<CycleDiagram> diagram =
                cycles().filter(cycles -> !cycles.preferSubsets(progress)).flatMap(cycles -> cycles.diagram(progress));
        if (diagram.isEmpty()) {
            return Usage.byCounting(
                    question,
                    (edge, part) -> question.with(question.marks().requiring(edge))
                            .counter()
                            .count(part),
                    progress);
        }
        Map<Edge, BigInteger> uses = diagram.get().uses(question.edges(), progress);
        uses.replaceAll((edge, cycles) -> routesOf(cycles));
        return uses;
    }

    @Override
    public Optional<Message> whyNone() {
        Graph graph = question.graph();
        Path prefix = question.tactics().prefix();
        Optional<Message> plain = obstacleIn(graph)
                .or(() -> question.marks()
                        .contradiction(question.notation(), MarkWords.REQUIRED, isPath() ? 0 : graph.size()))
                .or(() -> obstacleIn(question.open())
                        .map(why -> Message.of("cycles.zero-unseen").then(why)));
        boolean reversed = question.undirected()
                && prefix.length() > 1
                && graph.neighbours(question.start()).allMatch(other -> other <= prefix.get(1));
        return plain.isEmpty() && reversed ? Optional.of(Message.of("cycles.zero-undirected")) : plain;
    }

    @Override
    public BigInteger count(Progress progress) {
        if (isPath() && question.graph().size() == 1) {
            return question.tactics().prefix().length() > 1 ? BigInteger.ZERO : BigInteger.ONE;
        }
        return cycles().map(cycles -> count(cycles, progress)).orElse(BigInteger.ZERO);
    }

    @Override
    public Branch branch(Progress progress) {
        Path prefix = question.tactics().prefix();
        Optional<Closed> cycles = cycles();
        if (cycles.isEmpty()) {
            return Branch.ending(count(progress));
        }
        // A cycle has no direction, so each first move has a diagram of its own.
        return (prefix.length() < 2 && !isPath()) || cycles.get().preferSubsets(progress)
                ? new Counted(question)
                : new Route(new GrowingPath(
                        cycles.get().diagram(progress).orElseThrow(NoIndex::new),
                        prefix.isEmpty() ? question.start() : prefix.last()));
    }

    /** The routes under a question's prefix, where each move takes a count or a diagram of its own. */
    private record Counted(CyclesQuestion question) implements Branch {
        @Override
        public BigInteger size(Progress progress) {
            return question.counter().count(progress);
        }

        @Override
        public Branch into(int move, Progress progress) {
            Path prefix = question.tactics().prefix();
            Path longer = (prefix.isEmpty() ? Path.of(question.start()) : prefix).plus(move);
            return question.with(question.tactics().withPrefix(longer))
                    .counter()
                    .branch(progress);
        }
    }

    private record Route(GrowingPath path) implements Branch {
        @Override
        public BigInteger size(Progress progress) {
            return path.size(progress);
        }

        @Override
        public Branch into(int move, Progress progress) {
            return new Route(path.to(move, progress));
        }
    }

    private record Closed(Graph graph, Set<Edge> forced) {
        boolean preferSubsets(Progress progress) {
            return FrontierCounter.prefersSubsets(graph, forced, progress);
        }

        Optional<CycleDiagram> diagram(Progress progress) {
            return CycleDiagram.ofHamiltonianCycles(graph, forced, progress);
        }
    }

    private BigInteger routesOf(BigInteger cycles) {
        return question.tactics().prefix().length() > 1 || question.undirected() || isPath()
                ? cycles
                : cycles.shiftLeft(1);
    }

    private boolean isPath() {
        return question.goal().kind() == Goal.Kind.PATH;
    }

    private Optional<Message> obstacleIn(Graph graph) {
        return isPath()
                ? Obstacles.findForPath(graph, question.start(), question.goal().end())
                : Obstacles.find(graph);
    }

    /** The graph with one more vertex, which leads from every possible end back to the start. */
    private Graph closed(Graph open) {
        Stream<Edge> added = IntStream.range(0, open.size())
                .filter(vertex -> vertex == question.start() || question.goal().mayEndAt(vertex))
                .mapToObj(vertex -> new Edge(vertex, open.size()));
        return Graph.numbered(
                open.size() + 1, Stream.concat(open.edges().stream(), added).toList());
    }

    /** Empty if there is plainly none. */
    private Optional<Closed> cycles() {
        Path prefix = question.tactics().prefix();
        if (prefix.stream().distinct().count() < prefix.length()) {
            return Optional.empty();
        }
        Set<Edge> forced = new HashSet<>(question.marks().seen());
        for (int at = 1; at < prefix.length(); at++) {
            forced.add(Edge.of(prefix.get(at - 1), prefix.get(at)));
        }
        Set<Edge> barred = new HashSet<>(question.marks().unseen());
        if (prefix.length() > 1 && question.undirected()) {
            // A cycle's first route is the one that returns by the later of the start's two edges.
            question.graph()
                    .neighbours(question.start())
                    .filter(other -> other < prefix.get(1))
                    .forEach(other -> barred.add(Edge.of(question.start(), other)));
        }
        Graph open = isPath()
                ? closed(question.graph().without(barred))
                : question.graph().without(barred);
        if (isPath()) {
            forced.add(new Edge(question.start(), question.graph().size()));
        }
        if (!forced.stream().allMatch(edge -> open.joins(edge.low(), edge.high()))
                || Obstacles.find(open).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new Closed(open, forced));
    }

    private BigInteger count(Closed asked, Progress progress) {
        try {
            return routesOf(FrontierCounter.hamiltonianCycles(asked.graph(), asked.forced(), progress));
        } catch (FrontierTooWide e) {
            SearchRoot root = Solver.fullyPruned(question.withoutMistake()).root();
            if (!progress.insists() && SizeEstimate.isEndless(root, progress)) {
                throw Hopeless.forTime();
            }
            return Results.count(root, progress);
        } catch (CountTooLarge e) {
            throw e.isForeseen() ? Hopeless.forMemory() : Failure.outOfMemory();
        }
    }
}
