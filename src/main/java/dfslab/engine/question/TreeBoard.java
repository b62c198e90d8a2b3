package dfslab.engine.question;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.search.Call;
import dfslab.engine.search.Path;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The picture of a question that has no board: the search tree around the current path. Each row holds the candidates of one
 * call on the stack, and the last row those of the current call.
 */
public final class TreeBoard implements Board {
    private static final int MOST_ROWS = 6;
    private static final double ROW = SIDE / (MOST_ROWS + 1);
    private static final double LARGEST_RADIUS = 22;

    private final SearchRoot root;
    private final Labels labels;

    public TreeBoard(Search search) {
        root = search.root();
        labels = search.labels();
    }

    @Override
    public Picture board(Moment moment) {
        Path path = moment.path();
        boolean undone = moment.kind() == Step.Kind.REFUSE || moment.kind() == Step.Kind.LEAVE;
        List<Call> calls = callsOf(undone && !path.isEmpty() ? path.withoutLast() : path);
        Sketch lines = new Sketch();
        Sketch nodes = new Sketch();
        Point parent = new Point(SIDE / 2, ROW / 2);
        nodes.disc(parent, 6, moment.role());
        for (int row = 0; row < calls.size(); row++) {
            Call call = calls.get(row);
            Point next = parent;
            for (int turn = 0; turn < call.state().candidateCount(); turn++) {
                int move = call.state().candidate(turn);
                boolean taken = call.depth() < path.length() && path.get(call.depth()) == move;
                Role role = taken ? roleOf(moment, row == calls.size() - 1) : Role.BORDER;
                Point at = placeOf(call, turn, row);
                lines.line(Polyline.straight(parent, at), role, taken ? 4 : 1.2);
                node(nodes, labels.move(move), at, radiusOf(call), role);
                next = taken ? at : next;
            }
            parent = next;
        }
        lines.add(nodes.shapes());
        return lines.picture(SIDE, SIDE);
    }

    /** The last row holds a move of the path only while that move is refused or taken back. */
    private static Role roleOf(Moment moment, boolean inLastRow) {
        return !inLastRow ? moment.role() : moment.kind() == Step.Kind.REFUSE ? Role.REFUSED : Role.MUTED;
    }

    private static void node(Sketch sketch, String name, Point at, double radius, Role role) {
        if (role == Role.REFUSED) {
            sketch.block(Box.around(at, radius), 0, role);
        } else {
            sketch.disc(at, radius, role);
        }
        sketch.centre(
                name,
                at,
                FontSpec.bold(radius).fitting(name, 1.7 * radius),
                role == Role.BORDER ? Role.TEXT : Role.BACKGROUND);
    }

    /** The innermost calls on the way to a path. */
    private List<Call> callsOf(Path path) {
        List<Call> stack = root.followAsFarAsAllowed(path).stack();
        return stack.subList(Math.max(0, stack.size() - MOST_ROWS), stack.size());
    }

    private static double spacingOf(Call call) {
        return Math.min(4 * LARGEST_RADIUS, SIDE / (call.state().candidateCount() + 1));
    }

    private static double radiusOf(Call call) {
        return Math.min(LARGEST_RADIUS, 0.45 * spacingOf(call));
    }

    private static Point placeOf(Call call, int turn, int row) {
        return new Point(
                SIDE / 2 + (turn - (call.state().candidateCount() - 1) / 2.0) * spacingOf(call), (row + 1.3) * ROW);
    }

    @Override
    public Picture thumbnail(Path path) {
        Sketch sketch = new Sketch();
        FontSpec font = FontSpec.bold(SIDE / 4.5);
        List<String> lines = font.wrap(labels.path(path), SIDE, 3);
        for (int line = 0; line < lines.size(); line++) {
            sketch.centre(
                    lines.get(line),
                    new Point(SIDE / 2, SIDE / 2 + (line - (lines.size() - 1) / 2.0) * 1.3 * font.size()),
                    font,
                    Role.PATH);
        }
        return sketch.picture(SIDE, SIDE);
    }

    @Override
    public Map<Integer, Point> targets(Path path) {
        List<Call> calls = callsOf(path);
        Call call = calls.get(calls.size() - 1);
        return IntStream.range(0, call.state().candidateCount())
                .boxed()
                .collect(Collectors.toMap(call.state()::candidate, turn -> placeOf(call, turn, calls.size() - 1)));
    }

    @Override
    public double reach() {
        return LARGEST_RADIUS;
    }

    @Override
    public double hintOffset(Point target) {
        return 1.4 * LARGEST_RADIUS;
    }
}
