package dfslab.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dfslab.desktop.window.MainWindow;
import dfslab.engine.text.Language;
import dfslab.teach.command.Command;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Mode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The window stays simple, and its words stay whole. */
class CalmWindowTest extends WindowRig {
    private static final int MOST_CONTROLS = 35;
    private static final int MOST_MENU_ITEMS = 60;

    private Stream<Node> shown() {
        return stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lock",
                "cycles --step 2000",
                "cut --mistake no-twin",
                "lock --mode predict",
                "cycles --goal visit"
            })
    void watchAndPredictHaveFewControls(String scene) {
        show(scene);
        assertThat(read(() -> shown().filter(node -> node instanceof ButtonBase
                                || node instanceof ComboBox
                                || "timeline".equals(node.getId()))
                        .map(Node::toString)
                        .toList()))
                .hasSizeBetween(20, MOST_CONTROLS);
    }

    @Test
    void theMenusAreShortAndOfferNothingThatHasAButton() {
        List<String> items = read(() -> ((MenuBar) stage.getScene().lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> {
                            menu.getOnShowing().handle(null);
                            return menu.getItems().stream()
                                    .filter(item -> !(item instanceof SeparatorMenuItem))
                                    .map(MenuItem::getText);
                        })
                        .toList());
        assertThat(items).hasSizeBetween(30, MOST_MENU_ITEMS).doesNotHaveDuplicates();
        assertThat(read(() -> shown().filter(ButtonBase.class::isInstance)
                        .map(ButtonBase.class::cast)
                        .map(button -> button.getText().isEmpty() ? button.getAccessibleText() : button.getText())
                        .toList()))
                .doesNotContainAnyElementsOf(items);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    @Tag("long")
    void noLabelIsCutShortInTheSmallestWindow(Language language) {
        onUi(() -> {
            workspace.preferences().changeLook(look -> look.withLanguage(language));
            stage.setWidth(MainWindow.LEAST_WIDTH);
            stage.setHeight(MainWindow.LEAST_HEIGHT);
        });
        await(() -> stage.getScene().getRoot().getLayoutBounds().getWidth(), width -> width <= MainWindow.LEAST_WIDTH);
        for (Tab each : read(() -> workspace.tabs().all())) {
            onUi(() -> workspace.tabs().select(each));
            for (Mode mode : Mode.values()) {
                onUi(() -> each.setMode(mode));
                assertWhole();
                onUi(() -> each.activity()
                        .nextClick(Long.MAX_VALUE)
                        .ifPresent(click -> click.effect().run()));
                assertWhole();
            }
            run(Command.WATCH);
            onUi(() -> each.editor()
                    .ask(each.question().withMistake(each.question().mistakes().get(0))));
            assertWhole();
            for (String drawer : List.of("open-mistake", "open-options")) {
                click(drawer);
                assertWhole();
            }
        }
        show("cycles --step 2000 --show code,stack,tree,results");
        click("open-pruning");
        assertWhole();
        run(Command.ADD_PAGE);
        assertWhole();
    }

    /** A label that is cut short paints another text than its own. */
    private void assertWhole() {
        awaitRest();
        assertThat(read(() -> shown().filter(Labeled.class::isInstance)
                        .map(Labeled.class::cast)
                        .filter(label ->
                                label.getText() != null && !label.getText().isEmpty())
                        .filter(label ->
                                label.localToScene(label.getLayoutBounds()).getMaxX()
                                                > stage.getScene().getWidth() + 1
                                        || label.getChildrenUnmodifiable().stream()
                                                .anyMatch(part -> part instanceof Text text
                                                        && part.getStyleClass().contains("text")
                                                        && !text.getText().equals(label.getText())))
                        .map(Labeled::getText)
                        .toList()))
                .as(read(this::line))
                .isEmpty();
    }

    @Test
    void theKeysStillWorkAfterAMenuIsLeftByKeyboard() {
        click("menu-lessons");
        await(() -> Window.getWindows().size(), open -> open == 2);
        press(KeyCode.RIGHT, KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.T);
        await(() -> tab().activity().mode(), Mode.TRY::equals);
    }
}
