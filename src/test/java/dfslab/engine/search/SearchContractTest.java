package dfslab.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.listing.Listing;
import dfslab.engine.listing.Program;
import dfslab.engine.question.Board;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Question;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Language;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every problem owes the engine and the panes, and what the engine owes every problem. */
class SearchContractTest {
    @Property(tries = 240, seed = "1")
    void randomQuestionsKeepTheContract(@ForAll @LongRange(max = 1_000_000) long seed) {
        check(RandomQuestions.maybeFaulty(seed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cycles",
                "cycles --prune dead-end,cut-off,seen --seen 1-2,14-15",
                "cycles --goal path --end 2 --prune dead-end,cut-off --solid",
                "cycles --goal visit --graph football --unseen 1-2 --solid",
                "cycles --goal visit --graph arrows --forest --order reversed",
                "cycles --goal visit --graph arrows --forest --mistake no-visited-test",
                "cycles --goal simple-path --end 9 --graph grid:3x3 --prune cut-off",
                "cut",
                "cut --prune trapped --up-to reflection",
                "lock --length 1-4 --prune seen --seen 1-3"
            })
    void theStandardPuzzlesKeepTheContract(String scene) {
        check(Samples.question(scene));
    }

    static Stream<String> registered() {
        return Samples.WITH_STAIRS.scenes().commands().stream().map(problem -> problem.id() + " " + problem.example());
    }

    @ParameterizedTest
    @MethodSource("registered")
    void everyRegisteredPuzzleKeepsTheContract(String scene) {
        Question question = Samples.scene(scene).question();
        check(Solver.fullyPruned(question));
    }

    @Test
    void aCensusThatIsCancelledGoesOnWhereItStopped() {
        SearchRoot root =
                Samples.question("cycles --graph grid:6x6 --prune dead-end").root();
        Census census = new Census(root, Census.Limits.WINDOW);
        int stops = 0;
        for (; census.coverage() instanceof Coverage.Partial; stops++) {
            assertThatThrownBy(() -> census.take(
                            fraction -> {
                                throw new CancellationException();
                            },
                            reached -> false))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(stops).isGreaterThan(10);
        assertThat(census.coverage())
                .isEqualTo(Census.of(root, Census.Limits.WINDOW, Progress.NONE).coverage());
    }

    @Test
    void aCensusThatRunsOutOfRoomGivesNoTotal() {
        Progress cramped = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public long memory() {
                return 10_000;
            }
        };
        assertThatThrownBy(() -> Solver.count(Samples.question("lock --mistake never-jump"), cramped))
                .isInstanceOf(OutOfReach.class);
    }

    @Test
    void aJumpIntoALongThinSubtreeTriesEachMoveOnlyAFewTimes() {
        AtomicLong attempts = new AtomicLong();
        SearchRoot root = new SearchRoot(new Chain(3_000, attempts), Path.EMPTY, true);
        KnownTree tree = Census.of(root, Census.Limits.within(Progress.NONE), Progress.NONE)
                .tree();
        attempts.set(0);
        Position found = tree.solution(1).orElseThrow();
        assertSame(tree.locate(found.step()).orElseThrow(), found);
        assertThat(tree.spine(found.step().call().stack()).get(1_000).size().calls())
                .isEqualTo(2_001);
        assertThat(attempts).hasValueLessThan(5 * 3_000);
    }

    private record Chain(int left, AtomicLong attempts) implements State {
        @Override
        public int candidateCount() {
            return Math.min(1, left);
        }

        @Override
        public int candidate(int index) {
            return 0;
        }

        @Override
        public Outcome attempt(int move) {
            attempts.incrementAndGet();
            return new Chain(left - 1, attempts);
        }

        @Override
        public boolean isSolution() {
            return left == 0;
        }

        @Override
        public BitSet visited(int index) {
            return new BitSet();
        }
    }

    @ParameterizedTest
    @CsvSource({"lock --size 2, 3", "lock --size 2 --mistake no-unmark, 4"})
    void leavingUndoesTheMarkUnlessThatIsTheMistake(String scene, int marked) {
        Step firstLeave = Samples.positions(Samples.question(scene).root()).stream()
                .map(Position::step)
                .filter(step -> step.kind() == Step.Kind.LEAVE)
                .findFirst()
                .orElseThrow();
        assertThat(firstLeave.path().length()).isEqualTo(4);
        assertThat(firstLeave.visited().cardinality()).isEqualTo(marked);
    }

    private static void check(Question question) {
        List<Position> walked = Samples.positions(question.root());
        KnownTree tree = Census.of(question.root(), new Census.Limits(1 << 20, 16, 4, Long.MAX_VALUE), Progress.NONE)
                .tree();
        assertThat(tree.coverage().reached())
                .isEqualTo(walked.get(walked.size() - 1).tally());
        assertThat(Solver.count(question, Progress.NONE))
                .as("%s", question)
                .isEqualTo(tree.coverage().reached().solutions());
        assertThat(tree.step(walked.size())).isEmpty();
        assertThat(walked.get(0).previous()).isNull();
        Optional<Listing> listing = Program.listing(question, CodeLanguage.JAVA);
        Board drawing = Samples.drawing(question);
        for (int number = 1; number < walked.size(); number += 1 + walked.size() / 300) {
            Position position = walked.get(number);
            Step step = position.step();
            State state = step.call().state();
            assertThat(IntStream.range(0, state.candidateCount()).map(state::candidate))
                    .doesNotHaveDuplicates();
            assertSame(position.previous(), walked.get(number - 1));
            assertSame(tree.step(number).orElseThrow(), position);
            assertSame(tree.locate(step).orElseThrow(), position);
            assertSame(Place.of(step).findIn(tree).orElseThrow(), position);
            if (step.kind() == Step.Kind.FOUND) {
                assertSame(tree.solution(position.tally().solutions()).orElseThrow(), position);
            }
            if (step.isDeadEnd()) {
                assertSame(tree.deadEnd(position.tally().deadEnds()).orElseThrow(), position);
            }
            assertThat(question.notation().parse(question.notation().argument(step.path())))
                    .isEqualTo(step.path());
            listing.ifPresent(lines -> assertThat(lines.lineOf(step))
                    .as("a line for %s in %s", step, question)
                    .isNotNegative());
            assertThat(drawing.board(Moment.of(step, 0.5)).width()).isEqualTo(Drawing.SIDE);
            for (Language language : Language.values()) {
                // Only a subset is written with braces.
                String sets = question.problemId().equals("subsets") ? "\\{[-\\d, ]*}" : "(?!)";
                assertThat(language.say(question.sentence(position, Optional.empty()))
                                .replaceAll(sets, ""))
                        .isNotBlank()
                        .doesNotContain("{");
            }
        }
    }

    private static void assertSame(Position actual, Position expected) {
        assertThat(actual.tally()).isEqualTo(expected.tally());
        assertThat(actual.step().matches(expected.step()))
                .as("%s is %s", actual, expected)
                .isTrue();
    }

    @Property(tries = 600, seed = "2")
    void fastCountsAndListsAgreeWithThePlainSearch(@ForAll @LongRange(max = 1_000_000) long seed) {
        Question question = RandomQuestions.of(seed);
        List<Path> plain = Samples.solutions(question.with(question.tactics().withPruning(Set.of())));
        assertThat(Samples.solutions(question)).as("pruning in %s", question).isEqualTo(plain);
        for (int at = 1; at < plain.size(); at++) {
            assertThat(question.root().meetsEarlier(plain.get(at - 1), plain.get(at)))
                    .isTrue();
        }
        assertThat(Solver.count(question, Progress.NONE)).as("%s", question).isEqualTo(plain.size());
        assertThat(Solver.plainZero(question).isEmpty() || plain.isEmpty())
                .as("a reason for zero in %s", question)
                .isTrue();
        int skip = (int) (seed % (plain.size() + 1));
        Results listed = new Results(question, Progress.NONE);
        assertThat(Stream.iterate(listed.get(BigInteger.valueOf(skip + 1L)), Objects::nonNull, last -> listed.next())
                        .toList())
                .isEqualTo(plain.subList(skip, plain.size()));
    }

    @Property(tries = 120, seed = "3")
    void neitherKeysNorTableSizeChangeAnyResult(
            @ForAll @LongRange(max = 1_000_000) long seed, @ForAll @IntRange(min = 1, max = 60) int entries) {
        SearchRoot keyed = RandomQuestions.of(seed).root();
        List<Position> walked = Samples.positions(keyed);
        for (SearchRoot root :
                List.of(keyed, new SearchRoot(new Keyless(keyed.state()), keyed.path(), keyed.entered()))) {
            KnownTree tree = Census.of(
                            root,
                            new Census.Limits(entries, 1 + seed % 40, 1 + seed % 9, Long.MAX_VALUE),
                            Progress.NONE)
                    .tree();
            int known = (int) tree.coverage().reached().steps();
            assertThat(tree.coverage().reached()).isEqualTo(walked.get(known).tally());
            assertThat(tree.coverage().isWhole() && known < walked.size() - 1).isFalse();
            for (int number = known; number >= 0; number -= 1 + known / 60) {
                assertSame(tree.step(number).orElseThrow(), walked.get(number));
                assertSame(tree.locate(walked.get(number).step()).orElseThrow(), walked.get(number));
            }
            if (known < walked.size() - 1) {
                assertThat(tree.locate(walked.get(known + 1).step())).isEmpty();
            }
        }
    }

    @Test
    void aLongBarrenStretchIsSkippedRatherThanWalked() {
        Question question =
                Samples.question("lock --size 3x4 --length 12 --seen 1-2,2-3,3-4,4-8,7-8,6-7,5-6,5-9,9-10,10-11");
        assertThat(Results.count(question.root(), Progress.NONE))
                .isEqualTo(Solver.count(question, Progress.NONE))
                .isPositive();
    }

    private record Keyless(State inner) implements State {
        @Override
        public int candidateCount() {
            return inner.candidateCount();
        }

        @Override
        public int candidate(int index) {
            return inner.candidate(index);
        }

        @Override
        public Outcome attempt(int move) {
            Outcome outcome = inner.attempt(move);
            return outcome instanceof State next ? new Keyless(next) : outcome;
        }

        @Override
        public boolean isSolution() {
            return inner.isSolution();
        }

        @Override
        public BitSet visited(int index) {
            return inner.visited(index);
        }
    }
}
