package dfslab.teach.mode;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TransitionTest {
    /** Notes the moves that each picture shows. */
    private static final class Noting implements Drawing {
        final List<Path> shown = new ArrayList<>();

        @Override
        public Picture board(Moment moment) {
            shown.add(moment.settled());
            return Picture.BLANK;
        }

        @Override
        public Picture thumbnail(Path path) {
            return Picture.BLANK;
        }
    }

    @Test
    void exploreGoesBackToWhatTwoSolutionsShareAndOnFromThere() {
        Transition way = Transition.between(Optional.of(Path.of(1, 2, 3, 4)), Path.of(1, 2, 5, 6));
        Noting drawing = new Noting();
        IntStream.rangeClosed(0, 60).forEach(frame -> way.picture(drawing, frame / 60.0));
        assertThat(drawing.shown)
                .allMatch(path -> path.startsWith(Path.of(1, 2)))
                .containsSubsequence(
                        Path.of(1, 2, 3, 4), Path.of(1, 2, 3), Path.of(1, 2), Path.of(1, 2, 5), Path.of(1, 2, 5, 6));
    }
}
