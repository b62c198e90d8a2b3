package dfslab.puzzle.cycles;

import dfslab.graph.file.ContestGraph;
import dfslab.graph.file.LoadedGraph;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Solver;
import dfslab.puzzle.Transcript;
import dfslab.puzzle.Verdict;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Solutions;
import dfslab.text.Message;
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
        if (loaded.starts().isEmpty()) {
            notes.accept(Message.of("cycles.note-no-start"));
        }
        for (CyclesQuestion question : questions(loaded)) {
            Solutions routes = Solver.solutions(question, 0, progress);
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
        return loaded.starts().stream()
                .map(CyclesQuestion.on(Network.of(loaded.graph()))::withStart)
                .toList();
    }
}
