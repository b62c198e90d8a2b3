package dfslab.desktop.model;

import dfslab.desktop.model.code.MyCode;
import dfslab.desktop.model.service.Tasks;
import dfslab.engine.search.Coverage;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answers;
import dfslab.teach.mode.Activity;
import dfslab.teach.mode.Tab;
import dfslab.teach.player.LiveCensus;
import dfslab.teach.player.Player;
import dfslab.teach.scene.Mode;
import java.util.Optional;

/** What the status line says, and the one thing that the user can do about it. */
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
        if (workspace.importer().isReading()) {
            return new Working(Message.of("status.loading"), Progress.UNKNOWN, workspace.importer()::cancel);
        }
        return workspace
                .code()
                .current()
                .filter(code -> code.stage() instanceof MyCode.Stage.Running)
                .<Status>map(code -> new Working(code.outcome(), Progress.UNKNOWN, code::cancel))
                .orElseGet(() -> of(workspace.tab()));
    }

    private static Status of(Tab tab) {
        Activity activity = tab.activity();
        Answers counts = tab.counts().answers();
        LiveCensus census = tab.search().census();
        Answers pages = tab.search().results().pages();
        if (tab.editor().isPreparing()) {
            return new Working(Message.of("status.loading"), Progress.UNKNOWN, tab.editor()::cancel);
        }
        if (activity.isMoving()) {
            // Playing needs no words: the board moves, and its button pauses it.
            boolean seeks = tab.search().player().motion() == Player.Motion.SEEKING;
            return new Working(
                    seeks ? Message.of("status.seeking") : Message.verbatim(""),
                    activity.progress().orElseThrow(),
                    activity::stop);
        }
        if (counts.progress().isPresent()) {
            return new Working(Message.of("count.counting"), counts.progress().orElseThrow(), () -> {
                counts.stop();
                census.pause();
            });
        }
        if (pages.progress().isPresent()) {
            return new Working(Message.of("status.listing"), pages.progress().orElseThrow(), pages::stop);
        }
        if (census.isGrowing()) {
            return new Working(Message.of("status.census"), Progress.UNKNOWN, census::pause);
        }
        Message text = shortfall(tab).orElse(Message.verbatim(""));
        if (census.isPaused() || counts.isStopped() || pages.isStopped()) {
            return new Stopped(counts.isStopped() ? Message.of("count.stopped") : text, () -> {
                counts.retry();
                pages.retry();
                if (census.isPaused()) {
                    census.resume();
                }
            });
        }
        return new Resting(text);
    }

    /** What the timeline and the list leave out. */
    private static Optional<Message> shortfall(Tab tab) {
        LiveCensus census = tab.search().census();
        boolean listsAll = tab.search().results().isWhole();
        if (!(census.coverage() instanceof Coverage.Partial part)
                || (listsAll && tab.activity().mode() == Mode.EXPLORE)) {
            return Optional.empty();
        }
        String key = listsAll
                ? "status.partial-timeline"
                : census.failure().isPresent() || tab.search().results().lacksMemory()
                        ? "status.partial-memory"
                        : "status.partial";
        return Optional.of(Message.of(key, part.reached().steps()));
    }
}
