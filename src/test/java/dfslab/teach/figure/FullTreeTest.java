package dfslab.teach.figure;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Question;
import dfslab.engine.search.Position;
import dfslab.engine.search.Step;
import dfslab.teach.scene.Staging;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullTreeTest {
    private static final Box AREA = new Box(0, 0, 960, 460);

    @Property(tries = 300, seed = "9")
    void everyCallIsThereOnceAndNothingOverlapsOrCrosses(@ForAll @LongRange(max = 1_000_000) long seed) {
        Question question = RandomQuestions.maybeFaulty(seed);
        FullTree tree = FullTree.of(question, seed % 2 == 0 ? Set.of() : Set.of(Staging.TreeExtra.values()));
        Assume.that(!tree.nodes().isEmpty());
        assertThat(tree.nodes().stream()
                        .filter(node -> node.entry().step().kind() == Step.Kind.ENTER)
                        .map(FullTree.Node::path))
                .containsExactlyElementsOf(Samples.positions(question.root()).stream()
                        .map(Position::step)
                        .filter(step -> step.kind() == Step.Kind.ENTER)
                        .map(Step::path)
                        .toList());
        FullTreeFigure figure = new FullTreeFigure(tree, AREA);
        Map<Integer, Point> lastInRow = new HashMap<>();
        for (int at = 0; at < tree.nodes().size(); at++) {
            Point point = figure.points().get(at);
            // A row in the order of the search, with room between, has no crossing links either.
            Point before = lastInRow.put(tree.nodes().get(at).depth(), point);
            assertThat(before == null || point.x() - before.x() > 2 * figure.radius())
                    .as("%s", question)
                    .isTrue();
            assertThat(AREA.contains(point.plus(figure.radius(), figure.radius()))
                            && AREA.contains(point.plus(-figure.radius(), -figure.radius())))
                    .isTrue();
        }
    }

    @Test
    void theTetrahedronHasItsSixteenCallsAndPruningShowsWhatItSaves() {
        assertThat(FullTree.of(Samples.question("cycles --graph tetrahedron"), Set.of())
                        .nodes())
                .hasSize(16);
        assertThat(FullTree.of(
                                Samples.question("cycles --graph domino --prune dead-end"),
                                Set.of(Staging.TreeExtra.PRUNED))
                        .nodes())
                .hasSize(18)
                .filteredOn(node -> node.kind() == FullTree.Kind.SAVED)
                .hasSize(7);
    }

    @Test
    void itIsExportedAtAStepAndAsAGifAndRefusedWhereItIsTooLarge(@TempDir java.nio.file.Path folder) {
        String gif = folder.resolve("tree.gif").toString();
        assertThat(Samples.run("cycles render --graph tetrahedron --figure full-tree --steps 1-8 --width 200 -o", gif)
                        .code())
                .isZero();
        assertThat(Samples.run("cycles render --figure full-tree -o", gif).err())
                .contains("too many to draw");
    }
}
