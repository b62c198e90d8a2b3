package dfslab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.export.Format;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Theme;
import dfslab.ui.model.ExportPlan;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window as a whole: its look, its memory, its exports and its access. */
class RoomWindowTest extends WindowRig {
    @Test
    void theLanguageSwitchesWithoutLosingThePlace() {
        show("cut --solution 200");
        run(Command.LANGUAGE);
        awaitText("sentence", "第 200 种剪法");
        run(Command.PRESENT);
        await(() -> find("results").isEmpty() && find("code").isEmpty() && stage.isFullScreen(), bare -> bare);
        run(Command.SHOW_CODE);
        await(() -> find("code"), Optional::isPresent);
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
        workspace.settings().save();
        java.nio.file.Path file = folder.resolve("settings.properties");
        assertThat(Files.readString(file)).contains("version=1", "scene.cut=cut --size 4x4 --at enter\\:UR");
        Files.writeString(file, Files.readString(file).replace("zoom=110", "zoom=huge"));
        open(PuzzleTab.ALL);
        assertThat(read(() -> List.of(workspace.look().theme(), workspace.look().zoom(), workspace.selected())))
                .containsExactly(Theme.DARK, 100, 2);
        closeWindow();
        Files.write(file, new byte[] {7, 7, 0, -1, 0, 0, 3});
        open(PuzzleTab.ALL);
        assertThat(read(() -> workspace.look().theme())).isEqualTo(Theme.LIGHT);
    }

    @Test
    void theBoardAndTheWindowAreSavedAsPng() throws IOException {
        show("cut --solution 1");
        picked = folder.resolve("board.png");
        run(Command.SAVE_BOARD_4X);
        awaitText("notice", "board.png");
        BufferedImage board = ImageIO.read(picked.toFile());
        assertThat(board.getWidth()).isEqualTo(2080);
        assertThat(board.getHeight()).as("room for the caption").isGreaterThan(2080);
        assertThat(board.getRGB(300, 300) & 0xFFFFFF).isEqualTo(Role.PIECE.rgb(Theme.LIGHT));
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
        run(Command.SAVE_BOARD_1X);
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
    void everyCommandHasAKeyOfItsOwnAndAPlaceInAMenu() {
        assertThat(Arrays.stream(Command.values()).map(command -> read(command::keys)))
                .doesNotHaveDuplicates();
        assertThat(Arrays.stream(Command.Menu.values())
                        .flatMap(menu -> menu.groups().stream())
                        .flatMap(List::stream))
                .containsExactlyInAnyOrder(Command.values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock --seen 1-2", "cycles --mode try", "cut --mode predict"})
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
}
