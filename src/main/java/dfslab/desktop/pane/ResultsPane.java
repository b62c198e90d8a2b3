package dfslab.desktop.pane;

import dfslab.desktop.kit.Cells;
import dfslab.desktop.kit.CellsView;
import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.search.Step;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Message;
import dfslab.engine.text.Numbers;
import dfslab.engine.text.Words;
import dfslab.engine.work.Urgency;
import dfslab.teach.command.Command;
import dfslab.teach.figure.ResultFigure;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The results as a list or a gallery. Rows are looked up as they come into view; those not reached yet are dimmed. */
public final class ResultsPane implements View, Cells {

    private static final double SIDE_TILE = 56;
    private static final double CENTRE_TILE = 68;
    private static final double LARGEST_TILE = 140;

    private final Context context;
    private final Tab tab;
    private final boolean inCentre;
    private final Label summary;
    private final TextField goTo = new TextField();

    private final CellsView cells;
    private final Node node;
    private final ResultRows rows;

    public ResultsPane(Context context, PaneId pane) {
        this.context = context;
        tab = context.tab();
        rows = new ResultRows(tab);
        inCentre = pane.takesCentre();
        Kit kit = context.kit();
        String id = Words.of(pane);
        summary = Kit.named(kit.label("", "muted", "small"), id + "-summary");
        summary.setPrefWidth(0);
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        goTo.setId(id + "-go-to");
        goTo.getStyleClass().add("quiet");
        goTo.setPromptText(kit.say("results.go-to"));
        goTo.setAccessibleText(kit.say(Command.GO_TO_RESULT.messageKey()));
        goTo.setPrefWidth(kit.px(84));
        goTo.setOnAction(event -> goToTyped());
        cells = new CellsView(kit, this, id, kit.say("pane.results"));

        VBox.setVgrow(cells, Priority.ALWAYS);
        VBox content = new VBox(Kit.styled(kit.row(4, summary), "pane-note"), cells);
        node = context.pane(
                "pane.results",
                content,
                goTo,
                inCentre ? context.closer(pane) : context.iconButton(Feather.GRID, Command.SHOW_GALLERY));
    }

    private void goToTyped() {
        try {
            BigInteger last = total().orElse(tab.hidesAnswers() ? count() : BigInteger.valueOf(Numbers.LARGEST));
            tab.tour().choose(Numbers.typed(goTo.getText(), last, Message.of("results.number")));
            goTo.clear();
            cells.focus();
        } catch (BadInput e) {
            context.workspace().notices().complain(e);
        }
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {

        Optional<BigInteger> all = total();
        Message text = all.map(count -> Message.of("results.reached-of", reached(), count))
                .orElse(Message.of("results.reached", reached()));
        ResultList results = tab.search().results();
        Kit.show(summary, !context.kit().look().presenting());
        boolean partial = !results.isHidden() && !results.isWhole() && (!results.isGrowing() || count().signum() > 0);
        summary.setText(context.kit().say(partial ? Message.of("results.partial", reached(), count()) : text));

        cells.refresh();
    }

    private Optional<BigInteger> total() {
        return tab.counts().of(tab.question(), Urgency.HEADLINE).value();
    }

    private BigInteger reached() {
        return tab.search().player().position().found();
    }

    private boolean isGallery() {
        return inCentre || tab.board().prefersGallery();
    }

    @Override
    public BigInteger count() {
        return tab.search().results().size();
    }

    @Override
    public BigInteger current() {
        return reached().min(count()).subtract(BigInteger.ONE);
    }

    @Override
    public int columns(Box room) {
        if (!inCentre) {
            return isGallery() ? across(room, SIDE_TILE) : 1;
        }
        // Tiles in the centre grow for as long as all of them stay in view.
        int most = across(room, CENTRE_TILE);
        return IntStream.range(across(room, LARGEST_TILE), most)
                .filter(columns ->
                        Math.ceil(count().doubleValue() / columns) * height(room.width() / columns) <= room.height())
                .findFirst()
                .orElse(most);
    }

    private static int across(Box room, double tileWidth) {
        return Math.max(1, (int) (room.width() / tileWidth));
    }

    @Override
    public double height(double width) {
        return isGallery() ? width * ResultFigure.TILE_SHAPE : ResultFigure.ROW_HEIGHT;
    }

    @Override
    public Picture picture(BigInteger index, double width) {
        ResultFigure figure = rows.at(index);
        boolean isReached = index.compareTo(reached()) < 0;
        boolean current = figure.number().equals(reached())
                && tab.activity() instanceof FollowingSearch
                && tab.activity().step().kind() == Step.Kind.FOUND;
        return isGallery() ? figure.tile(current, isReached, width) : figure.row(current, isReached, count(), width);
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
    public void viewChanged() {
        // Rows that have come into view are looked up after the next frame.
        context.changed();
    }

    @Override
    public boolean activatesOnArrival() {
        return true;
    }

    @Override
    public String emptyText() {
        return context.kit().say(rows.emptyKey());
    }
}
