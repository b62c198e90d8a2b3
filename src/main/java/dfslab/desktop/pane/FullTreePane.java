package dfslab.desktop.pane;

import static java.util.Objects.requireNonNull;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.View;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.solve.Place;
import dfslab.engine.text.Words;
import dfslab.teach.figure.FullTree;
import dfslab.teach.figure.FullTreeFigure;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Staging;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;

/** The whole tree of a small search, which grows as it runs. A click goes to a node. */
public final class FullTreePane extends PictureView implements View {
    private final Context context;
    private final Tab tab;
    private final Map<Staging.TreeExtra, CheckBox> extras = new EnumMap<>(Staging.TreeExtra.class);
    private final Node node;
    private Optional<FullTreeFigure> figure = Optional.empty();

    public FullTreePane(Context context) {
        super(context.kit().look());
        this.context = context;
        tab = context.tab();
        setId("full-tree");
        setAccessibleText(context.kit().say("pane.full-tree"));
        onResize(context::changed);
        setOnMouseClicked(event -> figure.flatMap(shown -> shown.nodeAt(pointOf(event)))
                .filter(clicked -> !tab.hidesWhatIsToCome() || clicked.entry().number() <= now())
                .ifPresent(clicked -> tab.playback()
                        .move(player -> player.goTo(Place.of(clicked.entry().step())))));
        for (Staging.TreeExtra extra : Staging.TreeExtra.values()) {
            CheckBox box = Kit.named(
                    Kit.styled(new CheckBox(context.kit().say("tree." + Words.of(extra))), "small"),
                    "tree-" + Words.of(extra));
            box.setOnAction(event -> tab.panes().restage(staging -> staging.toggled(extra)));
            extras.put(extra, box);
        }
        node = context.pane("pane.tree", PaneId.FULL_TREE, this, extras.values().toArray(Node[]::new));
    }

    private long now() {
        return tab.search().player().position().number();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Staging staging = tab.panes().staging();
        extras.forEach((extra, box) -> box.setSelected(staging.extras().contains(extra)));
        requireNonNull(extras.get(Staging.TreeExtra.PRUNED))
                .setDisable(tab.question().tactics().pruning().isEmpty());
        Optional<FullTree> tree = tab.search().fullTree(staging.extras());
        figure = tree.filter(whole -> !whole.nodes().isEmpty()).map(whole -> new FullTreeFigure(whole, room()));
        show(figure.map(shown ->
                        shown.at(now(), tab.hidesWhatIsToCome(), tab.view().labels()))
                .orElseGet(() -> tree.isEmpty() ? Picture.BLANK : tooLarge()));
    }

    private Picture tooLarge() {
        Sketch sketch = new Sketch();
        List<String> lines = FontSpec.plain(13)
                .wrap(context.kit().say("tree.too-large", FullTree.MOST_NODES), room().width() - 32, 6);
        IntStream.range(0, lines.size())
                .forEach(line -> sketch.centre(
                        lines.get(line),
                        room().centre().plus(0, 19 * (line - lines.size() / 2.0)),
                        FontSpec.plain(13),
                        Role.MUTED));
        return sketch.picture(room().width(), room().height());
    }
}
