package dfslab.model;

import dfslab.export.Format;
import dfslab.model.service.Dialogs;
import dfslab.model.service.Tasks;
import dfslab.program.CodeLanguage;
import dfslab.puzzle.Setup;
import dfslab.scene.Lesson;
import dfslab.scene.Scene;
import dfslab.scene.SceneFormat;
import dfslab.text.AtomicFile;
import dfslab.text.Language;
import dfslab.text.Message;
import dfslab.web.WebLesson;
import dfslab.web.Worksheets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** What a teacher gives to a class: the lesson or the view as a web page, and worksheets. */
public record Handouts(Workspace workspace, SceneFormat format) {
    private Language language() {
        return workspace.preferences().look().language();
    }

    private Optional<java.nio.file.Path> pick(String titleKey, String name) {
        return workspace.dialogs().fileToSave(Message.of(titleKey), name, Format.HTML.extension());
    }

    /** The open lesson, or else the view. */
    public void saveWebPage() {
        WebLesson web = new WebLesson(language(), workspace.preferences().code());
        Optional<Lesson> lesson = workspace.lessons().lesson();
        Scene scene = workspace.tab().scene();
        pick(
                        "command.save-web-page",
                        lesson.isPresent() ? "lesson" : scene.question().type().id())
                .ifPresent(file -> workspace
                        .tasks()
                        .save(
                                file,
                                progress -> AtomicFile.write(file, out -> {
                                    out.write(lesson.map(open -> web.of(open, format::parse, progress))
                                            .orElseGet(() -> web.of(scene, progress)));
                                    progress.report(1);
                                })));
    }

    public void saveWorksheets() {
        Setup setup = workspace.tab().editor().setup();
        workspace
                .dialogs()
                .askNumber(
                        Message.of("sheet.how-many"),
                        Worksheets.MOST_COPIES,
                        copies -> pick("command.save-worksheets", "worksheet").ifPresent(file -> {
                            java.nio.file.Path key = Worksheets.keyFor(file);
                            Runnable save = () -> write(setup, (int) copies, file, key);
                            // The user has not seen the key's name, and so is asked about that.
                            workspace.tasks().start(progress -> Files.exists(key), exists -> {
                                if (exists) {
                                    workspace
                                            .dialogs()
                                            .choose(
                                                    Message.of("sheet.key-exists", Tasks.nameOf(key)),
                                                    List.of(new Dialogs.Reply("dialog.replace", save)));
                                } else {
                                    save.run();
                                }
                            });
                        }));
    }

    private void write(Setup setup, int copies, java.nio.file.Path file, java.nio.file.Path key) {
        Language language = language();
        CodeLanguage code = workspace.preferences().code();
        workspace
                .tasks()
                .write(
                        file,
                        progress -> {
                            Worksheets sheets = new Worksheets(setup, language, code)
                                    .draw(Worksheets.anySeed(), copies, Worksheets.USUAL_QUESTIONS, progress);
                            progress.report(1);
                            sheets.write(file, key);
                            return file;
                        },
                        written -> workspace
                                .notices()
                                .tell(Message.of("sheet.saved", file.toString(), Tasks.nameOf(key))));
    }
}
