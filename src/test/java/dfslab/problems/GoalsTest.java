package dfslab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.question.Board;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.teach.exercise.Attempt;
import dfslab.teach.exercise.Prediction;
import dfslab.teach.figure.StackFrame;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
    private static final String APART = "cycles --goal visit --edges 1-2,1-3,2-4,2-5,3-6,5-6,7-8";

    private static List<String> sentences(Question question) {
        return Samples.positions(question.root()).stream()
                .map(position -> question.sentence(position, Optional.empty()).toString())
                .toList();
    }

    private static List<String> writings(Picture picture) {
        return picture.shapes().stream()
                .filter(Shape.Writing.class::isInstance)
                .map(shape -> ((Shape.Writing) shape).text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "'', 162",
        "--end 2, 20",
        "--graph knight:5x5 --start 13, 64",
        "--graph petersen, 24",
        "--graph grid:9x9 --end 81, 2688307514",
        "--edges 1, 1",
        "--edges 1-2, 1"
    })
    void pathsAreCounted(String options, long count) {
        assertThat(Samples.count(Samples.question("cycles --goal path " + options)))
                .isEqualTo(count);
    }

    @Test
    void aTourFromTheWrongColourSaysWhyThereIsNone() {
        assertThat(Samples.run("cycles count --goal path --graph knight:5x5 --start 2")
                        .err())
                .contains("2's has 12 and the other 13");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--goal path --undirected",
                "--end 2",
                "--goal visit --seen 1-2",
                "--goal visit --prefix 1,2",
                "--goal any-visit",
                "--graph petersen --solid",
                "--turn 1:2",
                "--solid --turn 0:91"
            })
    void whatAGoalOrAGraphCannotTakeIsRefused(String options) {
        assertThat(Samples.run("cycles count " + options).code()).isEqualTo(2);
    }

    @Test
    void plainDfsTellsOfItsEdgesItsTimesAndWhatItCannotReach() {
        assertThat(sentences(Samples.question(APART)))
                .anyMatch(text -> text.startsWith("3 → 1 is a back edge"))
                .anyMatch(text -> text.startsWith("1 → 3 is refused") && text.contains("finished"))
                .anyMatch(text -> text.startsWith("4 has no neighbour left to try, and is finished at time 4"))
                .last()
                .asString()
                .contains("time 12", "Out of reach: 7 8");
    }

    @Test
    void itsBoardGainsEachTimeAndEachBackEdgeWhenTheSearchGetsThere() {
        Question question = Samples.question("cycles --goal visit --graph domino");
        List<Picture> boards = Samples.positions(question.root()).stream()
                .map(position -> Samples.drawing(question).board(Moment.of(position.step(), 1)))
                .toList();
        assertThat(boards.stream()
                        .map(board -> board.shapes().stream()
                                .filter(shape -> shape instanceof Shape.Line line && line.role() == Role.TWIN)
                                .count()))
                .isSorted()
                .as("back edges")
                .startsWith(0L, 0L, 0L, 0L, 0L, 0L, 0L, 1L)
                .endsWith(2L);
        assertThat(writings(boards.get(2))).contains("1/", "2/").doesNotContain("3/");
        assertThat(writings(boards.get(boards.size() - 1))).contains("1/12", "2/11", "3/10", "4/5", "6/9", "7/8");
    }

    @Test
    void itsOrderHasARankALengthAndItsTreeEdges() {
        assertThat(Samples.run(APART.replace("cycles", "cycles rank") + " 1,2,4,5,6,3")
                        .out())
                .isEqualTo("1\n");
        assertThat(Samples.run(APART.replace("cycles", "cycles list --as csv --unseen 2-5"))
                        .out())
                .endsWith("1,6,1 2 4 3 6 5\n");
        assertThat(Samples.run(APART.replace("cycles", "cycles usage")).out())
                .contains("1-2\t1", "1-3\t0", "2-4\t1", "7-8\t0");
    }

    @ParameterizedTest
    @EnumSource(CodeLanguage.class)
    void itsListingIsTheTextbooksAndShowsTheUndoOnlyInAComparison(CodeLanguage language) {
        List<Listing.Line> plain = Samples.listing(Samples.question("cycles --goal visit"), language)
                .lines();
        assertThat(plain.get(0).text()).contains("dfs(");
        assertThat(plain.toString()).contains("discovered[u]", "finished[u]").doesNotContain("report", "path");
        assertThat(plain).noneMatch(Listing.Line::absent);
        assertThat(Samples.listing(Samples.question("cycles --goal visit --compare"), language).lines().stream()
                        .filter(line -> !plain.contains(line)))
                .singleElement()
                .matches(Listing.Line::absent);
    }

    @Test
    void byHandAnyNeighbourMayComeFirstAndTheSearchBacksUpByItself() {
        Question question = Samples.question(APART);
        Board drawing = Samples.drawing(question);
        Attempt attempt = Attempt.of(question, Path.EMPTY).move(1, drawing).move(3, drawing);
        assertThat(attempt.sentence().toString()).contains("backs up to 2");
        assertThat(StackFrame.of(attempt.step())).hasSize(2);
        assertThat(attempt.move(2, drawing).sentence().toString()).startsWith("DFS goes on from 2");
        attempt = Attempt.of(question, Path.of(0, 2, 5, 4, 1)).move(3, drawing);
        assertThat(attempt.sentence().toString()).contains("Solved", "1 3 6 5 2 4");
    }

    @Test
    void aGuessThatIsStillFreeIsNotCalledVisited() {
        Question question = Samples.question(APART);
        Prediction first =
                Prediction.after(question, Position.start(question.root())).orElseThrow();
        assertThat(first.judge(2).sentence().toString()).contains("its turn has not come");
    }

    @ParameterizedTest
    @CsvSource({
        "cycles --prune dead-end, dead-end, 1",
        "cycles --goal path --prune dead-end, dead-end, 1",
        "cycles --prune cut-off, cut-off, 2"
    })
    void whatAPruningRuleSeesIsMarkedOnTheBoard(String scene, String rule, long kinds) {
        Question question = Samples.question(scene);
        assertThat(Samples.positions(question.root()).stream()
                        .map(Position::step)
                        .filter(step -> step.kind() == Step.Kind.REFUSE
                                && step.reason().word().equals(rule))
                        .limit(50))
                .isNotEmpty()
                .allSatisfy(step -> {
                    String shapes = Samples.drawing(question)
                            .board(Moment.of(step, 1))
                            .shapes()
                            .toString();
                    assertThat(Stream.of("role=TWIN", "role=KEYWORD")
                                    .filter(shapes::contains)
                                    .count())
                            .isEqualTo(kinds);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cycles --graph domino",
                "cycles --graph football",
                "cycles --seen 14-15 --unseen 2-3",
                "cycles --goal path --graph knight:5x5"
            })
    void everyOpeningOfTheChallengeCanBeFinished(String scene) {
        Question question = Samples.question(scene);
        Random random = new Random(1);
        for (int dealt = 0; dealt < 8; dealt++) {
            assertThat(Samples.count(question.withPrefix(
                            Attempt.challenge(question, random, Progress.NONE).orElseThrow())))
                    .isPositive();
        }
    }
}
