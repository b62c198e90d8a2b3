package dfslab.desktop.model;

import dfslab.desktop.model.service.Tasks;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.work.Work;
import dfslab.io.export.Format;
import dfslab.io.file.AtomicFile;
import dfslab.io.file.InputFiles;
import dfslab.io.web.WebLesson;
import dfslab.io.web.Worksheets;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a teacher gives to a class: the lesson or the view as a web page, and worksheets. */
public record Handouts(Workspace workspace, SceneFormat format) {
    private Language language() {
        return workspace.preferences().look().language();
    }

    private void pick(String titleKey, String name, Consumer<java.nio.file.Path> then) {
        workspace.dialogs().fileToSave(Message.of(titleKey), name, Format.HTML.extension(), then);
    }

    /** The open lesson, or else the view. */
    public void saveWebPage() {
        WebLesson web =
                new WebLesson(format, language(), workspace.preferences().code());
        Optional<Lesson> lesson = workspace.lessons().lesson();
        InputFiles files = workspace.lessons().files();
        Scene scene = workspace.tab().scene();
        pick(
                "command.save-web-page",
                lesson.isPresent() ? "lesson" : scene.question().problemId(),
                file -> workspace
                        .tasks()
                        .save(
                                file,
                                progress -> AtomicFile.write(file, out -> {
                                    out.write(lesson.map(open -> web.of(open, files, progress))
                                            .orElseGet(() -> web.of(scene, progress)));
                                    progress.report(1);
                                })));
    }

    /** The sheets of a plan about a board, in the window's language. This may take long. */
    public Work<Worksheets> worksheets(Setup setup, Worksheets.Plan plan) {
        Language language = language();
        CodeLanguage code = workspace.preferences().code();
        return progress -> new Worksheets(setup, language, code).draw(plan, progress);
    }

    /** Asks for a file, runs {@code picked} once there is one, and writes the sheets. */
    public void saveWorksheets(Work<Worksheets> sheets, Runnable picked) {
        pick("command.save-worksheets", "worksheet", chosen -> {
            picked.run();
            new UnnamedFiles(workspace.tasks(), workspace.dialogs())
                    .save(
                            chosen,
                            file -> List.of(Worksheets.keyFor(file)),
                            (file, mayReplace) -> write(sheets, file, mayReplace));
        });
    }

    private void write(Work<Worksheets> work, java.nio.file.Path file, boolean mayReplaceKey) {
        java.nio.file.Path key = Worksheets.keyFor(file);
        workspace
                .tasks()
                .write(
                        file,
                        progress -> {
                            Worksheets sheets = work.run(progress);
                            progress.report(1);
                            sheets.write(file, key, mayReplaceKey);
                            return file;
                        },
                        written -> workspace
                                .notices()
                                .tell(Message.of("sheet.saved", file.toString(), Tasks.nameOf(key))));
    }
}
