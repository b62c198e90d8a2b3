package dfslab.puzzle.cycles;

import dfslab.graph.Graph;
import dfslab.graph.file.AmbiguousFormat;
import dfslab.graph.file.GraphFiles;
import dfslab.graph.file.GraphFormat;
import dfslab.graph.file.LoadedGraph;
import dfslab.puzzle.Reading;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A graph's text, as it is opened or pasted in the window. */
record GraphInput(String text, String fileName, CyclesQuestion shown) {
    /** @param format null to tell it from the text and the name */
    Reading read(@Nullable GraphFormat format) {
        try {
            LoadedGraph first = parse(format, 1);
            int graphs = first.graphsInFile();
            return graphs == 1
                    ? understood(first)
                    : new Reading.Several(
                            Message.of("cycles.which-graph", graphs),
                            graphs,
                            index -> understood(parse(format, index)));
        } catch (AmbiguousFormat e) {
            return new Reading.Ambiguous(
                    Message.of("cycles.which-format"),
                    e.candidates().stream().map(this::meaning).toList());
        }
    }

    private Reading.Meaning meaning(GraphFormat format) {
        return new Reading.Meaning(Message.of("cycles.as-" + Words.of(format)), () -> read(format));
    }

    private LoadedGraph parse(@Nullable GraphFormat format, int index) {
        return InputText.parse(text, fileName, plain -> GraphFiles.parse(plain, fileName, format, index));
    }

    private Reading understood(LoadedGraph loaded) {
        Graph graph = loaded.graph();
        return new Reading.Questions(
                List.of(shown.movedTo(
                        Network.of(graph), loaded.starts().stream().findFirst().orElse(0))),
                loaded.notes().stream()
                        .reduce(
                                Message.of(
                                        "cycles.loaded",
                                        graph.size(),
                                        graph.edges().size()),
                                Message::then));
    }
}
