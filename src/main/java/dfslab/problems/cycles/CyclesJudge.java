package dfslab.problems.cycles;

import dfslab.engine.graph.Goal;
import dfslab.engine.graph.text.ContestGraph;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.judge.Judge;
import dfslab.engine.judge.NearMiss;
import dfslab.engine.judge.Transcript;
import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Results;
import dfslab.engine.text.Message;
import dfslab.problems.graph.Network;
import java.util.List;
import java.util.function.Consumer;

/**
 * The contest's cycles problem: the numbered routes from each start.
 *
 * @param twoSpaces whether two spaces follow the colon, as published solutions print
 */
public record CyclesJudge(boolean twoSpaces) implements Judge {
    @Override
    public void answer(String input, Consumer<String> lines, Consumer<Message> notes, Progress progress) {
        LoadedGraph loaded = ContestGraph.parse(input);
        loaded.notes().forEach(notes);
        if (loaded.extras().starts().isEmpty()) {
            notes.accept(Message.of("cycles.note-no-start"));
        }
        for (CyclesQuestion question : questions(loaded)) {
            Results routes = new Results(question, progress);
            long number = 0;
            for (Path route = routes.next(); route != null; route = routes.next()) {
                lines.accept(line(question, ++number, route));
            }
        }
    }

    private String line(CyclesQuestion question, long number, Path route) {
        String line = question.notation().judgeLine(number, route).orElseThrow();
        return twoSpaces ? line.replaceFirst(": ", ":  ") : line;
    }

    @Override
    public Verdict compare(String input, String output, Progress progress) {
        List<CyclesQuestion> questions = questions(ContestGraph.parse(input));
        return Transcript.of(input, output).judgedBy(lines -> new RouteCheck(lines, progress).against(questions));
    }

    static List<CyclesQuestion> questions(LoadedGraph loaded) {
        return loaded.extras().starts().stream()
                .map(CyclesQuestion.on(Network.of(loaded.graph().sorted()))::withStart)
                .toList();
    }

    @Override
    public List<NearMiss> nearMisses(Question question) {
        CyclesQuestion cycles = (CyclesQuestion) question;
        return cycles.goal().equals(Goal.CYCLE)
                ? List.of(new NearMiss(cycles.withUndirected(true), Message.of("cycles.miss-undirected")))
                : List.of();
    }
}
