package dfslab.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Question;
import dfslab.engine.search.Census;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Divergence;
import dfslab.problems.cut.CutJudge;
import dfslab.problems.cycles.CyclesJudge;
import dfslab.problems.cycles.CyclesQuestion;
import dfslab.problems.lock.LockJudge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    private static final List<String> ROUTES =
            Samples.text("cycles-judge.out").lines().toList();

    private static Verdict routes(Consumer<List<String>> damage) {
        List<String> lines = new ArrayList<>(ROUTES);
        damage.accept(lines);
        return new CyclesJudge(false).check(Samples.text("cycles-judge.in"), String.join("\n", lines), Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        389112/2/258            | Correct: 3 lines
        389112 //2/258/         | Correct
        389112/2                | Missing: there is no answer to case 3, which is 258
        389112/258              | Missing: there is no answer to case 2
        389112/2/2/258          | Repeated: output line 3
        389112/2/258/7          | Invalid: output line 4
        2/389112/258            | Out of order: output line 1
        389,112/2/258           | Format only: the answers are right, but output line 1
        Case 1: 389112/2/258    | should be "389112"
        389112 2 258            | Format only
        Enter T/389112/2/258    | should not be there
        389112/2/258.0          | Format only
        389112/2/257            | Wrong total: output line 3 answers case 3 with 257
        389432/2/258            | Wrong total: output line 1 answers case 1 with 389,432, and the right count is 389,112. 389,432 is the number of patterns of 3 or more dots
        985824/2/258            | the mistake "no-skip-rule"
        139880/2/258            | the mistake "never-jump"
        """)
    void namesTheFirstDifferenceInCounts(String output, String expected) {
        assertThat(new LockJudge()
                        .check(Samples.text("lock-judge.in"), output.replace('/', '\n'), Progress.NONE)
                        .message()
                        .toString())
                .contains(expected);
    }

    @Test
    void bothSpacingsOfRoutesAreRight() {
        assertThat(routes(lines -> {}).finding()).isEqualTo(Verdict.Finding.CORRECT);
        assertThat(routes(lines -> lines.replaceAll(line -> line.replace(": ", ":  ") + " "))
                        .finding())
                .isEqualTo(Verdict.Finding.CORRECT);
    }

    @Test
    void namesAndDrawsTheFirstDifferenceInRoutes() {
        Verdict missing = routes(lines -> lines.remove(6));
        assertThat(missing.message().toString()).startsWith("Missing: route 7 from vertex 5");
        assertThat("7: "
                        + CyclesQuestion.DEFAULT
                                .notation()
                                .solution(missing.exhibit().orElseThrow().step().path()))
                .isEqualTo(ROUTES.get(6));
        assertThat(routes(lines -> lines.add(3, lines.get(1))).message().toString())
                .startsWith("Repeated: output line 4 gives the same route as output line 2");
        assertThat(routes(lines -> Collections.swap(lines, 4, 9)).message().toString())
                .startsWith("Out of order: output line 5");
        assertThat(routes(lines -> lines.set(2, "3: 5 1 2 1 5")).message().toString())
                .contains("Invalid: output line 3", "1 is already visited");
        assertThat(routes(lines -> lines.set(2, "3: 5 1 9 5")).message().toString())
                .contains("No edge joins 1 and 9");
        assertThat(routes(lines -> lines.set(2, "3: 5 1 99 5")).message().toString())
                .contains("from 1 to 20");
        assertThat(routes(lines -> lines.replaceAll(line -> line.replace(": ", ":")))
                        .finding())
                .isEqualTo(Verdict.Finding.FORMAT_ONLY);
        assertThat(routes(lines -> lines.replaceAll(line -> line.substring(0, line.length() - 2)))
                        .message()
                        .toString())
                .contains("Invalid: output line 1", "does not end with its return to vertex 5");
    }

    @Test
    void followsSeveralStarts() {
        String input = Samples.text("cycles-judge.in").replace("\n5\n", "\n5\n5\n2\n");
        String output = Samples.run(input.getBytes(UTF_8), "cycles judge").out();
        assertThat(new CyclesJudge(false)
                        .check(input, output, Progress.NONE)
                        .message()
                        .toString())
                .startsWith("Correct: 180 lines");
        assertThat(new CyclesJudge(false)
                        .check(input, String.join("\n", ROUTES), Progress.NONE)
                        .message()
                        .toString())
                .startsWith("Missing: route 1 from vertex 5");
    }

    @Test
    void recognisesTheTotalsOfKnownMistakes() {
        String unclosed = Samples.run("cycles list --start 5 --mistake no-closing-edge --as judge")
                .out();
        assertThat(new CyclesJudge(false)
                        .check(Samples.text("cycles-judge.in"), unclosed, Progress.NONE)
                        .message()
                        .toString())
                .contains("Invalid", "162", "no-closing-edge");
        assertThat(new CutJudge().check("", "2036", Progress.NONE).message().toString())
                .contains("no-symmetry");
    }

    @Property(tries = 200, seed = "4")
    void damagedOutputAlwaysGetsAVerdict(@ForAll long seed) {
        Random random = new Random(seed);
        Verdict verdict = routes(lines -> lines.set(
                random.nextInt(60),
                random.ints(random.nextInt(24), 0, 23)
                        .mapToObj(Integer::toString)
                        .collect(joining(random.nextBoolean() ? " " : ":"))));
        assertThat(verdict.finding()).isNotEqualTo(Verdict.Finding.CORRECT);
        assertThat(verdict.message().toString()).isNotBlank();
    }

    @ParameterizedTest
    @CsvSource({
        "lock --mistake no-skip-rule, true",
        "lock --mistake never-jump, false",
        "lock --mistake no-minimum, true",
        "lock --mistake no-unmark, false",
        "cycles --mistake no-closing-edge, true",
        "cycles --mistake no-unmark, false",
        "cut --mistake no-twin, true",
        "cut --mistake no-symmetry, true",
        "cut --mistake no-unmark, false"
    })
    void findsWhereAFaultySearchParts(String scene, boolean accepts) {
        Question faulty = Samples.question(scene);
        Question right = faulty.withoutMistake();
        Divergence divergence = Divergence.of(faulty, Progress.NONE).orElseThrow();
        KnownTree tree =
                Census.of(right.root(), Census.Limits.WINDOW, Progress.NONE).tree();
        long number = divergence.position().number();
        assertThat(tree.step(number - 1)
                        .orElseThrow()
                        .step()
                        .matches(divergence.position().previous().step()))
                .isTrue();
        assertThat(tree.step(number)
                        .orElseThrow()
                        .step()
                        .matches(divergence.position().step()))
                .isFalse();
        Divergence.Witness witness = divergence.witness().orElseThrow();
        assertThat(witness.accepted()).isEqualTo(accepts);
        assertThat(faulty.root().step(Step.Kind.FOUND, witness.path()).isPresent())
                .isEqualTo(accepts);
        assertThat(right.root().step(Step.Kind.FOUND, witness.path()).isPresent())
                .isEqualTo(!accepts);
    }

    @Test
    void aMistakeThatChangesNothingHasNoParting() {
        assertThat(Divergence.of(Samples.question("cut --up-to nothing --mistake no-symmetry"), Progress.NONE))
                .isEmpty();
    }
}
