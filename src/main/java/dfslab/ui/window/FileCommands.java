package dfslab.ui.window;

import static java.util.stream.Collectors.joining;

import dfslab.export.Finish;
import dfslab.export.Format;
import dfslab.export.Pixels;
import dfslab.program.Program;
import dfslab.scene.Lesson;
import dfslab.scene.LessonFormat;
import dfslab.text.AtomicFile;
import dfslab.text.Failure;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.ui.Actions;
import dfslab.ui.Command;
import dfslab.ui.dialog.ExportDialog;
import dfslab.ui.dialog.FilePicker;
import dfslab.ui.dialog.Prompts;
import dfslab.ui.kit.Clipboards;
import dfslab.ui.model.ExportSource;
import dfslab.ui.model.LessonDesk;
import dfslab.ui.model.TabModel;
import dfslab.ui.model.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** The commands that take things in and send them out: files, the clipboard, and lessons. */
record FileCommands(MainWindow window, Workspace workspace, Actions actions, FilePicker files) {
    private record Opened(String text, Optional<Lesson> lesson) {}

    private TabModel tab() {
        return workspace.tab();
    }

    private LessonDesk desk() {
        return workspace.lessons();
    }

    void register() {
        actions.on(Command.OPEN, () -> pick(Command.OPEN).ifPresent(file -> open(file, false)));
        actions.on(Command.PASTE, () -> take(Clipboard.getSystemClipboard()));
        actions.on(Command.CHECK, window::showCheck);
        actions.on(Command.QUIT, () -> onceSaved(window::close));
        actions.on(Command.UNDO, () -> tab().undo(), () -> tab().canUndo());
        actions.on(Command.REDO, () -> tab().redo(), () -> tab().canRedo());
        actions.on(
                Command.COPY_SCENE,
                () -> copy(
                        tab().scene().line(),
                        Message.of(
                                "notice.copied-scene",
                                InputText.excerpt(tab().scene().line()))));
        actions.on(
                Command.COPY_PROGRAM,
                () -> copy(
                        new Program(tab().question().name(), workspace.code())
                                .forContest(tab().question().tactics()),
                        Message.of("notice.copied-program", workspace.code().title())));
        registerPictures();
        registerLessons();
    }

    private Optional<Path> pick(Command command) {
        return files.toOpen(window.stage(), window.kit().say(command.messageKey()));
    }

    private void copy(String text, Message note) {
        Clipboards.put(text);
        workspace.tell(note);
    }

    /** Takes what was pasted or dropped: a file, a scene line, or a puzzle's input. */
    void take(Clipboard source) {
        if (source.hasFiles() && !source.getFiles().isEmpty()) {
            open(source.getFiles().get(0).toPath(), false);
        } else {
            String text = source.hasString() ? source.getString() : "";
            workspace.load(progress -> read(InputText.pasted(text), "", false), opened -> use(opened, null));
        }
    }

    void open(Path file, boolean asLesson) {
        workspace.load(
                progress -> read(
                        InputText.read(file),
                        file.toString(),
                        asLesson || file.toString().endsWith(".lesson")),
                opened -> use(opened, file));
    }

    private Opened read(String text, String name, boolean asLesson) {
        boolean lesson = asLesson || text.stripLeading().startsWith("dfs-lab lesson");
        return new Opened(
                text,
                lesson
                        ? Optional.of(InputText.parse(
                                text, name, plain -> LessonFormat.parse(plain, workspace.parser()::parse)))
                        : Optional.empty());
    }

    private void use(Opened opened, @Nullable Path file) {
        // A complaint about the last input would read as one about this.
        workspace.setNotice(null);
        String text = opened.text().strip();
        if (opened.lesson().isPresent()) {
            onceSaved(() -> desk().open(opened.lesson().get(), file));
        } else if (isScene(text)) {
            workspace.openScene(text);
        } else if (text.isEmpty() || !window.load(opened.text(), file == null ? "" : file.toString())) {
            workspace.complain(new Failure(text.isEmpty() ? "notice.nothing" : "notice.no-input"));
        }
    }

    private boolean isScene(String text) {
        String names =
                workspace.tabs().stream().map(each -> each.question().name()).collect(joining("|"));
        return Pattern.compile("(dfs-lab\\h+)?(" + names + ")(\\h+(open|-).*)?")
                .matcher(text)
                .matches();
    }

    private void registerPictures() {
        actions.on(Command.EXPORT, () -> new ExportDialog(window.kit(), workspace, window.root(), files).show());
        Map.of(Command.SAVE_BOARD_1X, 1, Command.SAVE_BOARD_2X, 2, Command.SAVE_BOARD_4X, 4)
                .forEach((command, times) ->
                        actions.on(command, () -> savePng(tab().question().name(), board(times))));
        actions.on(Command.SAVE_WINDOW, () -> savePng("dfs-lab", snapshot()));
        actions.on(Command.COPY_BOARD, () -> copyPicture(board(2)));
        actions.on(Command.COPY_WINDOW, () -> copyPicture(snapshot()));
    }

    private Supplier<Pixels> board(int times) {
        ExportSource source = ExportSource.of(workspace);
        Finish finish =
                Finish.still(times * ExportSource.BOARD_WIDTH, workspace.look().theme());
        return () -> Pixels.of(source.captionedBoard(), finish);
    }

    private Supplier<Pixels> snapshot() {
        WritableImage image = window.snapshot();
        return () -> Clipboards.pixelsOf(image);
    }

    private void savePng(String name, Supplier<Pixels> picture) {
        files.toSave(window.stage(), window.kit().say("export.title"), name, Format.PNG.extension())
                .ifPresent(file -> workspace.save(
                        file,
                        progress -> AtomicFile.write(file, out -> {
                            picture.get().writePng(out);
                            progress.report(1);
                        }),
                        () -> {}));
    }

    private void copyPicture(Supplier<Pixels> picture) {
        Clipboards.putLater(workspace, progress -> picture.get());
    }

    private void registerLessons() {
        BooleanSupplier isOpen = () -> desk().lesson().isPresent();
        actions.on(
                Command.NEXT_PAGE,
                () -> desk().turnTo(desk().pageIndex() + 1),
                () -> desk().hasPage(desk().pageIndex() + 1));
        actions.on(
                Command.PREVIOUS_PAGE,
                () -> desk().turnTo(desk().pageIndex() - 1),
                () -> desk().hasPage(desk().pageIndex() - 1));
        actions.on(Command.ADD_PAGE, () -> {
            desk().addPage();
            window.showEditor();
        });
        actions.on(Command.EDIT_LESSON, window::showEditor, isOpen);
        actions.on(Command.OPEN_LESSON, () -> pick(Command.OPEN_LESSON).ifPresent(file -> open(file, true)));
        actions.on(Command.SAVE_LESSON, () -> saveLesson(desk().file(), () -> {}), isOpen);
        actions.on(Command.SAVE_LESSON_AS, () -> saveLesson(Optional.empty(), () -> {}), isOpen);
        actions.on(Command.CLOSE_LESSON, () -> onceSaved(desk()::close), isOpen);
    }

    private void saveLesson(Optional<Path> known, Runnable then) {
        known.or(() -> files.toSave(
                        window.stage(), window.kit().say(Command.SAVE_LESSON.messageKey()), "lesson", "lesson"))
                .ifPresent(file -> desk().save(file, then));
    }

    /** Goes on once the lesson's changes are saved or given up. */
    void onceSaved(Runnable then) {
        if (!desk().hasUnsavedChanges()) {
            then.run();
            return;
        }
        Prompts.choose(
                window.kit(),
                window.root(),
                Message.of("lesson.unsaved", desk().lesson().orElseThrow().title()),
                List.of(true, false),
                keep -> Message.of(keep ? "lesson.keep" : "lesson.discard"),
                keep -> {
                    if (keep) {
                        saveLesson(desk().file(), then);
                    } else {
                        then.run();
                    }
                });
    }
}
