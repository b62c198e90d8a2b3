package dfslab.web.site;

import dfslab.engine.control.FrontEnd;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.problem.Problem;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.work.Scope;
import dfslab.teach.command.ShownPanes;
import dfslab.teach.command.Surface;
import dfslab.teach.mode.BoardInput;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.Origin;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.TakesMoves;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A tab on the page, with what works its board and its options. Each scene that is opened gets a new one. */
final class Screen implements FrontEnd {
    /** A line of text that the problem's controls have asked for. */
    record Asking(Message question, String present, Consumer<String> then) {}

    final Tab tab;
    final ProblemControls controls;
    final BoardInput board;

    private final Supplier<Language> language;
    private Optional<Asking> asking = Optional.empty();

    Screen(Scene scene, Problem problem, Scope scope, Host host, Supplier<Language> language) {
        this.language = language;
        tab = new Tab(Optional.of(problem), scene.source(), scope, host);
        tab.open(scene, Origin.unnamed());
        tab.setShown(true);
        controls = tab.newControls(this);
        board = tab.newBoardInput(controls::gestures);
    }

    Optional<Asking> asking() {
        return asking;
    }

    void stopAsking() {
        asking = Optional.empty();
    }

    /** A lesson's page offers no command that would change its question, or lead away from the student's own moves. */
    boolean offers(ProblemCommand command, boolean isInLesson) {
        return command.enabled().getAsBoolean()
                && (!isInLesson || (command.onlyShows() && !(tab.activity() instanceof TakesMoves)));
    }

    boolean shows(PaneId pane) {
        return new ShownPanes(tab, Surface.PAGE).contains(pane);
    }

    @Override
    public Language language() {
        return language.get();
    }

    @Override
    public void askText(Message question, String present, Consumer<String> then) {
        asking = Optional.of(new Asking(question, present, then));
    }

    @Override
    public List<OwnBoard> ownBoards() {
        return List.of();
    }

    @Override
    public boolean hasFiles() {
        return false;
    }

    @Override
    public void openFile() {}

    @Override
    public void saveFile(Message title, String name, String extension, Supplier<String> text) {}
}
