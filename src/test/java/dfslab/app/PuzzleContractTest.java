package dfslab.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.puzzle.Solver;
import dfslab.scene.Mode;
import dfslab.scene.Option;
import dfslab.scene.Place;
import dfslab.scene.PuzzleOptions;
import dfslab.scene.Scene;
import dfslab.scene.SceneFormat;
import dfslab.search.Path;
import dfslab.search.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every registered puzzle owes the command line and scenes. {@code SearchContractTest} has what it owes the search. */
class PuzzleContractTest {
    private static final SceneFormat SCENES = Samples.WITH_QUEENS.scenes();

    @TempDir
    java.nio.file.Path folder;

    static Stream<String> puzzles() {
        return SCENES.puzzles().stream().map(puzzle -> puzzle.type().id());
    }

    private static Samples.Result run(String input, String line, Object... more) {
        return Samples.run(Samples.WITH_QUEENS, input.getBytes(UTF_8), line, more);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void itsExampleWorksWithEveryVerb(String id) {
        String example = SCENES.puzzle(id).orElseThrow().example();
        long count = Long.parseLong(run("", id + " count " + example).out().strip());
        assertThat(count).isPositive();
        assertThat(run("", id + " list " + example).out()).hasLineCount((int) count);
        assertThat(run("", id + " trace --limit 5 " + example).out()).hasLineCount(5);
        assertThat(run("", id + " render --solution 1 " + example + " -o", folder.resolve("one.svg"))
                        .code())
                .isZero();
        assertThat(folder.resolve("one.svg")).content(UTF_8).contains("<svg");
        assertThat(run("", id + " open --help").out()).contains(example, "--prefix", "--mode");
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void itsScenesReadBackWithEveryRuleAndMistake(String id) {
        PuzzleOptions puzzle = SCENES.puzzle(id).orElseThrow();
        Question standard = puzzle.type().standard();
        assertThat(SCENES.write(Scene.of(Setup.of(standard)))).isEqualTo(id);
        Question example = SCENES.parse(id + " " + puzzle.example()).question();
        assertThat(example).isNotEqualTo(standard);
        Path first = Solver.solutions(example, 0, Progress.NONE).next();
        Stream.concat(
                        Stream.of(example.withPrefix(first), Solver.fullyPruned(example)),
                        puzzle.type().mistakes(example).stream().map(example::withMistake))
                .map(question ->
                        Scene.of(Setup.of(question)).at(new Place.AtStep(3)).in(Mode.PREDICT))
                .forEach(scene -> assertThat(SCENES.parse(SCENES.write(scene))).isEqualTo(scene));
        assertThat(SceneFormat.questionOptions(puzzle)).map(Option::name).doesNotHaveDuplicates();
    }

    @Test
    void queensHaveAJudgeOfTheirOwn() throws IOException {
        assertThat(run("4\n8\n", "queens judge").out()).isEqualTo("2\n92\n");
        Samples.Result checked = run("2\n91\n", "queens check", Files.writeString(folder.resolve("in"), "4\n8\n"), "-");
        assertThat(checked.out()).contains("the right count is 92", "queens --queens 8");
        assertThat(checked.code()).isOne();
    }
}
