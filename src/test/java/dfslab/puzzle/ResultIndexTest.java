package dfslab.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.search.Path;
import dfslab.search.Progress;
import dfslab.search.Solutions;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultIndexTest {
    @Property(tries = 300, seed = "21")
    void theKthIsTheSearchsKthAndRankUndoesIt(@ForAll @LongRange(max = 1_000_000) long seed) {
        Question question = RandomQuestions.of(seed);
        List<Path> solutions = Samples.solutions(question);
        Random random = new Random(seed);
        ResultIndex index = new ResultIndex(question, Progress.NONE);
        for (int number = 1;
                number <= solutions.size();
                number += 1 + (random.nextBoolean() ? 0 : random.nextInt(1 + solutions.size() / 10))) {
            assertThat(index.get(BigInteger.valueOf(number)))
                    .as("%s of %s", number, question)
                    .isEqualTo(solutions.get(number - 1));
        }
        assertThat(index.get(BigInteger.valueOf(solutions.size() + 1L))).isNull();
        if (!solutions.isEmpty()) {
            int at = random.nextInt(solutions.size());
            assertThat(Results.rank(question, solutions.get(at), Progress.NONE))
                    .as("%s", question)
                    .isEqualTo(at + 1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cut --size 10 --up-to reflection",
                "cut --size 7x8 --seen c3-d3 --unseen b2-b3",
                "cycles --graph complete:10 --start 3 --undirected",
                "cycles --graph knight:5x6",
                "lock --size 3x4",
                "lock --mistake no-skip-rule"
            })
    void whereverItTakesOverTheListIsTheSearchs(String scene) {
        Question question = Samples.question(scene);
        Solutions search = Solver.solutions(question, 0, Progress.NONE);
        Results results = new Results(question, Progress.NONE);
        long number = 0;
        for (Path path = search.next(); path != null; path = search.next()) {
            // The gap is too wide to walk.
            if (++number < 100 || number > 110_000) {
                assertThat(results.get(BigInteger.valueOf(number))).isEqualTo(path);
            }
            if (number == 110_100) {
                return;
            }
        }
        assertThat(results.get(BigInteger.valueOf(number + 1))).isNull();
    }

    @Test
    void withoutTheMemoryForAnIndexTheSearchGoesOn() {
        Progress cramped = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public long memory() {
                return 100_000;
            }
        };
        Question question = Samples.question("cut --size 8");
        assertThatThrownBy(() -> new ResultIndex(question, cramped).get(BigInteger.ONE))
                .isInstanceOf(NoIndex.class);
        Results results = new Results(question, cramped);
        ResultIndex roomy = new ResultIndex(question, Progress.NONE);
        for (BigInteger number :
                Stream.of(150_000, 150_001, 150_007).map(BigInteger::valueOf).toList()) {
            assertThat(results.get(number)).isNotNull().isEqualTo(roomy.get(number));
        }
    }

    @Test
    void numbersMayPassALong() {
        String graph = " --graph grid:6x40 ";
        BigInteger count = new BigInteger(
                Samples.run("cycles count" + graph.stripTrailing()).out().strip());
        assertThat(count.bitLength()).isGreaterThan(Long.SIZE);
        String last = Samples.run("cycles list" + graph + "--from " + count).out();
        assertThat(last).hasLineCount(1);
        assertThat(Samples.run("cycles rank" + graph.stripTrailing(), last.strip())
                        .out())
                .isEqualTo(count + "\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cut list --size 10 --from 300000000 --limit 1|URDRUURUULLDDLLURULLDLLDRDLDDDDDL",
                "cut list --size 10 --from 562070107|ULLLLL",
                "lock rank --size 4 5,1,8,2,9,14,15,6,3,16,11,4,12,13|1000000000000"
            })
    void farResultsAreWithinReach(String command, String expected) {
        assertThat(Samples.run(command).out()).isEqualTo(expected + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock rank 1,3,2,4", "lock rank 1,2,3", "cycles rank 2,1", "cut rank UU", "cut rank RRR"})
    void whatIsNoSolutionHasNoRank(String command) {
        Samples.Result result = Samples.run(command);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("is no solution");
    }

    @Test
    void aSeededSampleIsUniformAndRepeats() {
        String sample = Samples.run("cycles sample --limit 12000 --seed 5").out();
        assertThat(Samples.run("cycles sample --limit 12000 --seed 5").out()).isEqualTo(sample);
        Collection<Long> counts = sample.lines()
                .collect(Collectors.groupingBy(line -> line, Collectors.counting()))
                .values();
        assertThat(counts).hasSize(60);
        // With 59 degrees of freedom, a uniform sample passes 98.3 once in a thousand.
        assertThat(counts.stream()
                        .mapToDouble(count -> Math.pow(count - 200.0, 2) / 200)
                        .sum())
                .isLessThan(98.3);
    }
}
