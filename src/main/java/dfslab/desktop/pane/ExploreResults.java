package dfslab.desktop.pane;

import dfslab.desktop.kit.Cells;
import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.teach.command.Command;
import dfslab.teach.figure.ResultFigure;
import dfslab.teach.mode.Exploring;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Tab;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The results in Explore: at rest every match, and during a run those found so far. */
public final class ExploreResults implements View, Cells {
    private static final double TILE = 68;

    private final Context context;
    private final Tab tab;
    private final ResultRows rows;
    private final Label heading;
    private final Label partial;
    private final List<Map.Entry<Command, Hyperlink>> links;
    private final CellsView cells;
    private final VBox box;

    public ExploreResults(Context context) {
        this.context = context;
        tab = context.tab();
        Kit kit = context.kit();
        rows = new ResultRows(tab);
        heading = Kit.named(kit.label("", "heading"), "found");
        heading.setPrefWidth(0);
        heading.setMaxWidth(Double.MAX_VALUE);
        heading.setMinHeight(kit.px(20));
        HBox.setHgrow(heading, Priority.ALWAYS);
        partial = Kit.named(kit.label("", "muted", "small"), "listed");
        links = List.of(link("explore.go-to", Command.GO_TO_RESULT), link("explore.random", Command.RANDOM_RESULT));
        cells = new CellsView(kit, this, "matches", kit.say("pane.results"));
        VBox.setVgrow(cells, Priority.ALWAYS);
        HBox header = Kit.styled(
                kit.row(12, heading, links.get(0).getValue(), links.get(1).getValue()), "matches-header");
        Stream.of(header, partial).forEach(words -> Kit.show(words, !kit.look().presenting()));
        box = Kit.styled(kit.column(0, header, partial, cells), "matches");
        box.setMinWidth(kit.px(220));
    }

    private Map.Entry<Command, Hyperlink> link(String key, Command command) {
        return Map.entry(
                command, context.kit().link(key, () -> context.actions().run(command)));
    }

    private Optional<Exploring> exploring() {
        return tab.activity(Exploring.class);
    }

    private Optional<BigInteger> foundSoFar() {
        return exploring().flatMap(Exploring::foundSoFar);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Kit kit = context.kit();
        Optional<BigInteger> found = foundSoFar();
        heading.setText((found.isPresent() ? kit.say("explore.found", found.get()) : kit.say("pane.results"))
                .toUpperCase(Locale.ROOT));
        ResultList results = tab.search().results();
        boolean isPart =
                !results.isWhole() && !results.isHidden() && results.size().signum() > 0 && found.isEmpty();
        boolean skips = exploring().filter(Exploring::takesShortcuts).isPresent();
        partial.setText(
                skips ? kit.say("explore.shortcuts") : isPart ? kit.say("explore.partial", results.size()) : "");
        // The heading needs their room for its number.
        links.forEach(link -> Kit.show(link.getValue(), found.isEmpty()));
        links.forEach(link -> link.getValue().setDisable(!context.actions().isEnabled(link.getKey())));
        cells.refresh();
    }

    @Override
    public BigInteger count() {
        BigInteger all = tab.search().results().size();
        return foundSoFar().orElse(all).min(all);
    }

    @Override
    public BigInteger current() {
        return exploring()
                .filter(each -> !each.outrunsList())
                .map(Exploring::current)
                .orElse(BigInteger.ZERO)
                .min(count())
                .subtract(BigInteger.ONE);
    }

    @Override
    public int columns(Box room) {
        return Math.max(1, (int) (room.width() / TILE));
    }

    @Override
    public double height(double width) {
        return width * ResultFigure.TILE_SHAPE;
    }

    @Override
    public Picture picture(BigInteger index, double width) {
        ResultFigure figure = rows.at(index);
        return figure.card(
                exploring()
                        .filter(each -> each.current().equals(figure.number()))
                        .isPresent(),
                width);
    }

    @Override
    public String describe(BigInteger index) {
        return rows.describe(index);
    }

    @Override
    public void activate(BigInteger index) {
        rows.choose(index);
    }

    @Override
    public boolean activatesOnArrival() {
        return true;
    }

    @Override
    public void viewChanged() {
        context.changed();
    }

    @Override
    public String emptyText() {
        return foundSoFar().isPresent() ? "" : context.kit().say(rows.emptyKey());
    }
}
