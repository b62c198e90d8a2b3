package dfslab.desktop.model;

import dfslab.engine.control.FrontEnd;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.io.file.AtomicFile;
import dfslab.teach.mode.Tab;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the window does for the controls of one tab's problem. */
public record WindowFrontEnd(Workspace workspace, Tab tab) implements FrontEnd {
    @Override
    public Language language() {
        return workspace.preferences().look().language();
    }

    @Override
    public void askText(Message question, String present, Consumer<String> then) {
        workspace.dialogs().askText(question, present, then);
    }

    @Override
    public List<OwnBoard> ownBoards() {
        OwnBoards boards = workspace.ownBoards();
        Optional<OwnBoards.Entry> shown = boards.shownOn(tab);
        return boards.like(tab.question()).stream()
                .map(entry -> new OwnBoard(
                        entry.name(),
                        shown.equals(Optional.of(entry)),
                        () -> boards.open(entry, tab),
                        () -> boards.askToRename(entry),
                        () -> boards.askToRemove(entry, tab)))
                .toList();
    }

    @Override
    public void openFile() {
        workspace
                .dialogs()
                .fileToOpen(
                        Message.of("command.open"), file -> workspace.importer().open(file, false));
    }

    @Override
    public void saveFile(Message title, String name, String extension, Supplier<String> text) {
        workspace
                .dialogs()
                .fileToSave(
                        title,
                        name,
                        extension,
                        file -> workspace.tasks().save(file, progress -> AtomicFile.write(file, text.get())));
    }
}
