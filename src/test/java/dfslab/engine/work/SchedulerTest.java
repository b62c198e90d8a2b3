package dfslab.engine.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dfslab.ManualBackground;
import dfslab.RandomQuestions;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final ManualBackground background = new ManualBackground();
    private final Scheduler scheduler = new Scheduler(background, 1000, () -> {});
    private final Scope scope = scheduler.newScope();
    private final List<String> heard = new ArrayList<>();

    private Job<String> start(Urgency urgency, String name) {
        return scope.start(urgency, progress -> name, heard::add, failure -> heard.add(failure.getMessage()));
    }

    @Test
    void countsTakeTurnsByUrgencyWhateverOrderTheyAreAskedIn() {
        start(Urgency.DETAIL, "detail");
        start(Urgency.BOARD, "hint");
        start(Urgency.HEADLINE, "count");
        start(Urgency.BOARD, "second hint");
        assertThat(background.turns()).singleElement().matches(ManualBackground.Turn::isInterrupted);
        background.finishAll();
        assertThat(heard).containsExactly("count", "hint", "second hint", "detail");
    }

    @Test
    void aCountWaitsUntilACancelledOneHasLetGoOfItsMemory() {
        start(Urgency.HEADLINE, "old").cancel();
        start(Urgency.HEADLINE, "new");
        assertThat(background.turns()).hasSize(1);
        background.finishInterrupted();
        assertThat(background.releases()).isZero();
        background.finishAll();
        assertThat(heard).containsExactly("new");
        assertThat(background.releases()).isOne();
    }

    @Test
    void aCountGetsMoreOfTheMemoryThanOtherWork() {
        List<Long> given = new ArrayList<>();
        Stream.of(Urgency.HEADLINE, Urgency.AT_ONCE)
                .forEach(urgency -> scope.start(urgency, Progress::memory, given::add, failure -> {}));
        background.finishAll();
        assertThat(given).containsExactly(600L, 200L);
    }

    @Test
    void aResultOnItsWayIsDroppedByCancelling() {
        Job<String> job = start(Urgency.AT_ONCE, "late");
        background.newest().run();
        job.cancel();
        background.finishAll();
        assertThat(heard).isEmpty();
    }

    @Test
    void anUnexpectedErrorIsBothToldAndThrown() {
        start(Urgency.HEADLINE, "broken");
        start(Urgency.DETAIL, "next");
        assertThatThrownBy(() -> background.newest().fail(new ArithmeticException()))
                .hasCauseInstanceOf(ArithmeticException.class);
        background.finishAll();
        assertThat(heard).containsExactly(Message.of("error.unexpected").toString(), "next");
    }

    @Property(tries = 400, seed = "11")
    void everyJobThatIsNotCancelledEndsExactlyOnce(@ForAll long seed) {
        Random random = new Random(seed);
        ManualBackground threads = new ManualBackground();
        Scheduler shared = new Scheduler(threads, 1000, () -> {});
        List<Scope> scopes = List.of(shared.newScope(), shared.newScope());
        List<Job<?>> jobs = new ArrayList<>();
        List<Integer> ended = new ArrayList<>();
        Set<Integer> cancelled = new HashSet<>();
        for (int turn = 0; turn < 60; turn++) {
            int number = jobs.size();
            int action = threads.turns().isEmpty() ? random.nextInt(2) : random.nextInt(7);
            switch (action) {
                case 0, 2 ->
                    jobs.add(RandomQuestions.pick(scopes, random)
                            .start(
                                    RandomQuestions.pick(List.of(Urgency.values()), random),
                                    progress -> number,
                                    ended::add,
                                    failure -> ended.add(number)));
                case 1 -> RandomQuestions.pick(scopes, random).setSuspended(random.nextBoolean());
                case 3 -> RandomQuestions.pick(threads.turns(), random).finish();
                case 4 -> RandomQuestions.pick(threads.turns(), random).fail(new OutOfMemoryError());
                case 5 -> RandomQuestions.pick(threads.turns(), random).run();
                default -> {
                    int victim = random.nextInt(number);
                    if (!jobs.get(victim).isOver()) {
                        cancelled.add(victim);
                    }
                    jobs.get(victim).cancel();
                }
            }
            assertThat(jobs.stream().filter(job -> job.holdsThread() && job.urgency() != Urgency.AT_ONCE))
                    .hasSizeLessThan(2);
        }
        scopes.forEach(each -> each.setSuspended(false));
        threads.finishAll();
        assertThat(ended)
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, jobs.size())
                        .boxed()
                        .filter(job -> !cancelled.contains(job))
                        .toList());
    }
}
