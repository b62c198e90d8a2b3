package dfslab.teach.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.question.Question;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.problems.cut.CutQuestion;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.lock.LockQuestion;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TeachingTest {
    private static Attempt draw(Question question, String moves) {
        Attempt attempt = Attempt.of(question, Path.EMPTY);
        for (int move : question.notation().parse(moves).stream().toArray()) {
            attempt = attempt.move(move, Samples.drawing(question));
        }
        return attempt;
    }

    @Test
    void anUnvisitedMiddleDotFillsIn() {
        assertThat(draw(LockQuestion.DEFAULT, "3,1").path()).isEqualTo(Path.of(2, 1, 0));
        assertThat(draw(LockQuestion.DEFAULT, "2,1,3").path()).isEqualTo(Path.of(1, 0, 2));
    }

    @Test
    void anIllegalMoveSaysWhyAndChangesNothing() {
        Attempt attempt = draw(CyclesQuestion.DEFAULT, "2,9");
        assertThat(attempt.path()).isEqualTo(Path.of(0, 1));
        assertThat(attempt.sentence().toString()).isEqualTo("No edge joins 2 and 9.");
        assertThat(draw(CutQuestion.DEFAULT, "URDDL").sentence().toString()).contains("twin");
        assertThat(attempt.undo().undo().path()).isEqualTo(Path.of(0));
    }

    @Test
    void hintsIgnoreSymmetry() {
        assertThat(draw(CutQuestion.DEFAULT, "-")
                        .legalMoves(Samples.drawing(CutQuestion.DEFAULT))
                        .values())
                .map(reached -> Samples.count(CutQuestion.DEFAULT.byHand().withPrefix(reached))
                        .intValue())
                .containsExactly(509, 509, 509, 509);
    }

    @Test
    void hamiltonsOpeningsCanBeFinishedInTwoOrFourWays() {
        Random random = new Random(1);
        Set<Path> openings = Stream.generate(() -> Attempt.challenge(CyclesQuestion.DEFAULT, random, Progress.NONE)
                        .orElseThrow())
                .limit(500)
                .collect(Collectors.toSet());
        assertThat(openings.stream()
                        .collect(Collectors.groupingBy(
                                opening -> Samples.count(CyclesQuestion.DEFAULT.withPrefix(opening))
                                        .intValue(),
                                Collectors.counting())))
                .isEqualTo(Map.of(2, 18L, 4, 6L));
        assertThat(Attempt.of(
                                CyclesQuestion.DEFAULT.withPrefix(
                                        openings.iterator().next()),
                                Path.EMPTY)
                        .canUndo())
                .isFalse();
    }

    @Test
    void aPredictionGivesTheReasonEitherWay() {
        Question question = Samples.question("lock --size 2x2");
        Place place = new Place.At(Step.Kind.LEAVE, Path.of(0, 1));
        Prediction prediction = Prediction.after(
                        question,
                        Locator.find(place, question, false, Progress.NONE).position())
                .orElseThrow();
        assertThat(prediction.judge(2).right()).isTrue();
        assertThat(IntStream.of(0, 1, 2, 3, Prediction.BACK_UP)
                        .mapToObj(guess -> prediction.judge(guess).sentence().toString()))
                .satisfiesExactly(
                        said -> assertThat(said).contains("already visited", "takes 3"),
                        said -> assertThat(said).contains("tried from here already"),
                        said -> assertThat(said).startsWith("Right! 1 → 3 is taken"),
                        said -> assertThat(said).contains("its turn has not come"),
                        said -> assertThat(said).contains("backs up only when"));
    }
}
