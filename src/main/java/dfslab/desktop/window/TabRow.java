package dfslab.desktop.window;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.desktop.model.service.Tabs;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SeededRandom;
import dfslab.engine.solve.Results;
import dfslab.teach.mode.Tab;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** The open tabs, and "More problems", which opens the others. */
final class TabRow implements View {
    private static final double PICTURE = 68;
    private static final int CARDS_PER_COLUMN = 4;

    // The measures of a tab, as the style sheet has them.
    private static final FontSpec TYPE = FontSpec.plain(14.3);
    private static final double USUAL_PADDING = 32;
    private static final double TIGHT_PADDING = 17;
    private static final double CLOSE = 22;

    private final Kit kit;
    private final Tabs tabs;
    private final Map<Tab, ToggleButton> buttons = new HashMap<>();
    private final Hyperlink more;
    private final HBox row = new HBox();
    /** The tabs that the row has room for. */
    private List<Tab> inRow = List.of();

    TabRow(Kit kit, Tabs tabs) {
        this.kit = kit;
        this.tabs = tabs;
        more = Kit.styled(kit.link("tabs.more", this::showChooser), "more-problems");
        kit.describe(more, kit.say("tabs.more"));
        Kit.show(more, !tabs.optional().isEmpty());
        row.setAlignment(Pos.CENTER_LEFT);
        row.setMinWidth(0);
        row.setPrefWidth(0);
        row.widthProperty().subscribe(this::refresh);
    }

    private ToggleButton buttonOf(Tab tab) {
        String title = kit.say(tab.problem().title());
        ToggleButton button = Kit.whole(kit.toggle("tab-" + tab.problem().id(), title, () -> tabs.select(tab)));
        button.getStyleClass().setAll("tab-button");
        button.setAccessibleRole(AccessibleRole.TAB_ITEM);
        button.setMaxHeight(Double.MAX_VALUE);
        if (tabs.optional().contains(tab)) {
            Button close = Kit.named(
                    kit.iconButton(Feather.X, "tabs.close", () -> tabs.close(tab)),
                    "close-" + tab.problem().id());
            close.setGraphic(kit.icon(Feather.X, 12));
            kit.describe(close, kit.say("tabs.close-which", title));
            button.setGraphic(close);
            button.setContentDisplay(ContentDisplay.RIGHT);
            button.getStyleClass().add("closable");
        }
        return button;
    }

    private void showChooser() {
        GridPane cards = Kit.styled(new GridPane(), "chooser");
        PopOver chooser = kit.popOver(cards);
        List<Tab> optional = tabs.all().stream()
                .filter(tab -> tabs.optional().contains(tab) || !inRow.contains(tab))
                .toList();
        for (int at = 0; at < optional.size(); at++) {
            Tab tab = optional.get(at);
            cards.add(
                    cardOf(tab.problem(), () -> {
                        chooser.hide();
                        tabs.select(tab);
                    }),
                    at / CARDS_PER_COLUMN,
                    at % CARDS_PER_COLUMN);
        }
        chooser.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
        chooser.show(more);
    }

    /** A problem's picture is a solution of its standard question. */
    private Button cardOf(Problem problem, Runnable open) {
        Question standard = problem.standard();
        Path solution =
                Results.sample(standard, 1, new SeededRandom(1), Progress.NONE).get(0);
        PictureView picture = Kit.styled(new PictureView(kit.look()), "card-picture");
        picture.setMinSize(kit.px(PICTURE), kit.px(PICTURE));
        picture.show(Setup.of(standard).draw().thumbnail(solution));
        Button card = Kit.styled(new Button(), "flat", "problem-card");
        card.setId("open-" + problem.id());
        card.setAccessibleText(kit.say(problem.title()));
        card.setGraphic(kit.row(
                16,
                picture,
                Kit.styled(
                        kit.column(
                                2,
                                kit.label(kit.say(problem.title()), "title"),
                                kit.label(kit.say(problem.blurb()), "muted")),
                        "card-words")));
        card.setMaxWidth(Double.MAX_VALUE);
        card.setOnAction(event -> open.run());
        return card;
    }

    @Override
    public HBox node() {
        return row;
    }

    @Override
    public void refresh() {
        List<Tab> fitting = new ArrayList<>(tabs.inRow());
        boolean isTight = !fits(fitting, USUAL_PADDING, kit.say("tabs.more"));
        // The others stay open, and "+" lists them.
        for (int at = fitting.size() - 1; at >= 0 && !fits(fitting, TIGHT_PADDING, "+"); at--) {
            if (!fitting.get(at).equals(tabs.shown())) {
                fitting.remove(at);
            }
        }
        row.pseudoClassStateChanged(PseudoClass.getPseudoClass("tight"), isTight);
        more.setText(isTight ? "+" : kit.say("tabs.more"));
        if (!fitting.equals(inRow)) {
            inRow = fitting;
            row.getChildren()
                    .setAll(inRow.stream()
                            .map(tab -> buttons.computeIfAbsent(tab, this::buttonOf))
                            .toList());
            row.getChildren().add(more);
        }
        buttons.forEach((tab, button) -> button.setSelected(tab.equals(tabs.shown())));
    }

    private boolean fits(List<Tab> some, double padding, String link) {
        double needed = TYPE.width(link)
                + padding
                + some.stream()
                        .mapToDouble(tab -> TYPE.width(kit.say(tab.problem().title()))
                                + padding
                                + (tabs.optional().contains(tab) ? CLOSE : 0))
                        .sum();
        return row.getWidth() == 0 || kit.px(needed) <= row.getWidth();
    }
}
