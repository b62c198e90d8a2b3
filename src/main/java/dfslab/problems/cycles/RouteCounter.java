package dfslab.problems.cycles;

import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Edge;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Graph;
import dfslab.engine.graph.Obstacles;
import dfslab.engine.graph.count.CycleDiagram;
import dfslab.engine.graph.count.FrontierTooWide;
import dfslab.engine.graph.count.GrowingPath;
import dfslab.engine.graph.count.Routes;
import dfslab.engine.marks.MarkWords;
import dfslab.engine.marks.Usage;
import dfslab.engine.question.Branch;
import dfslab.engine.question.Counter;
import dfslab.engine.question.NoIndex;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Counts a question's routes, and finds them by number. */
record RouteCounter(CyclesQuestion question) implements Counter, Usage.Source {
    @Override
    public Map<Edge, BigInteger> uses(Progress progress) {
        if (question.isSmall()) {
            return Usage.byListing(question, progress);
        }
        Optional<Routes> routes = routes().filter(all -> all.prefersDiagram(progress));
        Optional<CycleDiagram> diagram = routes.flatMap(all -> all.diagram(progress));
        if (diagram.isEmpty()) {
            return Usage.byCounting(
                    question,
                    (edge, part) -> question.with(question.marks().requiring(edge))
                            .counter()
                            .count(part),
                    progress);
        }
        Map<Edge, BigInteger> uses = diagram.get().uses(question.edges(), progress);
        if (routes.orElseThrow().goesBothWays() && !question.undirected()) {
            uses.replaceAll((edge, cycles) -> cycles.shiftLeft(1));
        }
        return uses;
    }

    @Override
    public Optional<Message> whyNone() {
        Graph graph = question.graph();
        Path prefix = question.tactics().prefix();
        Optional<Message> plain = Obstacles.against(question.goal(), graph, question.start())
                .or(() -> question.marks()
                        .contradiction(
                                question.notation(),
                                MarkWords.REQUIRED,
                                question.goal().equals(Goal.CYCLE) ? graph.size() : 0))
                .or(() -> Obstacles.against(question.goal(), question.open(), question.start())
                        .map(why -> Message.of("cycles.zero-unseen").then(why)));
        Digraph moves = question.neighbours();
        boolean reversed = question.undirected()
                && prefix.length() > 1
                && moves.turnOf(question.start(), prefix.get(1)) == moves.degree(question.start()) - 1;
        return plain.isEmpty() && reversed ? Optional.of(Message.of("cycles.zero-undirected")) : plain;
    }

    @Override
    public BigInteger count(Progress progress) {
        return routes().map(routes -> count(routes, progress)).orElse(BigInteger.ZERO);
    }

    private BigInteger count(Routes routes, Progress progress) {
        try {
            return routes.count(progress).shiftRight(question.undirected() && routes.goesBothWays() ? 1 : 0);
        } catch (FrontierTooWide e) {
            return Solver.countBySearching(question, progress);
        }
    }

    @Override
    public Branch branch(Progress progress) {
        Optional<Routes> routes = routes();
        if (routes.isEmpty()) {
            return Branch.NONE;
        }
        // A cycle has no direction, so each first move has a diagram of its own.
        return routes.get().goesBothWays() || !routes.get().prefersDiagram(progress)
                ? Branch.byCounting(question)
                : new InDiagram(new GrowingPath(
                        routes.get().diagram(progress).orElseThrow(NoIndex::new),
                        routes.get().prefix().last()));
    }

    private record InDiagram(GrowingPath path) implements Branch {
        @Override
        public BigInteger size(Progress progress) {
            return path.size(progress);
        }

        @Override
        public Branch into(int move, Progress progress) {
            return new InDiagram(path.to(move, progress));
        }
    }

    /** Empty if there is plainly no route. */
    private Optional<Routes> routes() {
        int start = question.start();
        Path prefix = question.tactics().prefix().isEmpty()
                ? Path.of(start)
                : question.tactics().prefix();
        Graph open = question.open();
        if (question.with(question.tactics().onlyPrefix()).root().follow(prefix).isEmpty()
                || Obstacles.against(question.goal(), open, start).isPresent()) {
            return Optional.empty();
        }
        if (prefix.length() > 1 && question.undirected()) {
            // A cycle's first route is the one that returns by the later of the start's two edges.
            open = open.without(question.neighbours()
                    .successors(start)
                    .takeWhile(other -> other != prefix.get(1))
                    .mapToObj(other -> Edge.of(start, other))
                    .toList());
        }
        return Optional.of(new Routes(
                open, question.goal(), prefix, Set.copyOf(question.marks().seen())));
    }
}
