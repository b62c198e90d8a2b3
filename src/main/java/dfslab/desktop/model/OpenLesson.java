package dfslab.desktop.model;

import dfslab.desktop.model.store.LessonFile;
import dfslab.engine.work.Job;
import dfslab.io.file.InputFiles;
import dfslab.teach.scene.Lesson;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lesson for as long as it is open. A save belongs to this object, so one that ends late cannot touch another lesson. */
final class OpenLesson {
    Lesson lesson;
    int page;
    /** What closing would not lose; null if nothing of it has been saved. */
    @Nullable
    Lesson saved;

    Optional<LessonFile> file = Optional.empty();
    /** The name of a shipped lesson, which follows the language for as long as it is unchanged. */
    Optional<String> shipped = Optional.empty();
    /** Saves take turns, so that an older text never lands on a newer one. */
    @Nullable
    Job<?> saving;

    Runnable afterSaving = () -> {};

    /** What its scenes may read. */
    InputFiles files;

    OpenLesson(Lesson lesson, InputFiles files) {
        this.lesson = lesson;
        this.files = files;
    }

    OpenLesson(Lesson lesson) {
        this(lesson, InputFiles.ofLesson(Optional.empty()));
    }

    boolean isUnsaved() {
        return !lesson.equals(saved);
    }
}
