package dfslab.search;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Queens;
import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.program.CodeLanguage;
import dfslab.program.Listing;
import dfslab.program.Program;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.scene.Place;
import dfslab.text.Language;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every puzzle owes the engine and the panes, and what the engine owes every puzzle. */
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
                "cut",
                "cut --prune trapped --up-to reflection",
                "lock --length 1-4 --prune seen --seen 1-3"
            })
    void theStandardPuzzlesKeepTheContract(String scene) {
        check(Samples.question(scene));
    }

    @Test
    void queensKeepTheContractToo() {
        check(Queens.of(6));
        assertThat(Samples.solutions(Queens.of(8))).hasSize(92);
    }

    @ParameterizedTest
    @CsvSource({"lock --size 2, 3", "lock --size 2 --mistake no-unmark, 4"})
    void leavingUndoesTheMarkUnlessThatIsTheMistake(String scene, int marked) {
        Step firstLeave = Samples.positions(Samples.question(scene).puzzle()).stream()
                .map(Position::step)
                .filter(step -> step.kind() == Step.Kind.LEAVE)
                .findFirst()
                .orElseThrow();
        assertThat(firstLeave.path().length()).isEqualTo(4);
        assertThat(firstLeave.marks().cardinality()).isEqualTo(marked);
    }

    private static void check(Question question) {
        List<Position> walked = Samples.positions(question.puzzle());
        KnownTree tree = Census.of(question.puzzle(), new Census.Limits(1 << 20, 16, 4, Long.MAX_VALUE), Progress.NONE)
                .tree();
        assertThat(tree.known()).isEqualTo(walked.get(walked.size() - 1).tally());
        assertThat(question.count(Progress.NONE))
                .as("%s", question)
                .isEqualTo(tree.known().solutions());
        assertThat(tree.step(walked.size())).isEmpty();
        assertThat(walked.get(0).previous()).isNull();
        Listing listing = Program.listing(question, CodeLanguage.JAVA);
        Drawing drawing = question.drawing();
        for (int number = 1; number < walked.size(); number += 1 + walked.size() / 300) {
            Position position = walked.get(number);
            Step step = position.step();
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
            assertThat(listing.lineOf(step))
                    .as("a line for %s in %s", step, question)
                    .isNotNegative();
            assertThat(drawing.board(Moment.of(step, 0.5)).width()).isEqualTo(Drawing.SIDE);
            for (Language language : Language.values()) {
                assertThat(language.say(Narration.of(question, position, Optional.empty())))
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
        assertThat(Samples.solutions(question))
                .as("pruning in %s", question)
                .isEqualTo(plain)
                .isSorted();
        assertThat(question.count(Progress.NONE)).as("%s", question).isEqualTo(plain.size());
        assertThat(question.plainZero().isEmpty() || plain.isEmpty())
                .as("a reason for zero in %s", question)
                .isTrue();
        int skip = (int) (seed % (plain.size() + 1));
        Solutions listed = question.solutions(skip, Progress.NONE);
        assertThat(Stream.generate(listed::next).takeWhile(Objects::nonNull).toList())
                .isEqualTo(plain.subList(skip, plain.size()));
    }

    @Property(tries = 120, seed = "3")
    void neitherKeysNorTableSizeChangeAnyResult(
            @ForAll @LongRange(max = 1_000_000) long seed, @ForAll @IntRange(min = 1, max = 60) int entries) {
        Puzzle keyed = RandomQuestions.of(seed).puzzle();
        List<Position> walked = Samples.positions(keyed);
        for (Puzzle puzzle :
                List.of(keyed, new Puzzle(new Keyless(keyed.root()), keyed.rootPath(), keyed.entersRoot()))) {
            KnownTree tree = Census.of(
                            puzzle,
                            new Census.Limits(entries, 1 + seed % 40, 1 + seed % 9, Long.MAX_VALUE),
                            Progress.NONE)
                    .tree();
            int known = (int) tree.known().steps();
            assertThat(tree.known()).isEqualTo(walked.get(known).tally());
            assertThat(tree.root().whole() && known < walked.size() - 1).isFalse();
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
        assertThat(Solutions.count(question.puzzle(), Progress.NONE))
                .isEqualTo(question.count(Progress.NONE).longValue())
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
        public BitSet marks(int index) {
            return inner.marks(index);
        }
    }
}
