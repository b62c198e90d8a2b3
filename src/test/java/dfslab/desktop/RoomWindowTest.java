package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.Samples;
import dfslab.desktop.model.ExportPlan;
import dfslab.desktop.window.MainWindow;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Theme;
import dfslab.engine.text.Message;
import dfslab.io.export.Format;
import dfslab.teach.command.Action;
import dfslab.teach.command.Command;
import dfslab.teach.scene.Mode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window as a whole: its look, its memory, its exports and its access. */
class RoomWindowTest extends WindowRig {
    @Test
    void aLetterWorksWithAltTooAndASwipeZoomsAsFarAsItGoes() {
        robot.push(KeyCode.ALT, KeyCode.T);
        await(() -> tab().activity().mode(), Mode.TRY::equals);
        show("lock");
        Node tree = node("tree", Node.class);
        onUi(() -> IntStream.range(0, 20)
                .forEach(part -> tree.fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        5,
                        5,
                        5,
                        5,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        2,
                        0,
                        2,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null))));
        assertThat(read(() -> tab().camera().zoom())).isBetween(1.14, 1.16);
    }

    @Test
    void theLanguageSwitchesWithoutLosingThePlace() {
        show("cut --solution 200");
        run(Command.LANGUAGE);
        awaitText("sentence", "第 200 种剪法");
        run(Command.PRESENT);
        await(() -> find("results").isEmpty() && find("code").isPresent() && stage.isFullScreen(), bare -> bare);
        run(Command.SHOW_CODE);
        await(() -> find("code"), Optional::isEmpty);
    }

    @Test
    void aCopiedSceneBringsTheViewBack() {
        String scene = "cycles --start 5 --seen 1-2 --prune cut-off --at enter:5,1,2 --mode predict --show code";
        paste(scene);
        run(Command.COPY_SCENE);
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo(scene);
    }

    @Test
    void lookAndScenesAreRememberedAndDamageFallsBack() throws IOException {
        show("cut --size 4x4 --at enter:UR");
        run(Command.DARK);
        run(Command.ZOOM_IN);
        closeWindow();

        java.nio.file.Path file = folder.resolve("settings.properties");
        assertThat(Files.readString(file)).contains("version=1", "scene.cut=cut --size 4x4 --at enter\\:UR");
        Files.writeString(file, Files.readString(file).replace("zoom=110", "zoom=huge"));
        open(Samples.APP);
        assertThat(read(() -> List.of(
                        workspace.preferences().look().theme(),
                        workspace.preferences().look().zoom(),
                        workspace.tabs().all().indexOf(tab()))))
                .containsExactly(Theme.DARK, 100, 2);
        closeWindow();
        Files.write(file, new byte[] {7, 7, 0, -1, 0, 0, 3});
        open(Samples.APP);
        assertThat(read(() -> workspace.preferences().look().theme())).isEqualTo(Theme.LIGHT);
    }

    @Test
    void theWindowIsSavedAsPngAndTheBoardIsCopied() throws IOException {
        show("cut --solution 1");
        picked = folder.resolve("window.png");
        run(Command.SAVE_WINDOW);
        awaitText("notice", "window.png");
        BufferedImage whole = ImageIO.read(picked.toFile());
        Point2D piece = read(() -> onBoard(new Point(55, 55)));
        assertThat(whole.getWidth()).isEqualTo(1366);
        assertThat(whole.getRGB((int) piece.getX(), (int) piece.getY()) & 0xFFFFFF)
                .isEqualTo(Role.PIECE.rgb(Theme.LIGHT));
        run(Command.COPY_BOARD);
        awaitText("notice", "clipboard");
        picked = folder.resolve("gone/board.png");
        run(Command.SAVE_WINDOW);
        awaitText("notice", "no such file or folder");
    }

    @Test
    void theExportDialogPreviewsRefusesAndRemembers() throws IOException {
        run(Command.EXPORT);
        choose("export-what", ExportPlan.Subject.SHEET);
        choose("export-as", Format.SVG);
        enter("export-to", "389112");
        awaitText("export-note", "at most 2,500");
        enter("export-to", "12");
        awaitText("export-note", "pixels");
        assertThat(node("export-preview", ImageView.class).getImage()).isNotNull();
        picked = folder.resolve("sheet.svg");
        fire("export-save");
        awaitText("notice", "sheet.svg");
        assertThat(Files.readString(picked)).contains(">12</text>").doesNotContain(">13</text>");
        run(Command.EXPORT);
        assertThat(node("export-as", ComboBox.class).getValue()).isEqualTo(Format.SVG);
    }

    @Test
    void anUnexpectedErrorIsShownAndTheWindowGoesOn() {
        onUi(() -> window.report(new IllegalStateException("out of the blue")));
        assertThat(node("error-details", TextArea.class).getText()).contains("out of the blue");
        fire("dialog-close");
        run(Command.STEP);
        awaitText("sentence", "starts at dot 1");
    }

    @Test
    void everyCommandHasAKeyOfItsOwnWhichHelpLists() {
        for (String problem : List.of("lock", "cycles", "cut")) {
            show(problem);
            assertThat(read(() -> window.actions().all().map(Action::keys).toList()))
                    .doesNotHaveDuplicates();
        }
        run(Command.KEYS);
        GridPane list = node("key-list", GridPane.class);
        assertThat(read(() -> list.getChildren().stream()
                        .map(label -> ((Labeled) label).getText())
                        .toList()))
                .containsAll(Arrays.stream(Command.values())
                        .map(command -> Message.of(command.messageKey()).toString())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"lock --seen 1-2", "cycles --mode try", "cut --mode predict", "cut --mode explore --seen a2-b2"})
    void everyControlHasAnAccessibleName(String scene) {
        show(scene);
        List<Node> reachable = read(() -> stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node.isFocusTraversable() && node.isVisible())
                .toList());
        assertThat(reachable).hasSizeGreaterThan(20);
        assertThat(reachable.stream()
                        .filter(node -> node.getAccessibleText() == null
                                && !(node instanceof Labeled labeled
                                        && !labeled.getText().isBlank())))
                .isEmpty();
    }

    @Test
    void aDraggedDividerStaysThroughChangesOfModeLookAndRun() {
        Supplier<Double> position =
                () -> ((SplitPane) find("split-horizontal-board-tree-column").orElseThrow()).getDividerPositions()[0];
        Node divider = read(
                () -> ((SplitPane) find("split-horizontal-board-tree-column").orElseThrow())
                        .getChildrenUnmodifiable().stream()
                                .filter(part -> part.getStyleClass().contains("split-pane-divider"))
                                .findFirst()
                                .orElseThrow());
        robot.drag(read(() -> divider.localToScreen(2, 200))).dropBy(-80, 0);
        await(position, dragged -> dragged < 0.28);
        double dragged = read(position);
        for (Command command : List.of(Command.PREDICT, Command.SHOW_STACK, Command.DARK)) {
            run(command);
            frame();
            assertThat(read(position)).isCloseTo(dragged, org.assertj.core.api.Assertions.within(0.01));
        }
        closeWindow();
        open(Samples.APP);
        assertThat(read(position)).isCloseTo(dragged, org.assertj.core.api.Assertions.within(0.01));
    }

    @Test
    void aPaneKeepsItsShareWhenTheWindowShrinks() {
        SplitPane split = node("split-vertical-code-stack", SplitPane.class);
        double height = read(split::getHeight);
        onUi(() -> stage.setHeight(MainWindow.LEAST_HEIGHT));
        await(split::getHeight, now -> now < height - 50);
        frame();
        await(() -> split.getDividerPositions()[0], share -> Math.abs(share - 0.61) < 0.01);
    }

    @Test
    void theLessonEditorLiesBesideTheBoardAndOutlastsAChangeOfLook() {
        run(Command.ADD_PAGE);
        run(Command.DARK);
        Node editor = node("lesson-page-text", Node.class);
        awaitRest();
        Node board = node("board", Node.class);
        assertThat(read(() -> editor.localToScreen(0, 0).getX()))
                .isGreaterThan(
                        read(() -> board.localToScreen(board.getLayoutBounds()).getMaxX()));
        assertThat(read(() -> board.getLayoutBounds().getHeight())).isGreaterThan(350);
        assertThat(read(() -> Window.getWindows().size())).isOne();
    }
}
