package dfslab.desktop.pane;

import static java.util.Objects.requireNonNull;

import dfslab.desktop.kit.PictureView;
import dfslab.desktop.kit.TakesKeys;
import dfslab.desktop.kit.View;
import dfslab.engine.control.Gestures;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Projector;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.teach.mode.FollowingSearch;
import dfslab.teach.mode.Tab;
import dfslab.teach.mode.TakesMoves;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** The board, for the pointer and for the keyboard: the arrows move a cursor over its targets, and Enter picks one. */
public final class BoardView extends PictureView implements View, TakesKeys {
    private final Context context;
    private final Tab tab;
    private final Supplier<Gestures> watching;
    private final Gestures moving;
    private List<Shape> decoration = List.of();
    private int cursor;

    /** What the last press began. */
    private Gestures pressed = Gestures.NONE;
    /** Unlike visible focus, this outlasts the board being moved when panes come and go. */
    private boolean byKeyboard;

    public BoardView(Context context, Supplier<Gestures> watching) {
        super(context.kit().look());
        this.context = context;
        this.watching = watching;
        tab = context.tab();
        moving = tab.newMoveGestures();
        setId("board");
        setAccessibleText(context.kit().say("board.name"));
        setFocusTraversable(true);
        focusVisibleProperty().subscribe(() -> {
            byKeyboard |= isFocusVisible();
            context.changed();
        });
        focusedProperty().subscribe(context::changed);
        setOnMouseMoved(event -> gestures().hover(pointOf(event)));
        setOnMouseExited(event -> gestures().hover(null));
        setOnMousePressed(event -> {
            byKeyboard = false;
            requestFocus();
            if (event.getButton() == MouseButton.PRIMARY) {
                pressed = ofProblem().grabs(pointOf(event)) ? ofProblem() : gestures();
                pressed.press(pointOf(event));
            } else if (event.getButton() == MouseButton.SECONDARY) {
                gestures().pressOther(pointOf(event));
            }
        });
        setOnMouseDragged(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                pressed.drag(pointOf(event));
            }
        });
        setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                pressed.release(pointOf(event));
            }
        });
    }

    private Gestures gestures() {
        return tab.activity() instanceof TakesMoves ? moving : ofProblem();
    }

    /** In My code, the board is that of the program's input, which no click changes. */
    private Gestures ofProblem() {
        return tab.showsQuestion() ? watching.get() : Gestures.NONE;
    }

    private Map<Integer, Point> targets() {
        return gestures().targets();
    }

    private boolean hasCursor() {
        return isFocused() && byKeyboard && canHaveCursor();
    }

    /** A board on which the arrow keys are moves has no cursor. */
    private boolean canHaveCursor() {
        return moveToward(new Point(1, 0)).isEmpty() && !targets().isEmpty();
    }

    private OptionalInt moveToward(Point direction) {
        return tab.activity() instanceof TakesMoves ? tab.board().moveToward(direction) : OptionalInt.empty();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        Sketch sketch = new Sketch();
        if (tab.activity() instanceof TakesMoves) {
            watching.get().reset();
        }
        gestures().decorate(sketch);
        Point at = hasCursor() ? targets().get(cursorAmong(targets())) : null;
        if (at != null) {
            double half = Math.min(tab.board().reach(), 32) + 5;
            sketch.outline(Box.around(at, half), Role.TEXT, 2, Shape.Dash.DASHED);
        }
        decoration = sketch.shapes();
        showFrame();
    }

    @Override
    public void showFrame() {
        Picture board = tab.motion().board().translated(context.kit()::say).with(decoration);
        show(context.kit().look().presenting() ? Projector.of(board) : board);
    }

    @Override
    public boolean take(KeyEvent key) {
        if (!TakesKeys.isPlain(key)) {
            return false;
        }
        if (TakesKeys.boardKeyOf(key).filter(gestures()::take).isPresent()) {
            return true;
        }
        Optional<Point> direction = TakesKeys.directionOf(key);
        OptionalInt move = direction.map(this::moveToward).orElse(OptionalInt.empty());
        // While the user draws by hand, the arrows have no other job.
        byKeyboard |= direction.isPresent() && !(tab.activity() instanceof FollowingSearch);
        if (move.isPresent()) {
            gestures().pick(move.getAsInt());
        } else if (hasCursor() && direction.isPresent()) {
            moveCursor(direction.get());
        } else if (hasCursor() && key.getCode() == KeyCode.ENTER) {
            gestures().pick(cursorAmong(targets()));
        } else if (canHaveCursor() && key.getCode() == (byKeyboard ? KeyCode.ESCAPE : KeyCode.ENTER)) {
            // The board has the focus from the start, when its arrows still step through the search.
            byKeyboard = !byKeyboard;
            context.changed();

        } else {
            return false;
        }
        return true;
    }

    /** The cursor outlasts a change of board, after which its target may be gone. */
    private int cursorAmong(Map<Integer, Point> targets) {
        return targets.containsKey(cursor) ? cursor : Collections.min(targets.keySet());
    }

    /** Left and right go by number, which reaches every target; up and down go by place. */
    private void moveCursor(Point direction) {
        Map<Integer, Point> targets = targets();
        int present = cursorAmong(targets);
        Point from = requireNonNull(targets.get(present));
        List<Integer> inOrder = targets.keySet().stream().sorted().toList();
        cursor = direction.x() != 0
                ? inOrder.get(Math.floorMod(inOrder.indexOf(present) + (int) direction.x(), inOrder.size()))
                : targets.entrySet().stream()
                        .filter(target -> (target.getValue().y() - from.y()) * direction.y() > 1)
                        .min(Comparator.comparingDouble(target -> from.distanceTo(target.getValue())
                                + Math.abs(target.getValue().x() - from.x())))
                        .map(Map.Entry::getKey)
                        .orElse(present);
        setAccessibleText(context.kit().say("board.cursor", gestures().nameOf(cursor)));
        context.changed();
    }
}
