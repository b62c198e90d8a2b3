package dfslab.problems.cycles;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.Link;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.judge.Verdict;
import dfslab.engine.problem.ChecksAnswers;
import dfslab.engine.problem.HasReports;
import dfslab.engine.question.Notation;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.function.IntFunction;

/** Plain depth-first search, as a course teaches it. It has a tab of its own, and is {@code cycles --goal visit} on the command line. */
public record DepthFirst(GraphFormats formats) implements ReadsGraphs, ChecksAnswers, HasReports {
    private static final String TIMES = "times";
    private static final String EDGES = "edges";

    @Override
    public String id() {
        return "dfs";
    }

    @Override
    public boolean isCommand() {
        return false;
    }

    @Override
    public boolean owns(Question question) {
        return question instanceof CyclesQuestion cycles && cycles.goal().visits();
    }

    @Override
    public Question standard() {
        return CyclesQuestion.on(Network.named("arrows")).withGoal(Goal.VISIT).with(Manner.Flag.FOREST, true);
    }

    @Override
    public Message about() {
        return Message.of("cycles.visit.about");
    }

    @Override
    public Message blurb() {
        return Message.of("cycles.visit.blurb");
    }

    @Override
    public Verdict check(Question question, String answer) {
        return new OrderCheck((CyclesQuestion) question.withoutMistake()).of(answer);
    }

    @Override
    public List<String> reports() {
        return List.of(TIMES, EDGES, "topological");
    }

    @Override
    public List<String> report(Question asked, String name) {
        if (asked.tactics().isFaulty()) {
            throw new BadInput("cli.together", "--as " + name, "--mistake");
        }
        CyclesQuestion question = (CyclesQuestion) asked;
        DepthFirstTree tree = question.visit();
        IntFunction<String> printed = vertex -> question.notation().path(Path.of(vertex));
        return switch (name) {
            case TIMES ->
                tree.order().stream()
                        .map(vertex ->
                                printed.apply(vertex) + "\t" + tree.discovered(vertex) + "\t" + tree.finished(vertex))
                        .toList();
            case EDGES ->
                tree.meetings().stream()
                        .map(edge -> printed.apply(edge.from()) + "\t" + printed.apply(edge.to()) + "\t"
                                + Words.of(edge.edgeClass()))
                        .toList();
            default -> List.of(question.notation().path(topologicalOrder(question.with(Manner.Flag.FOREST, true))));
        };
    }

    private static Path topologicalOrder(CyclesQuestion question) {
        DepthFirstTree forest = question.visit();
        Notation names = question.notation();
        for (DepthFirstTree.Meeting edge : forest.meetings()) {
            if (edge.edgeClass() == DepthFirstTree.EdgeClass.BACK) {
                throw new Failure("cycles.visit.has-cycle", names.path(forest.cycleOf(edge)));
            }
        }
        for (Link link : question.open().links()) {
            if (!link.oneWay()) {
                throw new Failure("cycles.visit.has-two-way", names.path(Path.of(link.from(), link.to(), link.from())));
            }
        }
        return forest.lastFinishedFirst(forest.clock());
    }
}
