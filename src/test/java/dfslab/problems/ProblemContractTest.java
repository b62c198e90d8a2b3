package dfslab.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.option.Option;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every registered problem owes the command line and scenes. {@code SearchContractTest} has what it owes the search. */
class ProblemContractTest {
    private static final SceneFormat SCENES = Samples.WITH_STAIRS.scenes();

    @TempDir
    java.nio.file.Path folder;

    static Stream<String> problems() {
        return SCENES.commands().stream().map(problem -> problem.id());
    }

    private static Samples.Result run(String input, String line, Object... more) {
        return Samples.run(Samples.WITH_STAIRS, input.getBytes(UTF_8), line, more);
    }

    @ParameterizedTest
    @MethodSource("problems")
    void itsExampleWorksWithEveryVerb(String id) {
        String example = SCENES.problem(id).orElseThrow().example();
        long count = Long.parseLong(run("", id + " count " + example).out().strip());
        assertThat(count).isPositive();
        assertThat(run("", id + " list " + example).out()).hasLineCount((int) count);
        assertThat(run("", id + " trace --limit 5 " + example).out()).hasLineCount(5);
        assertThat(run("", id + " render --solution 1 " + example + " -o", folder.resolve("one.svg"))
                        .code())
                .isZero();
        assertThat(folder.resolve("one.svg")).content(UTF_8).contains("<svg");
        List<String> listed = run("", id + " list " + example).out().lines().toList();
        assertThat(run("", id + " rank " + example, listed.get(listed.size() - 1))
                        .out())
                .isEqualTo(count + "\n");
        assertThat(run("", id + " sample --seed 1 --limit 3 " + example).out().lines())
                .hasSize(3)
                .isSubsetOf(listed);
        for (String more : List.of(
                "worksheet --seed 1 --force",
                "render --mode explore",
                "render --mode try",
                "render --mode predict",
                "render --show code,stack,full-tree")) {
            assertThat(run("", id + " " + more + " " + example + " -o", folder.resolve("page.html"))
                            .err())
                    .as(more)
                    .isEmpty();
        }
        for (String figure : List.of("slide", "tree", "overview")) {
            assertThat(run(
                                    "",
                                    id + " render --step 9 --figure " + figure + " " + example + " -o",
                                    folder.resolve("one.svg"))
                            .code())
                    .as(figure)
                    .isZero();
        }
        assertThat(run("", id + " open --help").out()).contains(example, "--prefix", "--mode");
    }

    @ParameterizedTest
    @MethodSource("problems")
    void itsScenesReadBackWithEveryRuleAndMistake(String id) {
        Problem problem = SCENES.problem(id).orElseThrow();
        Question standard = problem.standard();
        assertThat(SCENES.write(Scene.of(Setup.of(standard)))).isEqualTo(id);
        Question example = Samples.scene(id + " " + problem.example()).question();
        assertThat(example).isNotEqualTo(standard);
        Path first = new Results(example, Progress.NONE).next();
        Stream.concat(
                        Stream.of(example.withPrefix(first), Solver.fullyPruned(example)),
                        example.mistakes().stream().map(example::withMistake))
                .map(question ->
                        Scene.of(Setup.of(question)).at(new Place.AtStep(3)).in(Mode.PREDICT))
                .forEach(scene -> assertThat(Samples.scene(SCENES.write(scene))).isEqualTo(scene));
        assertThat(SCENES.questionOptions(problem)).map(Option::name).doesNotHaveDuplicates();
    }

    @Test
    void aProblemOffersOnlyWhatItHas() {
        assertThat(run("", "stairs --help").out())
                .contains("count", "worksheet")
                .doesNotContain("judge", "check", "usage", " run ");
        for (String line : List.of(
                "stairs judge",
                "permutations run a.cpp",
                "permutations usage",
                "permutations list --as judge",
                "permutations count --prune seen",
                "stairs count --mistake no-unmark")) {
            assertThat(run("", line))
                    .as(line)
                    .matches(result -> result.code() == 2
                            && result.out().isEmpty()
                            && result.err().lines().count() == 1);
        }
    }

    @Test
    void resultsComeInTheOrderOfTheTurnsWhereCandidatesFall() {
        assertThat(run("", "stairs list").out().lines())
                .containsExactly("3 1", "2 2", "2 1 1", "1 3", "1 2 1", "1 1 2", "1 1 1 1");
        assertThat(run("", "stairs list --height 22 --from 410744").out()).isEqualTo("1 ".repeat(21) + "1\n");
    }
}
