package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.App;
import dfslab.Samples;
import dfslab.desktop.dialog.FilePicker;
import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Clipboards;
import dfslab.desktop.model.Status;
import dfslab.desktop.model.Workspace;
import dfslab.desktop.model.store.Settings;
import dfslab.desktop.pane.BoardView;
import dfslab.desktop.window.MainWindow;
import dfslab.engine.graph.Edge;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Language;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.EdgeBoard;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Mode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The real window under a robot, with files and settings in a scratch folder. Any uncaught error fails the test. */
abstract class WindowRig {
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 30);

    @TempDir
    Path folder;

    final FxRobot robot = new FxRobot();
    final List<Throwable> errors = new CopyOnWriteArrayList<>();
    Workspace workspace;
    MainWindow window;
    Stage stage;
    /** What the next file dialog answers. */
    volatile Path picked;

    @BeforeEach
    void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        open(Samples.APP);
    }

    /** Most tests are of the debugger, so they leave the mode that a first launch has. */
    boolean beginsInWatch() {
        return true;
    }

    void open(App app) {
        onUi(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> errors.add(error));
            Settings settings = Settings.load(folder.resolve("settings.properties"));
            settings.set("language", Language.ENGLISH);

            stage = new Stage();
            window = new MainWindow(
                    stage,
                    app.scenes(),
                    settings,
                    new FilePicker() {
                        @Override
                        public Optional<Path> toOpen(Window owner, String title) {
                            assertOutsideOfEvents();
                            return Optional.ofNullable(picked);
                        }

                        @Override
                        public Optional<Path> toSave(Window owner, String title, String name, String extension) {
                            assertOutsideOfEvents();
                            return Optional.ofNullable(picked);
                        }
                    },
                    Runnable::run);
            workspace = window.workspace();
            if (beginsInWatch()) {
                workspace.tabs().all().forEach(tab -> tab.setMode(Mode.WATCH));
            }
            stage.setX(0);
            stage.setY(0);
            window.show();
            stage.requestFocus();
        });
        awaitRest();
    }

    @AfterEach
    void closeWindow() {
        onUi(() -> {
            window.close();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        assertThat(errors).isEmpty();
    }

    static <T> T read(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static void onUi(Runnable action) {
        read(() -> {
            action.run();
            return true;
        });
    }

    /** Waits for the next frame to be laid out. */
    void frame() {
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(null);
        onUi(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        onUi(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    <T> void await(Supplier<T> value, Predicate<T> wanted) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        for (T seen = read(value); !wanted.test(seen); seen = read(value)) {
            assertThat(errors).isEmpty();
            assertThat(System.nanoTime()).as("still waiting, with %s", seen).isLessThan(deadline);
            frame();
        }
    }

    void awaitText(String id, String part) {
        await(() -> text(id), text -> text.contains(part));
    }

    void awaitCount(String count) {
        await(() -> text("count"), count::equals);
    }

    void awaitRest() {
        frame();
        await(() -> Status.of(workspace), status -> !(status instanceof Status.Working));
        frame();
    }

    Tab tab() {
        return workspace.tab();
    }

    String line() {
        return workspace.sceneLine();
    }

    long stepNumber() {
        return read(() -> tab().search().player().position().number());
    }

    static Optional<Node> find(String id) {
        return Window.getWindows().stream()
                .map(shown -> shown.getScene().lookup("#" + id))
                .filter(Objects::nonNull)
                .findFirst();
    }

    static String text(String id) {
        return find(id).map(node -> node instanceof Labeled label ? label.getText() : node.getAccessibleText())
                .orElse("");
    }

    <T> T node(String id, Class<T> type) {
        await(() -> find(id), Optional::isPresent);
        return type.cast(read(() -> find(id).orElseThrow()));
    }

    void click(String id) {
        Node node = node(id, Node.class);
        frame();
        click(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
    }

    void click(Supplier<Point2D> place) {
        robot.moveTo(read(place), org.testfx.robot.Motion.DIRECT).clickOn(MouseButton.PRIMARY);
        frame();
    }

    Point2D onBoard(Point point) {
        return ((BoardView) find("board").orElseThrow()).onScreen(point);
    }

    Diagram diagram() {
        return ((EdgeBoard) tab().board()).diagram();
    }

    void clickDot(int number) {
        click(() -> onBoard(diagram().dots().get(number - 1)));
    }

    /** Clicks where the edge is furthest from all else. Near another line, a click would ask which one is meant. */
    void clickEdge(int one, int other) {
        Edge edge = Edge.of(one - 1, other - 1);
        click(() -> onBoard(IntStream.range(30, 70)
                .mapToObj(part -> diagram().line(edge).at(part / 100.0))
                .max(Comparator.comparingDouble(point -> clearance(edge, point)))
                .orElseThrow()));
    }

    private double clearance(Edge edge, Point point) {
        Diagram diagram = diagram();
        DoubleStream toLines = diagram.lines().keySet().stream()
                .filter(each -> !each.equals(edge))
                .mapToDouble(each -> diagram.line(each).distanceTo(point));
        DoubleStream toDots =
                IntStream.range(0, diagram.dots().size()).mapToDouble(dot -> diagram.distanceToRim(dot, point));
        return DoubleStream.concat(toLines, toDots).min().orElseThrow();
    }

    void clickCell(String id, long index) {
        CellsView cells = (CellsView) node(id, Node.class).getParent();
        click(() -> cells.onScreen(index));
    }

    void press(KeyCode... keys) {
        for (KeyCode key : keys) {
            robot.type(key);
        }
        frame();
    }

    void run(Command command) {
        onUi(() -> window.actions().run(command));
        frame();
    }

    void show(String scene) {
        onUi(() -> workspace.importer().openScene(scene));
        awaitRest();
    }

    void paste(String text) {
        onUi(() -> Clipboards.put(text));
        run(Command.PASTE);
        awaitRest();
    }

    void enter(String id, String text) {
        TextInputControl field = node(id, TextInputControl.class);
        onUi(() -> field.setText(text));
    }

    void fire(String id) {
        Node node = node(id, Node.class);
        onUi(() -> node.fireEvent(new ActionEvent()));
        frame();
    }

    @SuppressWarnings("unchecked")
    <T> void choose(String id, T value) {
        ComboBox<T> box = node(id, ComboBox.class);
        onUi(() -> box.setValue(value));
        frame();
    }

    /** Picks the line of a menu that shows a text. */
    void chooseText(String id, String text) {
        ComboBox<?> box = node(id, ComboBox.class);
        await(() -> titlesOf(box), titles -> titles.contains(text));
        onUi(() -> box.getSelectionModel().select(titlesOf(box).indexOf(text)));
        frame();
    }

    private static <T> List<String> titlesOf(ComboBox<T> box) {
        return box.getItems().stream().map(box.getConverter()::toString).toList();
    }

    /** A native file chooser that is opened from an event handler can crash GTK. */
    private static void assertOutsideOfEvents() {
        assertThat(new Throwable().getStackTrace())
                .noneMatch(frame -> frame.getMethodName().equals("fireEvent"));
    }
}
