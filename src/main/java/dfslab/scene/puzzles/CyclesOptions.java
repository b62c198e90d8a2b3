package dfslab.scene.puzzles;

import static java.util.stream.Collectors.joining;

import dfslab.graph.NamedGraphs;
import dfslab.graph.file.EdgeList;
import dfslab.graph.file.GraphFiles;
import dfslab.graph.file.GraphFormat;
import dfslab.graph.file.LoadedGraph;
import dfslab.picture.Point;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Pose;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Setup;
import dfslab.puzzle.cycles.CyclesJudge;
import dfslab.puzzle.cycles.CyclesQuestion;
import dfslab.puzzle.cycles.CyclesType;
import dfslab.puzzle.cycles.Goal;
import dfslab.puzzle.cycles.LayoutCache;
import dfslab.puzzle.cycles.Network;
import dfslab.puzzle.cycles.RouteNotation;
import dfslab.scene.Arguments;
import dfslab.scene.Option;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.StoredOption;
import dfslab.scene.TacticsOptions;
import dfslab.search.Path;
import dfslab.text.BadInput;
import dfslab.text.Decoded;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public final class CyclesOptions implements PuzzleOptions {
    private static final Option GRAPH = new Option(
            "--graph",
            "NAME",
            "domino, tetrahedron, cube, octahedron, dodecahedron (the default), icosahedron, truncated-icosahedron, herschel, tutte, petersen, heawood, complete:N, hypercube:N, grid:RxC or knight:RxC.");
    private static final Option FILE = new Option("--file", "FILE", "A graph file.");
    private static final Option FORMAT = new Option(
            "--format",
            "NAME",
            "Its format, if that is unclear: contest, edges, adjacency, hcp, dimacs, graph6, dot, graphml or gml.");
    private static final Option INDEX = new Option("--index", "K", "Which graph of the file (1).");
    private static final Option READING =
            new Option("--reading", "K", "Which reading, where the file could mean several graphs.");
    private static final Option EDGES = new Option("--edges", "A-B,...", "The graph itself.");
    private static final Option OUTER = new Option("--outer", "V,...", "The face that is drawn outside.");
    private static final Option PLACE =
            new Option("--place", "V@X:Y,...", "Where vertices are drawn, in percent of the board.");
    private static final Option START =
            new Option("--start", "V", "The start (the prefix's first vertex, else the first).");
    private static final Option GOAL = new Option("--goal", "NAME", "cycle, path, or visit for plain DFS (cycle).");
    private static final Option END = new Option("--end", "V", "Where a path must end (anywhere).");
    private static final Option SOLID =
            Option.flag("--solid", "Draw a Platonic solid or the football in three dimensions.");
    private static final Option TURN =
            new Option("--turn", "A:B", "How the solid is turned, in degrees sideways and forward.");
    private static final Option UNDIRECTED = Option.flag("--undirected", "Keep one direction of each cycle.");
    private static final Option TWO_SPACES = Option.flag("--two-spaces", "Print two spaces after the colon.");

    @Override
    public PuzzleType type() {
        return CyclesType.CYCLES;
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
    public List<StoredOption<Setup>> options() {
        return List.of(
                new StoredOption<>(
                        GRAPH,
                        (setup, given) -> readGraph(given),
                        setup -> cycles(setup).network().name().filter(name -> !name.equals(NamedGraphs.DODECAHEDRON))),
                StoredOption.helper(FILE),
                StoredOption.helper(FORMAT),
                StoredOption.helper(INDEX),
                StoredOption.helper(READING),
                StoredOption.helper(Arguments.ENCODING),
                // Read along with GRAPH. A graph from a file is written this way too, so that the scene stands alone.
                new StoredOption<>(
                        EDGES,
                        (setup, given) -> setup,
                        setup -> StoredOption.unless(
                                cycles(setup).network().name().isPresent(),
                                () -> EdgeList.write(cycles(setup).graph()))),
                StoredOption.of(OUTER, CyclesOptions::readOuterFace, CyclesOptions::writeOuterFace),
                StoredOption.of(PLACE, CyclesOptions::readPlaces, CyclesOptions::writePlaces),
                new StoredOption<>(
                        START,
                        CyclesOptions::readStart,
                        setup -> StoredOption.unless(
                                cycles(setup).start() == 0,
                                () -> nameOf(setup, cycles(setup).start()))),
                new StoredOption<>(
                        SOLID,
                        CyclesOptions::readSolid,
                        setup -> setup.appearance().solid().map(pose -> "")),
                new StoredOption<>(
                        TURN,
                        (setup, given) -> setup,
                        setup -> setup.appearance()
                                .solid()
                                .filter(pose -> !pose.equals(usualPose(setup)))
                                .map(pose -> Math.floorMod(pose.turn(), 360) + ":" + pose.tilt())),
                StoredOption.of(
                        GOAL,
                        (setup, word) ->
                                setup.with(cycles(setup).withGoal(Goal.of(Words.oneOf(Goal.OFFERED, Words::of, word)))),
                        setup -> StoredOption.unless(
                                cycles(setup).goal().equals(Goal.CYCLE),
                                () -> Words.of(cycles(setup).goal().kind()))),
                StoredOption.of(
                        END,
                        CyclesOptions::readEnd,
                        setup -> cycles(setup).goal().end().stream()
                                .mapToObj(end -> nameOf(setup, end))
                                .findFirst()),
                MarkOptions.seen("Edges that the route uses."),
                MarkOptions.unseen("Edges that it does not use."),
                StoredOption.of(
                        UNDIRECTED,
                        (setup, none) -> setup.with(cycles(setup).withUndirected(true)),
                        setup -> StoredOption.unless(!cycles(setup).undirected(), () -> "")));
    }

    @Override
    public List<Option> judgeOptions() {
        return List.of(TWO_SPACES);
    }

    @Override
    public Judge judge(Arguments given) {
        return new CyclesJudge(given.has(TWO_SPACES));
    }

    private static CyclesQuestion cycles(Setup setup) {
        return (CyclesQuestion) setup.question();
    }

    private static String nameOf(Setup setup, int vertex) {
        return setup.question().notation().argument(Path.of(vertex));
    }

    private static Setup readEnd(Setup setup, String name) {
        if (!cycles(setup).goal().equals(Goal.PATH)) {
            throw new BadInput("cycles.end-goal");
        }
        return setup.with(
                cycles(setup).withGoal(Goal.pathTo(cycles(setup).notation().vertex(name))));
    }

    private static Setup readSolid(Setup setup, Arguments given) {
        given.needs(TURN, SOLID);
        if (!given.has(SOLID)) {
            return setup;
        }
        Pose usual = usualPose(setup);
        return setup.with(setup.appearance()
                .withSolid(Optional.of(given.get(TURN, CyclesOptions::poseOf).orElse(usual))));
    }

    private static Pose usualPose(Setup setup) {
        return LayoutCache.usualPose(cycles(setup).network(), setup.appearance())
                .orElseThrow(() -> new BadInput("cycles.no-solid"));
    }

    private static Pose poseOf(String text) {
        Matcher match = Pattern.compile("(-?\\d{1,3}):(-?(?:90|[0-8]?\\d))").matcher(text.strip());
        if (!match.matches()) {
            throw new BadInput("cycles.bad-turn", InputText.excerpt(text));
        }
        return new Pose(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    private static Setup readGraph(Arguments given) {
        given.atMostOneOf(GRAPH, FILE, EDGES);
        given.needs(FORMAT, FILE);
        given.needs(INDEX, FILE);
        given.needs(READING, FILE);
        given.needs(Arguments.ENCODING, FILE);
        Optional<LoadedGraph> loaded =
                given.text(FILE).map(file -> readFile(file, given)).or(() -> given.get(EDGES, EdgeList::parse));
        loaded.ifPresent(graph -> graph.notes().forEach(given.notes()));
        loaded.filter(graph -> graph.graphsInFile() > 1 && !given.has(INDEX))
                .ifPresent(graph -> given.notes().accept(Message.of("graph.note.first-of", graph.graphsInFile())));
        Network network = loaded.map(graph -> Network.of(graph.graph()))
                .or(() -> given.get(GRAPH, Network::named))
                .orElse(Network.DODECAHEDRON);
        return new Setup(
                CyclesQuestion.on(network),
                Appearance.placing(loaded.map(LoadedGraph::places).orElse(List.of())));
    }

    private static LoadedGraph readFile(String file, Arguments given) {
        GraphFormat format = given.choice(FORMAT, GraphFormat.class).orElse(null);
        int index = given.number(INDEX, 1, Integer.MAX_VALUE).orElse(1L).intValue();
        Decoded input = given.open(file);
        Function<String, ?> shapes = text -> GraphFiles.shapes(text, file, format, index);
        if (!given.has(READING)) {
            return given.parse(input, file, shapes, text -> GraphFiles.parse(text, file, format, index));
        }
        List<LoadedGraph> readings =
                given.parse(input, file, shapes, text -> GraphFiles.readings(text, file, format, index));
        return readings.get(
                given.number(READING, 1, readings.size()).orElseThrow().intValue() - 1);
    }

    private static Setup readStart(Setup setup, Arguments given) {
        RouteNotation names = cycles(setup).notation();
        int start = given.get(START, names::vertex)
                .or(() -> given.get(TacticsOptions.PREFIX, names::parse)
                        .flatMap(prefix -> prefix.stream().boxed().findFirst()))
                .orElse(0);
        return setup.with(cycles(setup).withStart(start));
    }

    private static Setup readOuterFace(Setup setup, String text) {
        Set<Integer> vertices =
                setup.question().notation().parse(text).stream().boxed().collect(Collectors.toSet());
        List<Integer> face = cycles(setup).network().faces().stream()
                .filter(each -> Set.copyOf(each).equals(vertices))
                .findFirst()
                .orElseThrow(() -> new BadInput("cycles.no-face"));
        return setup.with(setup.appearance().withOuterFace(face));
    }

    private static Optional<String> writeOuterFace(Setup setup) {
        List<Integer> face = setup.appearance().outerFace();
        return StoredOption.unless(
                face.isEmpty(),
                () -> face.stream().map(vertex -> nameOf(setup, vertex)).collect(joining(",")));
    }

    /** Reads {@code 3@20:75,4@50:50}. */
    private static Setup readPlaces(Setup setup, String text) {
        Appearance appearance = setup.appearance();
        for (String place : text.split(",", -1)) {
            Matcher match = Pattern.compile("(.+)@(\\d{1,3}):(\\d{1,3})").matcher(place.strip());
            if (!match.matches()) {
                throw new BadInput("cycles.bad-place", InputText.excerpt(place));
            }
            appearance = appearance.withPlace(
                    cycles(setup).notation().vertex(match.group(1)),
                    new Point(Integer.parseInt(match.group(2)), Integer.parseInt(match.group(3))).times(0.01));
        }
        return setup.with(appearance);
    }

    private static Optional<String> writePlaces(Setup setup) {
        Map<Integer, Point> places = new TreeMap<>(setup.appearance().places());
        return StoredOption.unless(
                places.isEmpty(),
                () -> places.entrySet().stream()
                        .map(place -> nameOf(setup, place.getKey()) + "@"
                                + Math.round(100 * place.getValue().x()) + ":"
                                + Math.round(100 * place.getValue().y()))
                        .collect(joining(",")));
    }
}
