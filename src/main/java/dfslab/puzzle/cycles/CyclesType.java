package dfslab.puzzle.cycles;

import dfslab.graph.Graph;
import dfslab.graph.file.GraphFiles;
import dfslab.puzzle.Contest;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Judge;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.NearMiss;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Reading;
import dfslab.puzzle.Setup;
import dfslab.search.Refusal;
import dfslab.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Hamiltonian routes on the dodecahedron, or on any graph. */
public enum CyclesType implements PuzzleType {
    CYCLES;

    private static final double MOST_PATHS_WITH_MISTAKES = 2e7;

    @Override
    public String id() {
        return "cycles";
    }

    @Override
    public Message title() {
        return Message.of("cycles.title");
    }

    @Override
    public Message prompt() {
        return Message.of("cycles.prompt");
    }

    @Override
    public Message about() {
        return Message.of("cycles.about");
    }

    @Override
    public Question standard() {
        return CyclesQuestion.DEFAULT;
    }

    @Override
    public List<Refusal> pruningRules() {
        return List.of(CyclesRefusal.SEEN, CyclesRefusal.DEAD_END, CyclesRefusal.CUT_OFF);
    }

    @Override
    public Judge judge() {
        return new CyclesJudge(false);
    }

    @Override
    public List<Mistake> mistakes(Question question) {
        CyclesQuestion cycles = (CyclesQuestion) question;
        Graph graph = cycles.graph();
        // Each vertex is left by an edge other than the one it was entered by, and to a vertex not yet visited.
        double paths = 1;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            paths *= Math.max(1, Math.min(graph.degree(vertex) - 1, graph.size() - 1 - vertex));
        }
        if (cycles.undirected() || !cycles.backtracks() || paths > MOST_PATHS_WITH_MISTAKES) {
            return List.of();
        }
        return cycles.goal().equals(Goal.CYCLE)
                ? List.of(Mistake.Common.NO_UNMARK, CyclesMistake.NO_CLOSING_EDGE)
                : List.of(Mistake.Common.NO_UNMARK);
    }

    @Override
    public Set<String> programFeatures(Question question) {
        CyclesQuestion cycles = (CyclesQuestion) question;
        Set<String> features = new HashSet<>();
        if (!cycles.marks().seen().isEmpty()) {
            features.add("marked");
        }
        if (!cycles.marks().unseen().isEmpty()) {
            features.add(CyclesRefusal.UNSEEN.word());
        }
        if (cycles.undirected()) {
            features.add("undirected");
        }
        if (!cycles.goal().equals(Goal.CYCLE)) {
            features.add("open");
        }
        cycles.goal().end().ifPresent(end -> features.add("end"));
        if (cycles.goal().visits()) {
            features.addAll(cycles.visit().rest().length == 0 ? Set.of("visit") : Set.of("visit", "part"));
        }
        return features;
    }

    @Override
    public Drawing draw(Setup setup) {
        return GraphDrawing.of(setup);
    }

    @Override
    public boolean drawsInstantly(Setup setup) {
        return LayoutCache.has(((CyclesQuestion) setup.question()).network(), setup.appearance());
    }

    @Override
    public boolean hasOwnBoards() {
        return true;
    }

    @Override
    public Optional<Setup> ownBoard(Setup setup) {
        return Optional.of(((CyclesQuestion) setup.question()).network())
                .filter(network -> network.name().isEmpty())
                .map(network -> new Setup(
                        CyclesQuestion.DEFAULT.movedTo(network, 0),
                        setup.appearance().withSolid(Optional.empty())));
    }

    @Override
    public boolean ownsFile(String fileName) {
        return GraphFiles.hasGraphExtension(fileName);
    }

    @Override
    public Reading read(String text, String fileName, Question shown) {
        return new GraphInput(text, fileName, (CyclesQuestion) shown).read();
    }

    @Override
    public Object meaningOf(String text, String fileName) {
        return GraphFiles.shapes(text, fileName, null, 1);
    }

    @Override
    public boolean mayOwn(String text) {
        return true;
    }

    @Override
    public List<NearMiss> nearMisses(Question question) {
        return !((CyclesQuestion) question).goal().equals(Goal.CYCLE)
                ? List.of()
                : List.of(new NearMiss(
                        ((CyclesQuestion) question).withUndirected(true), Message.of("cycles.miss-undirected")));
    }

    @Override
    public Optional<Contest> contest() {
        return Optional.of(new CyclesContest());
    }
}
