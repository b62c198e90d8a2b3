package dfslab.tools.script;

import dfslab.engine.control.FrontEnd;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.work.Background;
import dfslab.engine.work.Clock;
import dfslab.engine.work.Urgency;
import dfslab.teach.mode.Tab;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The least front end that a tab can run in: one thread, a clock that only pretends, and no files. */
final class BareFrontEnd implements Background, Clock, FrontEnd {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private double now;

    /** Runs frames and jobs until nothing is left to do. */
    void rest(Tab tab) {
        do {
            while (!jobs.isEmpty()) {
                jobs.remove().run();
            }
            now += 10;
            tab.tick();
            tab.counts().of(tab.question(), Urgency.HEADLINE);
            tab.activity().board();
            tab.settle();
        } while (!jobs.isEmpty());
        tab.tick();
    }

    @Override
    public Runnable start(Callable<?> work, Consumer<Optional<Throwable>> ended) {
        jobs.add(() -> ended.accept(thrownBy(work)));
        return () -> {};
    }

    private static Optional<Throwable> thrownBy(Callable<?> work) {
        try {
            work.call();
            return Optional.empty();
        } catch (Exception e) {
            return Optional.of(e);
        }
    }

    @Override
    public void after(double seconds, Runnable action) {}

    @Override
    public void releaseMemory() {}

    @Override
    public double now() {
        return now;
    }

    @Override
    public void sleep(double seconds) {
        now += seconds;
    }

    @Override
    public Language language() {
        return Language.ENGLISH;
    }

    @Override
    public void askText(Message question, String present, Consumer<String> then) {
        then.accept("new name");
    }

    @Override
    public List<OwnBoard> ownBoards() {
        return List.of();
    }

    @Override
    public void openFile() {}

    @Override
    public void saveFile(Message title, String name, String extension, Supplier<String> text) {}
}
