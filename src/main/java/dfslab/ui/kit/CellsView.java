package dfslab.ui.kit;

import dfslab.model.Look;
import dfslab.picture.Box;
import dfslab.picture.FontSpec;
import dfslab.picture.Point;
import dfslab.picture.Polyline;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A scrolling window onto cells. Unlike a ListView, it costs the same at row one trillion as at row one. */
public final class CellsView extends HBox {
    private final Cells cells;
    private final Surface surface;
    private final ScrollBar bar = new ScrollBar();
    private long firstRow;
    private long followed = -1;
    private long cursor;
    private double wheel;
    private boolean drawing;

    public CellsView(Kit kit, Cells cells, String id, String name) {
        this.cells = cells;
        surface = Kit.named(new Surface(kit.look()), id);
        surface.setAccessibleRoleDescription(name);
        surface.setAccessibleText(name);
        surface.setFocusTraversable(true);
        surface.onResize(() -> {
            followed = -1;
            firstRow = 0;
            refresh();
            cells.viewChanged();
        });
        surface.focusVisibleProperty().subscribe(this::refresh);
        surface.setOnMousePressed(event -> click(surface.pointOf(event)));
        bar.setOrientation(Orientation.VERTICAL);
        bar.setFocusTraversable(false);
        bar.valueProperty().subscribe(() -> {
            if (!drawing) {
                scrollTo(Math.round(bar.getValue()));
            }
        });
        setOnScroll(event -> {
            wheel -= event.getDeltaY() / kit.px(rowHeight()) * 1.5;
            scrollTo(firstRow + (long) wheel);
            wheel %= 1;
        });
        HBox.setHgrow(surface, Priority.ALWAYS);
        getChildren().addAll(surface, bar);
        setMinSize(0, 0);
    }

    private int columns() {
        return cells.columns(surface.room());
    }

    private double cellWidth() {
        return surface.room().width() / columns();
    }

    private double rowHeight() {
        return Math.max(8, cells.height(cellWidth()));
    }

    private long wholeRows() {
        return Math.max(1, (long) (surface.room().height() / rowHeight()));
    }

    private long rows() {
        return (cells.count() + columns() - 1) / columns();
    }

    private void scrollTo(long row) {
        firstRow = row;
        draw();
        cells.viewChanged();
    }

    public void refresh() {
        if (cells.current() != followed) {
            followed = cells.current();
            cursor = Math.max(0, followed);
            reveal(cursor);
        }
        draw();
    }

    public void focus() {
        surface.requestFocus();
    }

    private void reveal(long index) {
        long row = index / columns();
        boolean far = cells.activatesOnArrival() && (row < firstRow - 1 || row > firstRow + wholeRows());
        firstRow = far ? row - wholeRows() / 2 : Math.max(row - wholeRows() + 1, Math.min(firstRow, row));
    }

    private void draw() {
        long lastFirst = Math.max(0, rows() - wholeRows());
        firstRow = Math.max(0, Math.min(lastFirst, firstRow));
        Box room = surface.room();
        Sketch sketch = new Sketch();
        long first = firstRow * columns();
        for (long index = first; index < Math.min(cells.count(), first + (wholeRows() + 1) * columns()); index++) {
            long row = (index - first) / columns();
            Point corner = new Point((double) (index % columns()) * cellWidth(), (double) row * rowHeight());
            sketch.inset(cells.picture(index, cellWidth()).all(), corner, 1);
            if (index == cursor && surface.isFocusVisible()) {
                sketch.line(
                        Polyline.straight(
                                corner.plus(2, rowHeight() - 1), corner.plus(cellWidth() - 2, rowHeight() - 1)),
                        Role.PATH,
                        2);
            }
        }
        if (cells.count() == 0) {
            sketch.centre(cells.emptyText(), room.centre(), FontSpec.plain(13), Role.MUTED);
        }
        surface.show(sketch.picture(room.width(), room.height()));
        if (surface.isFocused() && cursor < cells.count()) {
            surface.setAccessibleText(cells.describe(cursor));
        }
        drawing = true;
        bar.setVisible(lastFirst > 0);
        bar.setMax((double) lastFirst);
        bar.setVisibleAmount((double) lastFirst * Math.max(0.08, (double) wholeRows() / (double) Math.max(1, rows())));
        bar.setBlockIncrement((double) wholeRows());
        bar.setValue((double) firstRow);
        drawing = false;
    }

    /** Where a cell that is in view is on the screen. */
    public Point2D onScreen(long index) {
        long row = index / columns() - firstRow;
        return surface.onScreen(
                new Point(((double) (index % columns()) + 0.5) * cellWidth(), ((double) row + 0.5) * rowHeight()));
    }

    private void click(Point point) {
        surface.requestFocus();
        long row = firstRow + (long) (point.y() / rowHeight());
        int column = (int) (point.x() / cellWidth());
        long index = row * columns() + column;
        if (index >= 0 && index < cells.count()) {
            cursor = index;
            cells.activate(index);
        }
    }

    private final class Surface extends PictureView implements TakesKeys {
        Surface(Look look) {
            super(look);
        }

        @Override
        public boolean take(KeyEvent key) {
            if (!TakesKeys.isPlain(key) || cells.count() == 0 || !(isFocusVisible() || cells.activatesOnArrival())) {
                return false;
            }
            if (key.getCode() == KeyCode.ENTER) {
                cells.activate(Math.min(cursor, cells.count() - 1));
                return true;
            }
            Optional<Point> direction = TakesKeys.directionOf(key).filter(arrow -> arrow.x() == 0 || columns() > 1);
            direction.ifPresent(arrow -> {
                boolean begins = cells.activatesOnArrival() && cells.current() < 0;
                cursor = begins
                        ? 0
                        : Math.max(
                                0, Math.min(cells.count() - 1, cursor + Math.round(arrow.x() + arrow.y() * columns())));
                reveal(cursor);
                if (cells.activatesOnArrival()) {
                    cells.activate(cursor);
                }
                draw();
            });
            return direction.isPresent();
        }
    }
}
