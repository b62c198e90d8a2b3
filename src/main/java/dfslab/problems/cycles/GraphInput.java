package dfslab.problems.cycles;

import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.problem.Reading;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Step;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.List;

/** A graph's text, as it is opened or pasted in the window. */
record GraphInput(GraphFormats formats, String text, String fileName, CyclesQuestion shown) {
    Reading read() {
        List<LoadedGraph> first = readings(1);
        int graphs = first.get(0).graphsInFile();
        return graphs == 1 || first.size() > 1
                ? offer(first)
                : new Reading.Several(
                        Message.of("cycles.which-graph", graphs), graphs, index -> offer(readings(index)));
    }

    private List<LoadedGraph> readings(int index) {
        return InputText.parse(text, fileName, plain -> formats.readings(plain, fileName, null, index));
    }

    private Reading offer(List<LoadedGraph> readings) {
        return readings.size() == 1
                ? understood(readings.get(0))
                : new Reading.Ambiguous(
                        Message.of("cycles.which-format"),
                        readings.stream().map(this::meaning).toList());
    }

    private Reading.Meaning meaning(LoadedGraph loaded) {
        Reading.Questions read = understood(loaded);
        Question question = read.questions().get(0);
        return new Reading.Meaning(
                loaded.description(), Setup.of(question).draw().board(Moment.of(Step.ready(question.root()), 1)), read);
    }

    private Reading.Questions understood(LoadedGraph loaded) {
        return new Reading.Questions(
                List.of(shown.movedTo(
                        Network.of(loaded.graph()),
                        loaded.starts().stream().findFirst().orElse(0))),
                GraphAppearance.placing(loaded.places()),
                loaded.notes().stream().reduce(Message.of("cycles.loaded", loaded.description()), Message::then));
    }
}
