package dfslab.ui.model;

import dfslab.program.CodeLanguage;
import dfslab.puzzle.Question;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Scene;
import dfslab.search.Progress;
import dfslab.text.Failure;
import dfslab.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that the window holds: its tabs, its look, the lesson, and the work going on in the background. */
public final class Workspace implements Host {
    /**
     * A message for the user.
     *
     * @param problem whether it stays until it is dismissed
     */
    public record Notice(Message message, boolean problem) {}

    /** Work that the status bar shows and can cancel. */
    public record Chore(Message title, Job<?> job) {}

    private final Settings settings;
    private final Scene.Parser parser;
    private final List<TabModel> tabs;
    private final LessonDesk lessons = new LessonDesk(this);
    private final Map<Integer, Scene> remembered = new HashMap<>();
    private final List<Chore> saves = new ArrayList<>();
    private @Nullable Chore loading;
    private @Nullable Notice notice;
    private Runnable listener = () -> {};
    private Look look;
    private CodeLanguage code;
    private boolean presentsCode;
    private int selected;

    public Workspace(List<Question> firstQuestions, Settings settings, Scene.Parser parser) {
        this.settings = settings;
        this.parser = parser;
        look = Look.from(settings);
        code = settings.get("code", CodeLanguage.JAVA);
        tabs = firstQuestions.stream()
                .map(question -> new TabModel(question, this))
                .toList();
        selected = settings.get("tab", 0, tabs.size() - 1, 0);
    }

    public void onChange(Runnable other) {
        listener = other;
    }

    @Override
    public void changed() {
        listener.run();
    }

    public Settings settings() {
        return settings;
    }

    public Scene.Parser parser() {
        return parser;
    }

    public List<TabModel> tabs() {
        return tabs;
    }

    public TabModel tab() {
        return tabs.get(selected);
    }

    public int selected() {
        return selected;
    }

    public void select(int index) {
        notice = index == selected ? notice : null;
        selected = Math.min(index, tabs.size() - 1);
        Optional.ofNullable(remembered.get(selected)).ifPresent(this::open);
        changed();
    }

    public LessonDesk lessons() {
        return lessons;
    }

    public Look look() {
        return look;
    }

    public void setLook(Look next) {
        next.store(look, settings);
        look = next;
        lessons.followLanguage();
        changed();
    }

    public CodeLanguage code() {
        return code;
    }

    public void setCode(CodeLanguage language) {
        code = language;
        settings.set("code", language);
        changed();
    }

    /** Whether a pane is on show. A presentation has only the board, or what takes its place, and the code if asked for. */
    public boolean shows(TabModel tab, PaneId pane) {
        if (look.presenting() && !pane.takesCentre()) {
            return pane == PaneId.CODE && presentsCode;
        }
        boolean ofTheSearch = pane == PaneId.TREE || pane.takesCentre();
        return tab.panes().contains(pane) && !(ofTheSearch && tab.mode() != Mode.WATCH);
    }

    public void toggle(PaneId pane) {
        if (look.presenting() && pane == PaneId.CODE) {
            presentsCode = !presentsCode;
            changed();
            return;
        }
        boolean hiddenByMode = tab().mode() != Mode.WATCH && (pane == PaneId.TREE || pane.takesCentre());
        if (hiddenByMode) {
            tab().setMode(Mode.WATCH);
        }
        if (!hiddenByMode || !tab().panes().contains(pane)) {
            tab().toggle(pane);
        }
    }

    public void openScene(String line) {
        load(progress -> parser.parse(line), this::open);
    }

    public void open(Scene scene) {
        selected = indexOf(scene);
        remembered.remove(selected);
        tab().open(scene);
        changed();
    }

    /** Takes the scenes of the last run. Each is opened when its tab is first shown, so that none slows the start. */
    public void remember(List<Scene> scenes) {
        scenes.forEach(scene -> remembered.put(indexOf(scene), scene));
    }

    private int indexOf(Scene scene) {
        return tabs.stream()
                .map(tab -> tab.question().name())
                .toList()
                .indexOf(scene.question().name());
    }

    @Override
    public boolean animates() {
        return look.animated();
    }

    public Optional<Notice> notice() {
        return Optional.ofNullable(notice);
    }

    @Override
    public void tell(Message note) {
        setNotice(new Notice(note, false));
    }

    public void complain(Failure failure) {
        setNotice(new Notice(failure.message(), true));
    }

    public void setNotice(@Nullable Notice other) {
        notice = other;
        changed();
    }

    @Override
    public <T> void load(Job.Work<T> work, Consumer<T> done) {
        if (loading != null) {
            loading.job().abandon();
        }
        loading = new Chore(
                Message.of("status.loading"),
                Job.start(
                        work,
                        loaded -> {
                            loading = null;
                            done.accept(loaded);
                            changed();
                        },
                        failure -> {
                            loading = null;
                            complain(failure);
                        }));
        changed();
    }

    /** Writes a file in the background, and says how that went. */
    public void save(Path file, Consumer<Progress> work, Runnable then) {
        Message title = Message.of("status.saving", String.valueOf(file.getFileName()));
        Runnable ended = () -> saves.removeIf(chore -> chore.job().isDone());
        saves.add(new Chore(
                title,
                Job.start(
                        progress -> {
                            work.accept(progress);
                            return file;
                        },
                        written -> {
                            ended.run();
                            tell(Message.of("notice.saved", written.toString()));
                            then.run();
                        },
                        failure -> {
                            ended.run();
                            complain(failure);
                        })));
        changed();
    }

    public Optional<Chore> chore() {
        return Optional.ofNullable(loading).or(() -> saves.stream().findFirst());
    }

    /** Cancels what the status bar shows. */
    public void cancel() {
        chore().ifPresentOrElse(
                        chore -> {
                            chore.job().abandon();
                            saves.remove(chore);
                            loading = null;
                        },
                        tab()::cancel);
        changed();
    }

    /** Stops all work, and puts the scenes into the settings for next time. */
    public void close() {
        settings.set("tab", selected);
        for (TabModel tab : tabs) {
            settings.set(
                    sceneKey(tab.question()),
                    remembered.getOrDefault(tabs.indexOf(tab), tab.scene()).line());
            tab.close();
            tab.counts().abandon();
        }
        while (chore().isPresent()) {
            cancel();
        }
    }

    public static String sceneKey(Question question) {
        return "scene." + question.name();
    }
}
