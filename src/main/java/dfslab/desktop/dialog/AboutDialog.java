package dfslab.desktop.dialog;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.TextAreas;
import dfslab.engine.text.Assets;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The version, and the licence of each work that the app includes. */
public final class AboutDialog {
    private AboutDialog() {}

    public static void show(Kit kit, Node owner) {
        Map<String, String> notices = notices();
        TextArea text = Kit.named(Kit.styled(new TextArea(), "mono"), "licence-text");
        text.setEditable(false);
        text.setWrapText(true);
        text.setStyle("-fx-font-size: " + kit.px(12) + "px;");
        text.setAccessibleText(kit.say("help.licence-text"));
        TextAreas.tabMovesFocus(text);

        ListView<String> works = Kit.named(new ListView<>(), "licence-works");
        works.getItems().setAll(notices.keySet());
        works.setAccessibleText(kit.say("help.works"));
        works.setMinWidth(kit.px(190));
        works.setPrefWidth(works.getMinWidth());
        works.getSelectionModel().selectFirst();
        works.getSelectionModel().selectedItemProperty().subscribe(name -> text.setText(notices.get(name)));

        HBox licences = new HBox(kit.px(8), works, text);
        HBox.setHgrow(text, Priority.ALWAYS);
        VBox.setVgrow(licences, Priority.ALWAYS);
        Label title = kit.label(kit.say("app.name") + " " + Assets.version(), "title");
        VBox content = kit.column(
                8,
                title,
                kit.paragraph(kit.say("help.about")),
                kit.paragraph(kit.say("help.licences"), "muted"),
                licences);
        // At a large zoom the dialog must still fit on the screen.
        Window window = owner.getScene().getWindow();
        content.setPrefSize(
                Math.min(kit.px(850), 0.9 * window.getWidth()), Math.min(kit.px(540), 0.75 * window.getHeight()));
        Prompts.inform(kit, owner, kit.say("command.about"), content);
        works.requestFocus();
    }

    /** The build writes the notices with a form feed between them. The first line of each is the name of its work. */
    private static Map<String, String> notices() {
        Map<String, String> notices = new LinkedHashMap<>();
        for (String notice : Assets.text("licences/app.txt").split("\n\f\n", -1)) {
            notices.put(notice.substring(0, notice.indexOf('\n')), notice);
        }
        return notices;
    }
}
