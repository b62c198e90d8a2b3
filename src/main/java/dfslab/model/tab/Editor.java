package dfslab.model.tab;

import dfslab.model.service.Host;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.scene.Scene;
import dfslab.work.Scope;
import dfslab.work.Slot;
import dfslab.work.Work;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Changes what is on a tab's board, with undo. A new board may have to be read and laid out first; the old one stays until
 * then, and whatever the user asks for in the meantime takes the place of that request.
 */
public final class Editor {
    /** What is to be shown, with the drawing that took the time. */
    private record Prepared<T>(T wanted, Setup setup, Drawing drawing) {}

    private static final int MOST_EARLIER = 40;

    private final Host host;
    private final Slot preparing;
    private final History<Setup> history;
    private final BiConsumer<Setup, Drawing> show;
    private final Deque<Setup> earlier = new ArrayDeque<>();
    private List<Question> cases = List.of();
    private Setup shown;
    private long requests;

    Editor(Setup first, Scope scope, Host host, BiConsumer<Setup, Drawing> show) {
        this.host = host;
        this.show = show;
        preparing = new Slot(scope);
        history = new History<>(first);
        shown = first;
    }

    public Setup setup() {
        return shown;
    }

    /** Asks another question about the same board. */
    public void ask(Question question) {
        change(shown.with(question));
    }

    public void change(Setup next) {
        if (!next.equals(shown) || !next.equals(history.present())) {
            request(next, () -> history.push(next));
        }
    }

    /** Changes to a setup that takes time to make. */
    public void load(Work<Setup> work) {
        prepare(work, setup -> setup, history::push);
    }

    /** The boards that others have replaced in this run, the newest first. An edit replaces none. */
    public List<Setup> earlier() {
        return List.copyOf(earlier);
    }

    /** Notes that the board on show is about to give way to another. */
    public void setAside() {
        earlier.remove(shown);
        earlier.push(shown);
        if (earlier.size() > MOST_EARLIER) {
            earlier.removeLast();
        }
    }

    /** Shows a setup without making it a step to undo, as in the middle of a drag. */
    public void preview(Setup next) {
        request(next, () -> {});
    }

    /** The questions of the input that was read last. */
    public List<Question> cases() {
        return cases;
    }

    public void setCases(List<Question> loaded, Appearance appearance) {
        setAside();
        cases = loaded;
        loaded.stream()
                .findFirst()
                .map(question -> new Setup(question, appearance))
                .ifPresent(first -> request(first, () -> history.push(first)));
    }

    /** Returns what makes Undo forget all changes from now on, such as a lesson's pages. */
    public Runnable checkpoint() {
        return history.checkpoint();
    }

    boolean canUndo() {
        return history.previous().isPresent();
    }

    public boolean canRedo() {
        return history.next().isPresent();
    }

    void undo() {
        history.previous().ifPresent(setup -> request(setup, history::undo));
    }

    public void redo() {
        history.next().ifPresent(setup -> request(setup, history::redo));
    }

    void open(Scene scene, Consumer<Scene> opened) {
        setAside();
        request(scene.setup(), () -> accept(scene, opened));
    }

    void open(Work<Scene> work, Consumer<Scene> opened) {
        setAside();
        prepare(work, Scene::setup, scene -> accept(scene, opened));
    }

    private void accept(Scene scene, Consumer<Scene> opened) {
        history.push(scene.setup());
        opened.accept(scene);
    }

    /** Grows with every request, so that slow work can tell whether it has been overtaken. */
    public long requests() {
        return requests;
    }

    public boolean isPreparing() {
        return preparing.isBusy();
    }

    public void cancel() {
        preparing.cancel();
        host.changed();
    }

    private void request(Setup next, Runnable then) {
        if (next.drawsInstantly()) {
            requests++;
            preparing.cancel();
            install(next, next.draw());
            then.run();
        } else {
            prepare(progress -> next, setup -> setup, setup -> then.run());
        }
    }

    private <T> void prepare(Work<T> work, Function<T, Setup> setupOf, Consumer<T> then) {
        requests++;
        preparing.start(
                progress -> {
                    T wanted = work.run(progress);
                    Setup setup = setupOf.apply(wanted);
                    return new Prepared<>(wanted, setup, setup.draw());
                },
                prepared -> {
                    install(prepared.setup(), prepared.drawing());
                    then.accept(prepared.wanted());
                },
                host.notices()::complain);
        host.changed();
    }

    private void install(Setup next, Drawing drawing) {
        if (!next.equals(shown)) {
            shown = next;
            show.accept(next, drawing);
        }
        host.changed();
    }
}
