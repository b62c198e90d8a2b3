package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.RandomQuestions;
import dfslab.Samples;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.model.code.MyCode;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Census;
import dfslab.engine.search.Progress;
import dfslab.engine.text.Numbers;
import dfslab.teach.command.Command;
import dfslab.teach.scene.Scene;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A seeded user who does anything in any order. {@code -Dactions=N} and {@code -Dseed=S} make it a longer or another run. */
class RandomUserTest extends WindowRig {
    private static final int ACTIONS = Integer.getInteger("actions", 350);
    private static final int CHECKPOINTS = 7;
    private static final int COLLECTIONS = 4;
    private static final Set<Command> NEVER = Set.of(Command.QUIT, Command.PRESENT, Command.ZOOM_IN);

    private final Random random = new Random(Long.getLong("seed", 1));
    private int countsChecked;

    @Test
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    @Tag("long")
    void nothingBreaksAndNothingGrows() {
        List<Long> heap = new ArrayList<>();
        for (int done = 1; done <= ACTIONS; done++) {
            onUi(this::act);
            frame();
            assertThat(errors).as("after action %d", done).isEmpty();
            checkCount();
            if (done % (ACTIONS / CHECKPOINTS) == 0) {
                heap.add(heapAtRest());
            }
        }
        // Where the walk leads depends on how soon jobs end, and many views have no count. So it goes on until it has
        // seen enough.
        for (int more = 0; countsChecked <= ACTIONS / 5 && more < ACTIONS; more++) {
            if (more % CHECKPOINTS == 0) {
                show("lock");
            }
            onUi(this::act);
            frame();
            assertThat(errors).isEmpty();
            checkCount();
        }
        assertThat(countsChecked)
                .as("counts that were compared with the search")
                .isGreaterThan(ACTIONS / 5);
        System.out.println("Random user: heap at rest in MB " + heap + ", threads " + Thread.activeCount());
        assertThat(heap.get(heap.size() - 1)).isLessThan(heap.get(1) + 24);
        assertThat(Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith("dfs-lab")))
                .hasSizeLessThan(20);
    }

    private void act() {
        List<Window> dialogs = Window.getWindows().stream()
                .filter(other -> !other.equals(stage))
                .toList();
        if (!dialogs.isEmpty() && random.nextInt(3) == 0) {
            dialogs.forEach(Window::hide);
        }
        Parent root = (dialogs.isEmpty() || !dialogs.get(0).isShowing() ? stage : dialogs.get(0))
                .getScene()
                .getRoot();
        picked = folder.resolve("file" + random.nextInt(3));
        switch (random.nextInt(10)) {
            case 0, 1, 2 ->
                RandomQuestions.pick(
                                window.actions()
                                        .all()
                                        .filter(action -> NEVER.stream()
                                                .map(window.actions()::of)
                                                .noneMatch(action::equals))
                                        .toList(),
                                random)
                        .run();
            case 3, 4, 5 -> any(root, PictureView.class).ifPresent(this::gesture);
            case 6, 7 -> any(root, ButtonBase.class).ifPresent(ButtonBase::fire);
            case 8 ->
                any(root, ComboBox.class)
                        .ifPresent(box -> box.getSelectionModel()
                                .select(random.nextInt(
                                        Math.max(1, box.getItems().size()))));
            default -> sometimes(root);
        }
    }

    private void sometimes(Parent root) {
        switch (random.nextInt(4)) {
            case 0 -> workspace.tabs().open(Scene.of(Setup.of(RandomQuestions.maybeFaulty(random.nextInt(1000)))));
            case 1 -> {
                stage.setWidth(1024 + random.nextInt(376));
                stage.setHeight(640 + random.nextInt(260));
            }
            case 2 ->
                any(root, TextField.class).ifPresent(field -> field.setText(Integer.toString(random.nextInt(300) - 5)));
            default ->
                // Only a node that can take the focus ever gets a key.
                any(root, Node.class, Node::isFocusTraversable)
                        .ifPresent(node -> node.fireEvent(new KeyEvent(
                                KeyEvent.KEY_PRESSED,
                                "",
                                "",
                                RandomQuestions.pick(
                                        List.of(KeyCode.UP, KeyCode.DOWN, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.SPACE),
                                        random),
                                false,
                                false,
                                false,
                                false)));
        }
    }

    private <T> Optional<T> any(Parent root, Class<T> type) {
        return any(root, type, node -> true);
    }

    private <T> Optional<T> any(Parent root, Class<T> type, Predicate<T> wanted) {
        List<T> usable = within(root)
                .filter(type::isInstance)
                .map(type::cast)
                .filter(wanted)
                .toList();
        return usable.isEmpty() ? Optional.empty() : Optional.of(RandomQuestions.pick(usable, random));
    }

    private static Stream<Node> within(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(RandomUserTest::within))
                : Stream.of(node);
    }

    private void gesture(PictureView view) {
        boolean drags = random.nextInt(3) == 0;
        Point2D at = Point2D.ZERO;
        for (EventType<MouseEvent> type : List.of(
                MouseEvent.MOUSE_MOVED,
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_RELEASED,
                MouseEvent.MOUSE_CLICKED)) {
            if (type.equals(MouseEvent.MOUSE_MOVED) || (drags && type.equals(MouseEvent.MOUSE_DRAGGED))) {
                at = view.localToScene(random.nextDouble() * view.getWidth(), random.nextDouble() * view.getHeight());
            }
            view.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    !drags,
                    new PickResult(view, at.getX(), at.getY())));
        }
    }

    /** The number on the screen is the count of the question on the screen, as the search itself finds it. */
    private void checkCount() {
        CompletableFuture<Map.Entry<Optional<Question>, String>> shown = new CompletableFuture<>();
        Runnable listener =
                () -> shown.complete(Map.entry(tab().source().asked(), tab().hidesAnswers() ? "" : text("count")));
        onUi(() -> stage.getScene().addPostLayoutPulseListener(listener));
        frame();
        onUi(() -> stage.getScene().removePostLayoutPulseListener(listener));
        Optional<Question> question =
                shown.join().getKey().filter(Question::isSmall).filter(Question::hasSolutions);
        String count = shown.join().getValue();
        // A presentation has no such count, and one that is hidden gives way to the number found so far.
        if (count.matches("\\d.*") && question.isPresent()) {
            countsChecked++;
            assertThat(count)
                    .as("%s", question)
                    .isEqualTo(Numbers.grouped(
                            Census.total(question.get().root(), Progress.NONE).solutions()));
        }
    }

    /** What the background threads are doing, other than waiting for work. */
    private static List<StackTraceElement> framesOfWork() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> thread.getKey().getName().startsWith("dfs-lab"))
                .flatMap(thread -> Arrays.stream(thread.getValue()))
                .filter(frame -> frame.getClassName().startsWith("dfslab."))
                .toList();
    }

    private long heapAtRest() {
        onUi(() -> {
            Window.getWindows().stream()
                    .filter(other -> !other.equals(stage))
                    .toList()
                    .forEach(Window::hide);
            while (workspace.tasks().current().isPresent()) {
                workspace.tasks().cancel(workspace.tasks().current().get());
            }
            // A recording is kept by design, until the next run.
            workspace.tabs().all().forEach(tab -> workspace.code().of(tab).ifPresent(MyCode::cancel));
            workspace.notices().dismiss();
            workspace.lessons().setEditing(false);
            // With no display, a copied picture lies in this heap, and not in the system's.
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, ""));
            // Canvases take memory by their size.
            stage.setWidth(1366);
            stage.setHeight(768);
        });
        for (String problem : List.of("cut", "cycles", "lock")) {

            show(problem);
        }
        await(RandomUserTest::framesOfWork, List::isEmpty);
        // The renderer frees a lost canvas's texture only in a frame after a collection.
        return LongStream.range(0, COLLECTIONS)
                .map(round -> {
                    frame();
                    return liveMegabytes();
                })
                .min()
                .orElseThrow();
    }

    /** JavaFX keeps spare textures behind soft references, so those are cleared first. */
    private static long liveMegabytes() {
        Samples.collectAllGarbage();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum()
                >> 20;
    }
}
