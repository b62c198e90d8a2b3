package dfslab.desktop.model.service;

import dfslab.engine.search.Progress;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.work.Job;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Urgency;
import dfslab.engine.work.Work;
import dfslab.teach.mode.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The work whose product the user is waiting for, such as an export. It belongs to no tab, and only the user cancels it. */
public final class Tasks {
    /** A job, and the file that it writes, if any. */
    public record BackgroundTask(Optional<Path> file, Job<?> job) {
        public Message title() {
            return file.map(path -> Message.of("status.saving", nameOf(path))).orElse(Message.of("status.loading"));
        }
    }

    private final Scope scope;
    private final Host host;
    private final List<BackgroundTask> tasks = new ArrayList<>();
    private Runnable whenAllSucceed = () -> {};

    public Tasks(Scope scope, Host host) {
        this.scope = scope;
        this.host = host;
    }

    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    public <T> void start(Work<T> work, Consumer<T> succeeded) {
        start(Optional.empty(), work, succeeded);
    }

    public <T> Job<T> write(Path file, Work<T> work, Consumer<T> succeeded) {
        return start(Optional.of(file), work, succeeded);
    }

    /** Writes a file, and says how that went. */
    public void save(Path file, Consumer<Progress> work) {
        write(
                file,
                progress -> {
                    work.accept(progress);
                    return file;
                },
                this::saved);
    }

    public void saved(Path file) {
        report(Message.of("notice.saved", file.toString()));
    }

    /** Tells the user how a task has ended. */
    public void report(Message outcome) {
        host.notices().tell(outcome);
    }

    private <T> Job<T> start(Optional<Path> file, Work<T> work, Consumer<T> succeeded) {
        Job<T> job = scope.start(Urgency.AT_ONCE, work, succeeded.andThen(result -> succeeded()), this::failed);
        tasks.add(new BackgroundTask(file, job));
        host.changed();
        return job;
    }

    private void succeeded() {
        if (fileBeingWritten().isEmpty()) {
            Runnable then = whenAllSucceed;
            whenAllSucceed = () -> {};
            then.run();
        }
    }

    private void failed(Failure failure) {
        whenAllSucceed = () -> {};
        host.notices().complain(failure);
    }

    /** The oldest task that has not ended. */
    public Optional<BackgroundTask> current() {
        return running().findFirst();
    }

    public Optional<Path> fileBeingWritten() {
        return running().flatMap(task -> task.file().stream()).findFirst();
    }

    private Stream<BackgroundTask> running() {
        tasks.removeIf(task -> task.job().isOver());
        return tasks.stream();
    }

    public void cancel(BackgroundTask task) {
        whenAllSucceed = () -> {};
        task.job().cancel();
        task.file().ifPresent(file -> host.notices().tell(Message.of("notice.not-saved", nameOf(file))));
        host.changed();
    }

    /** Runs an action once no file is being written, unless a task fails or is cancelled first. */
    public void afterWriting(Runnable action) {
        whenAllSucceed = action;
        succeeded();
    }
}
