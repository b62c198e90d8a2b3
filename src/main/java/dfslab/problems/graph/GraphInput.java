package dfslab.problems.graph;

import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.graph.text.LoadedGraph;
import dfslab.engine.picture.Picture;
import dfslab.engine.problem.Reading;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Step;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A graph's text, as it is opened or pasted in the window. */
record GraphInput(GraphFormats formats, String text, String fileName, GraphQuestion shown) {
    Reading read() {
        List<LoadedGraph> first = readings(1);
        int graphs = first.get(0).graphsInFile();
        return graphs == 1 || first.size() > 1
                ? offer(first)
                : new Reading.Several(Message.of("graph.which-graph", graphs), graphs, index -> offer(readings(index)));
    }

    private List<LoadedGraph> readings(int index) {
        return InputText.parse(text, fileName, plain -> formats.readings(plain, fileName, null, index));
    }

    private Reading offer(List<LoadedGraph> readings) {
        return LoadedGraph.isSettled(readings)
                ? understood(readings.get(0))
                : new Reading.Ambiguous(
                        Message.of(readings.size() == 1 ? "graph.confirm-format" : "graph.which-format"),
                        readings.stream().map(this::meaning).toList());
    }

    private Reading.Meaning meaning(LoadedGraph loaded) {
        Reading.Questions read = understood(loaded);
        Question plain = shown.movedTo(Network.of(loaded.graph()), 0);
        return new Reading.Meaning(
                loaded.offer(), Setup.of(plain).draw().board(Moment.of(Step.ready(plain.root()), 1)), read);
    }

    private Reading.Questions understood(LoadedGraph loaded) {
        List<Integer> ends = loaded.extras().ends();
        GraphQuestion question = shown.movedTo(
                Network.of(loaded.graph()),
                Stream.concat(ends.stream(), loaded.extras().starts().stream())
                        .findFirst()
                        .orElse(0));
        return new Reading.Questions(
                List.of(ends.size() > 1 ? question.withEndFromFile(ends.get(1)) : question),
                GraphAppearance.placing(loaded.extras().places()),
                loaded.notes().stream().reduce(Message.of("graph.loaded", loaded.description()), Message::then),
                loaded.extras().tellsDirection()
                        ? Optional.empty()
                        : Optional.of(new Reading.Meaning(
                                Message.of("graph.make-one-way"),
                                Picture.BLANK,
                                understood(loaded.withDirection(true)))));
    }
}
