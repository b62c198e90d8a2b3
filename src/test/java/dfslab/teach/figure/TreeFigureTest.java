package dfslab.teach.figure;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.question.Question;
import dfslab.engine.search.Census;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.problems.lock.LockQuestion;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class TreeFigureTest {
    @Property(tries = 100, seed = "8")
    void nodesNeverOverlapAndTheirNumbersAddUp(@ForAll @LongRange(max = 1_000_000) long seed) {
        Question question = RandomQuestions.of(seed);
        Random random = new Random(seed);
        KnownTree tree =
                Census.of(question.root(), Census.Limits.WINDOW, Progress.NONE).tree();
        Step step = tree.step(random.nextLong(tree.coverage().reached().steps() + 1))
                .orElseThrow()
                .step();
        TreeCamera camera = TreeCamera.DEFAULT;
        for (int round = 0; round < 4; round++) {
            List<TreeNode> nodes = TreeFigure.of(step, tree, question.notation(), camera, 5000, 9000).spots().stream()
                    .map(TreeFigure.Spot::node)
                    .toList();
            assertThat(nodes).map(node -> List.of(node.column(), node.row())).doesNotHaveDuplicates();
            long calls = nodes.stream()
                    .filter(node -> node.step().kind() == Step.Kind.ENTER)
                    .mapToLong(node -> node.open()
                            ? 1
                            : node.subtree().orElseThrow().size().calls())
                    .sum();
            assertThat(calls).isEqualTo(tree.coverage().reached().calls());
            camera = camera.toggled(RandomQuestions.pick(nodes, random).step().path());
        }
    }

    @Test
    void onlyWhatIsInViewIsLaidOut() {
        Question question = Samples.question("cycles --graph grid:2x400");
        Step deep = question.root()
                .step(Step.Kind.ENTER, Path.of(IntStream.range(0, 400).toArray()))
                .orElseThrow();
        assertThat(TreeFigure.of(
                                deep,
                                new Census(question.root(), Census.Limits.WINDOW).tree(),
                                question.notation(),
                                TreeCamera.DEFAULT,
                                700,
                                120)
                        .spots())
                .hasSizeBetween(6, 30);
    }

    @Test
    void theTimelineHoldsEverySolutionOnce() {
        KnownTree tree = Census.of(LockQuestion.DEFAULT.root(), Census.Limits.WINDOW, Progress.NONE)
                .tree();
        assertThat(Timeline.of(tree, Progress.NONE).solutionsPerBar().stream()
                        .mapToLong(Long::longValue)
                        .sum())
                .isEqualTo(389_112);
    }
}
