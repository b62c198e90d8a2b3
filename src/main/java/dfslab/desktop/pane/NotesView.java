package dfslab.desktop.pane;

import dfslab.desktop.kit.Kit;
import dfslab.desktop.kit.PictureView;
import dfslab.engine.picture.Note;
import dfslab.engine.text.Words;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;

/** A board with its notes as text, beside it or under it. Their room depends only on the size of the pane, so the board never jumps. */
final class NotesView extends Region {
    private static final double LEAST_WIDTH = 210;
    private static final double MOST_WIDTH = 300;
    private static final double LEAST_HEIGHT = 150;
    private static final double LEAST_SHARE_OF_BOARD = 0.7;

    /** A presentation has large type for its sentences, and the notes take this share of it. */
    private static final double PRESENTED = 0.78;

    private final Kit kit;
    private final double scale;
    private final Region board;
    private final VBox column;
    private final ScrollPane scroll;
    private final DoubleProperty headingWidth = new SimpleDoubleProperty(USE_COMPUTED_SIZE);
    private List<Note> shown = List.of();

    NotesView(Kit kit, Region board) {
        this.kit = kit;
        this.board = board;
        scale = kit.look().presenting() ? PRESENTED : 1;
        column = Kit.named(Kit.styled(kit.column(6), "notes"), "notes");
        column.setStyle("-fx-font-size: " + kit.px(13 * scale) + "px;");
        scroll = Kit.styled(Kit.scrolling(column), "notes-frame");
        scroll.setFocusTraversable(false);
        scroll.setVisible(false);
        getChildren().addAll(board, scroll);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** Only what has changed is made anew, since this runs in every frame of an animation. */
    void show(List<Note> notes) {
        if (notes.equals(shown)) {
            return;
        }
        if (!notes.stream()
                .map(Note::titleKey)
                .toList()
                .equals(shown.stream().map(Note::titleKey).toList())) {
            column.getChildren()
                    .setAll(notes.stream()
                            .map(note -> new FlowPane(kit.px(7 * scale), kit.px(1), heading(note)))
                            .toList());
            scroll.setVisible(!notes.isEmpty());
            requestLayout();
        }
        for (int at = 0; at < notes.size(); at++) {
            fill((FlowPane) column.getChildren().get(at), notes.get(at));
        }
        shown = notes;
    }

    /** Beside the board a heading has a line of its own. Under the board, where height is scarce, the entries follow it. */
    private Label heading(Note note) {
        Label heading = kit.heading(note.titleKey());
        heading.prefWidthProperty()
                .bind(note.inColumns() ? scroll.widthProperty().subtract(kit.px(40 * scale)) : headingWidth);
        return heading;
    }

    /** The first child is the heading. */
    private void fill(FlowPane flow, Note note) {
        List<Note.Entry> entries = note.entries();
        List<Node> nodes = flow.getChildren();
        nodes.subList(Math.min(nodes.size(), 1 + entries.size()), nodes.size()).clear();
        for (int at = 0; at < entries.size(); at++) {
            if (at + 1 == nodes.size()) {
                nodes.add(nodeOf(entries.get(at)));
            } else if (!entries.get(at).equals(nodes.get(at + 1).getUserData())) {
                nodes.set(at + 1, nodeOf(entries.get(at)));
            }
            ((Region) nodes.get(at + 1))
                    .minWidthProperty()
                    .bind(Bindings.min(
                            kit.px(14 * scale * note.columnWidth()),
                            scroll.widthProperty().subtract(kit.px(30))));
        }
    }

    private Node nodeOf(Note.Entry entry) {
        TextFlow words = new TextFlow();
        words.setUserData(entry);
        words.maxWidthProperty().bind(scroll.widthProperty().subtract(kit.px(30)));
        entry.sample().ifPresent(sample -> {
            PictureView view = new PictureView(kit.look());
            view.setPrefSize(kit.px(scale * sample.width()), kit.px(scale * sample.height()));
            view.show(sample);
            Label holder = new Label("", view);
            holder.setPadding(new Insets(0, kit.px(3), 0, 0));
            words.getChildren().add(holder);
        });
        entry.words()
                .forEach(word ->
                        words.getChildren().add(kit.label(word.textIn(kit::say), "word", Words.of(word.style()))));
        return words;
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        double sideBeside = Math.min(height, width - kit.px(scale * LEAST_WIDTH));
        double sideAbove = Math.min(width, height - kit.px(scale * LEAST_HEIGHT));
        if (shown.isEmpty()) {
            board.resizeRelocate(0, 0, width, height);
        } else if (sideBeside >= sideAbove) {
            double side = Math.rint(Math.max(sideBeside, Math.min(height, width / 2)));
            double beside = Math.min(width - side, kit.px(scale * MOST_WIDTH));
            double left = Math.rint((width - side - beside) / 2);
            board.resizeRelocate(left, 0, side, height);
            scroll.resizeRelocate(left + side, 0, beside, height);
            headingWidth.set(beside - kit.px(40 * scale));
        } else {
            double side = Math.rint(Math.max(sideAbove, Math.min(width, LEAST_SHARE_OF_BOARD * height)));
            board.resizeRelocate(0, 0, width, side);
            scroll.resizeRelocate(0, side, width, height - side);
            headingWidth.set(USE_COMPUTED_SIZE);
        }
    }
}
