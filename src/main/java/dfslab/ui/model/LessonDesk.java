package dfslab.ui.model;

import dfslab.scene.Lesson;
import dfslab.scene.LessonFormat;
import dfslab.text.AtomicFile;
import dfslab.text.Language;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The lesson that is open, its page, and whether it has unsaved changes. */
public final class LessonDesk {
    private final Workspace workspace;
    private @Nullable Lesson lesson;
    private @Nullable Lesson saved;
    private @Nullable Path file;
    /** The name of a shipped lesson, which follows the language for as long as it is unchanged. */
    private String shipped = "";

    private int page;

    LessonDesk(Workspace workspace) {
        this.workspace = workspace;
    }

    public Optional<Lesson> lesson() {
        return Optional.ofNullable(lesson);
    }

    public int pageIndex() {
        return page;
    }

    public Optional<Lesson.Page> page() {
        return lesson().map(open -> open.pages().get(page));
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean hasUnsavedChanges() {
        return lesson != null && !lesson.equals(saved);
    }

    public void openShipped(String name) {
        open(Lesson.shipped(name, workspace.look().language()), null);
        shipped = name;
    }

    public void open(Lesson other, @Nullable Path from) {
        close();
        lesson = other;
        saved = other;
        file = from;
        turnTo(0);
    }

    public void close() {
        lesson = null;
        saved = null;
        file = null;
        shipped = "";
        page = 0;
        workspace.changed();
    }

    void followLanguage() {
        if (!shipped.isEmpty() && !hasUnsavedChanges()) {
            lesson = Lesson.shipped(shipped, workspace.look().language());
            saved = lesson;
        }
    }

    public boolean hasPage(int index) {
        return lesson != null && index >= 0 && index < lesson.pages().size();
    }

    public void turnTo(int index) {
        if (hasPage(index)) {
            page = index;
            workspace.openScene(page().orElseThrow().scene());
        }
    }

    /** Adds the current view after the current page, beginning a lesson if none is open. */
    public void addPage() {
        Language language = workspace.look().language();
        TabModel tab = workspace.tab();
        Lesson.Page added = new Lesson.Page(
                language.say(tab.question().title()),
                language.say(tab.sentence()),
                tab.scene().line());
        int index = lesson == null ? 0 : page + 1;
        lesson = lesson().orElse(new Lesson(language.say("lesson.untitled"), List.of()))
                .edited(pages -> pages.add(index, added));
        page = index;
        workspace.changed();
    }

    public void rename(String title) {
        change(open -> new Lesson(title, open.pages()));
    }

    public void editPage(UnaryOperator<Lesson.Page> edit) {
        change(open -> open.edited(pages -> pages.set(page, edit.apply(pages.get(page)))));
    }

    public void movePage(int by) {
        if (hasPage(page + by)) {
            change(open -> open.edited(pages -> Collections.swap(pages, page, page + by)));
            page += by;
        }
    }

    /** A lesson keeps at least one page. */
    public void removePage() {
        if (hasPage(1)) {
            change(open -> open.edited(pages -> pages.remove(page)));
            turnTo(hasPage(page) ? page : page - 1);
        }
    }

    private void change(UnaryOperator<Lesson> edit) {
        lesson = lesson().map(edit).orElse(null);
        workspace.changed();
    }

    public void save(Path to, Runnable then) {
        lesson().ifPresent(saving ->
                workspace.save(to, progress -> AtomicFile.write(to, LessonFormat.write(saving)), () -> {
                    if (lesson != null) {
                        saved = saving;
                        file = to;
                        shipped = "";
                    }
                    then.run();
                }));
    }
}
