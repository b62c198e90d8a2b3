package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.desktop.kit.PictureView;
import dfslab.engine.picture.Shape;
import dfslab.teach.command.Command;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentingWindowTest extends WindowRig {
    private static Stream<Node> shownUnder(Node node) {
        return !node.isVisible()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(node),
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream().flatMap(PresentingWindowTest::shownUnder)
                                : Stream.empty());
    }

    private static Stream<Shape.Writing> writings(List<Shape> shapes) {
        return shapes.stream()
                .flatMap(shape -> shape instanceof Shape.Inset inset
                        ? writings(inset.shapes())
                        : shape instanceof Shape.Writing writing ? Stream.of(writing) : Stream.empty());
    }

    /** Every word in the window: on its controls, in its pictures, and for a screen reader. */
    private List<String> allWords() {
        return shownUnder(stage.getScene().getRoot())
                .flatMap(node -> Stream.concat(
                        Stream.of(node instanceof Labeled label ? label.getText() : "", node.getAccessibleText()),
                        node instanceof PictureView view
                                ? writings(view.picture().all()).map(Shape.Writing::text)
                                : Stream.empty()))
                .filter(Objects::nonNull)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "cut --solution 2;\\b(509|1,018|2,036|255)\\b",
                "lock --seen 2-4,2-5,5-8,6-8 --solution 2;\\b258\\b",
                "cycles --solution 2;\\b(60|30)\\b"
            })
    void aHiddenAnswerIsInNoPaneUntilItIsRevealed(String scene, String answer) {
        Predicate<String> tells = Pattern.compile(answer).asPredicate();
        for (String view : List.of(
                "--mode watch",
                "--mode explore",
                "--mode try",
                "--mode predict",
                "--show gallery",
                "--show big-tree")) {
            show(scene + " --hide-answers " + view);
            awaitRest();
            assertThat(read(this::allWords)).as(view).noneMatch(tells);
            assertThat(read(() -> tab().search().results().size())).isLessThanOrEqualTo(BigInteger.TWO);
        }
        run(Command.PRESENT);
        awaitText("presented-count", "found so far: 2");
        assertThat(read(this::allWords)).noneMatch(tells);
        run(Command.HIDE_ANSWERS);
        await(this::allWords, words -> words.stream().anyMatch(tells));
    }

    @Test
    void aPresentationShowsThePagesOwnPanesInTypeThatTheBackRowCanRead() {
        show("cycles --step 20 --show code,stack");
        run(Command.PRESENT);
        awaitText("presented-count", "found: 0 of 60");
        awaitRest();
        double unit = read(() -> workspace.preferences().look().screenHeight()) / 768.0;
        assertThat(read(() -> shownUnder(stage.getScene().getRoot())
                        .filter(node -> node instanceof Labeled label
                                && !label.getText().isEmpty())
                        .map(node -> ((Labeled) node).getFont().getSize() / unit)
                        .toList()))
                .isNotEmpty()
                .allMatch(size -> size > 25.5);
        assertThat(read(() -> List.of(
                        find("code").isPresent(),
                        find("stack").isPresent(),
                        find("results").isPresent())))
                .containsExactly(true, true, false);
        assertThat(read(() -> workspace.tab().activity().step().path().length()))
                .isEqualTo(10);
        press(KeyCode.PAGE_DOWN);
        await(() -> workspace.tab().activity().step().path().length(), length -> length == 11);
    }
}
