package dfslab.model;

import dfslab.model.service.Tasks;
import dfslab.model.tab.Activity;
import dfslab.model.tab.Tab;
import dfslab.player.LiveCensus;
import dfslab.search.Coverage;
import dfslab.search.Progress;
import dfslab.text.Message;
import dfslab.work.Answers;
import java.util.Optional;

/** What the status bar says, and the one thing that the user can do about it. */
public sealed interface Status {
    Message text();

    /** Work is going on. Its fraction is from 0 to 1, or {@link Progress#UNKNOWN}. */
    record Working(Message text, double fraction, Runnable cancel) implements Status {}

    /** The user has cancelled work that can be taken up again. */
    record Stopped(Message text, Runnable resume) implements Status {}

    record Resting(Message text) implements Status {}

    static Status of(Workspace workspace) {
        Optional<Tasks.BackgroundTask> task = workspace.tasks().current();
        if (task.isPresent()) {
            return new Working(
                    task.get().title(),
                    task.get().job().fraction(),
                    () -> workspace.tasks().cancel(task.get()));
        }
        return workspace.importer().isReading()
                ? new Working(Message.of("status.loading"), Progress.UNKNOWN, workspace.importer()::cancel)
                : of(workspace.tab());
    }

    private static Message join(Optional<Message> place, Message more) {
        return place.map(first -> first.then(more)).orElse(more);
    }

    private static Status of(Tab tab) {
        Activity activity = tab.activity();
        Answers counts = tab.counts().answers();
        LiveCensus census = tab.search().census();
        Optional<Message> place = activity.status();
        Message plain = place.orElse(Message.verbatim(""));
        if (tab.editor().isPreparing()) {
            return new Working(Message.of("status.loading"), Progress.UNKNOWN, tab.editor()::cancel);
        }
        if (activity.isMoving()) {
            return new Working(plain, activity.progress().orElseThrow(), activity::stop);
        }
        if (counts.progress().isPresent()) {
            return new Working(
                    join(place, Message.of("count.counting")), counts.progress().orElseThrow(), () -> {
                        counts.stop();
                        census.pause();
                    });
        }
        if (census.isGrowing()) {
            return new Working(join(place, Message.of("status.census")), Progress.UNKNOWN, census::pause);
        }
        Message text = census.coverage() instanceof Coverage.Partial part
                ? join(
                        place,
                        Message.of(
                                census.failure().isPresent() ? "status.partial-memory" : "status.partial",
                                part.reached().steps()))
                : plain;
        if (census.isPaused() || counts.isStopped()) {
            return new Stopped(
                    !counts.isStopped() || place.isPresent() ? text : join(place, Message.of("count.stopped")), () -> {
                        counts.retry();
                        if (census.isPaused()) {
                            census.resume();
                        }
                    });
        }
        return new Resting(text);
    }
}
