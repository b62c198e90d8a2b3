package dfslab.desktop.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dfslab.desktop.model.service.Look;
import dfslab.engine.picture.Role;
import dfslab.engine.text.Assets;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.text.Words;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes controls in one look: its language, its zoom and its theme. Every control gets an accessible name. */
public record Kit(Look look) {
    private static final double FONT_SIZE = 13;

    public String say(Message message) {
        return look.language().say(message);
    }

    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public double px(double unzoomed) {
        return Math.round(unzoomed * look.scale());
    }

    /** The style sheets of a window or a pop-up. The colour roles and the fonts are made here, so they stand in one place. */
    public List<String> stylesheets() {
        String roles = Arrays.stream(Role.values())
                .map(role -> "-role-" + Words.of(role) + ": " + role.hex(look.theme()) + ";")
                .collect(joining());
        String made = ".root {" + roles + fontSize() + " -fx-font-family: \""
                + Fonts.family(look.language() == Language.CHINESE) + "\";}" + ".mono {-fx-font-family: \"" + Fonts.MONO
                + "\";}";
        return List.of(
                "data:text/css;base64," + Base64.getEncoder().encodeToString(made.getBytes(UTF_8)),
                urlOf("styles/controlsfx.css"),
                urlOf("styles/app.css"));
    }

    /** The style from which all sizes of text follow. */
    public String fontSize() {
        return "-fx-font-size: " + px(FONT_SIZE) + "px;";
    }

    public Label label(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        Fonts.follow(label, label.textProperty());
        return label;
    }

    /** A label that wraps and is never cut short. */
    public Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public Label heading(String key) {
        return whole(label(say(key).toUpperCase(Locale.ROOT), "heading"));
    }

    public Button button(String key, Runnable action) {
        Button button = whole(new Button(say(key)));
        button.setId(idOf(key));
        button.setOnAction(event -> action.run());
        return button;
    }

    public Hyperlink link(String key, Runnable action) {
        Hyperlink link = whole(new Hyperlink(say(key)));
        link.setId(idOf(key));
        link.setOnAction(event -> action.run());
        return link;
    }

    public Button iconButton(Ikon icon, String key, Runnable action) {
        Button button = styled(button(key, action), "flat", "icon");
        button.setText("");
        button.setGraphic(icon(icon, 16));
        describe(button, say(key));
        return button;
    }

    public FontIcon icon(Ikon ikon, double size) {
        FontIcon icon = new FontIcon(ikon);
        icon.setStyle(icon.getStyle() + "-fx-icon-size: " + (int) px(size) + "px;");
        return icon;
    }

    public void describe(Control control, String name) {
        control.setAccessibleText(name);
        tip(control, () -> name);
    }

    /** A tooltip is a window of its own, so it is made only when the pointer first comes by. */
    public static void tip(Control control, Supplier<String> text) {
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(text.get()));
            }
        });
    }

    /** A control with its name to the left. */
    public HBox field(String key, Control control) {
        Label name = whole(label(say(key)));
        name.setMinWidth(px(66));
        name.setLabelFor(control);
        control.setAccessibleText(say(key));
        control.setId(idOf(key));
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(px(60));
        HBox.setHgrow(control, Priority.ALWAYS);
        return row(8, name, control);
    }

    public HBox row(double gap, Node... children) {
        HBox row = new HBox(px(gap), children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public VBox column(double gap, Node... children) {
        return new VBox(px(gap), children);
    }

    /** Content that scrolls up and down when it does not fit. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin caches its viewport in an image that JavaFX's pool never takes back: one more at every change of
        // look.
        pane.skinProperty().subscribe(() -> pane.lookup(".viewport").setCache(false));
        return pane;
    }

    /** Buttons of which exactly one is down. */
    public SegmentedButton segments(ToggleButton... buttons) {
        SegmentedButton segments = whole(new SegmentedButton(buttons));
        segments.setFocusTraversable(false);
        return segments;
    }

    /** A button that shows a state of the model, and so is only ever selected by a refresh. */
    public ToggleButton toggle(String id, String text, Runnable action) {
        ToggleButton button = new ToggleButton(text) {
            @Override
            public void fire() {
                action.run();
            }
        };
        button.setId(idOf(id));
        return button;
    }

    /** Gives a parent these children. Those that stay are not touched, so that the one with the keyboard keeps it. */
    public static void arrange(Pane parent, List<Node> nodes) {
        parent.getChildren().retainAll(nodes);
        for (int at = 0; at < nodes.size(); at++) {
            if (!parent.getChildren().contains(nodes.get(at))) {
                parent.getChildren().add(at, nodes.get(at));
            }
        }
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <T extends Node> T named(T node, String id) {
        node.setId(id);
        return node;
    }

    /** Keeps a control from being squeezed into an ellipsis. */
    public static <T extends Region> T whole(T control) {
        control.setMinWidth(Region.USE_PREF_SIZE);
        return control;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static String idOf(String key) {
        return key.replace('.', '-');
    }

    /** The address of a file under {@code assets/}. */
    public static String urlOf(String asset) {
        return requireNonNull(Assets.class.getResource(Assets.resourceName(asset)), asset)
                .toExternalForm();
    }

    public PopOver popOver(Node content) {
        PopOver popOver = new PopOver(content);
        popOver.getRoot().getStylesheets().addAll(stylesheets());
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        return popOver;
    }
}
