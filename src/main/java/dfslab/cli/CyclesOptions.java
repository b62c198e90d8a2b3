package dfslab.cli;

import dfslab.graph.file.AmbiguousFormat;
import dfslab.graph.file.EdgeList;
import dfslab.graph.file.GraphFiles;
import dfslab.graph.file.GraphFormat;
import dfslab.graph.file.LoadedGraph;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.puzzle.cycles.CyclesJudge;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.Network;
import dfslab.text.BadInput;
import dfslab.text.InputText;
import dfslab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.OptionSpec;

final class CyclesOptions implements PuzzleOptions {
    @Override
    public String name() {
        return "cycles";
    }

    @Override
    public String summary() {
        return "Hamiltonian routes on the dodecahedron, or on any graph.";
    }

    @Override
    public String example() {
        return "--start 5 --seen 1-2";
    }

    @Override
    public List<OptionSpec> options() {
        return List.of(
                Arguments.option(
                        "--graph",
                        "NAME",
                        "tetrahedron, cube, octahedron, dodecahedron (the default), icosahedron, truncated-icosahedron, herschel, tutte, petersen, heawood, complete:N, hypercube:N, grid:RxC or knight:RxC."),
                Arguments.option("--file", "FILE", "A graph file."),
                Arguments.option(
                        "--format",
                        "NAME",
                        "Its format, if that is unclear: contest, edges, adjacency, hcp, dimacs, graph6, dot, graphml or gml."),
                Arguments.option("--index", "K", "Which graph of the file (1)."),
                Arguments.option("--edges", "A-B,...", "The graph itself."),
                Arguments.option("--start", "V", "The start (the prefix's first vertex, else the first)."),
                Arguments.option("--seen", "A-B,...", "Edges that the route uses."),
                Arguments.option("--unseen", "A-B,...", "Edges that it does not use."),
                Arguments.flag("--undirected", "Keep one direction of each cycle."),
                Arguments.option("--outer", "V,...", "The face that is drawn outside."),
                Arguments.option("--place", "V@X:Y,...", "Where vertices are drawn, in percent of the board."));
    }

    @Override
    public Question question(Arguments arguments, Consumer<Message> notes) {
        Network plain = network(arguments, notes);
        Network faced = arguments
                .get(
                        "--outer",
                        text -> plain.withOuterFace(
                                plain.parse(text).stream().boxed().toList()))
                .orElse(plain);
        Network network = arguments.get("--place", faced::withPlaces).orElse(faced);
        int start = arguments
                .get("--start", network::vertex)
                .or(() -> arguments
                        .get("--prefix", network::parse)
                        .flatMap(prefix -> prefix.stream().boxed().findFirst()))
                .orElse(0);
        return new CyclesQuestion(
                network, start, PuzzleOptions.marks(arguments, network), arguments.has("--undirected"), Tactics.NONE);
    }

    private static Network network(Arguments arguments, Consumer<Message> notes) {
        arguments.atMostOneOf("--graph", "--file", "--edges");
        arguments.needs("--format", "--file");
        arguments.needs("--index", "--file");
        Optional<LoadedGraph> loaded = arguments
                .text("--file")
                .map(file -> read(file, arguments))
                .or(() -> arguments.get("--edges", EdgeList::parse));
        loaded.ifPresent(graph -> graph.notes().forEach(notes));
        return loaded.map(graph -> Network.of(graph.graph()))
                .or(() -> arguments.get("--graph", Network::named))
                .orElse(Network.DODECAHEDRON);
    }

    private static LoadedGraph read(String file, Arguments arguments) {
        GraphFormat format = arguments.choice("--format", GraphFormat.class).orElse(null);
        int index = arguments.number("--index", 1, Integer.MAX_VALUE).orElse(1L).intValue();
        try {
            return InputText.read(Arguments.file(file), text -> GraphFiles.parse(text, file, format, index));
        } catch (AmbiguousFormat e) {
            throw new BadInput(e.message()).in(file);
        }
    }

    @Override
    public List<OptionSpec> judgeOptions() {
        return List.of(Arguments.flag("--two-spaces", "Print two spaces after the colon."));
    }

    @Override
    public Judge judge() {
        return new CyclesJudge(false);
    }

    @Override
    public Judge judge(Arguments arguments) {
        return new CyclesJudge(arguments.has("--two-spaces"));
    }
}
