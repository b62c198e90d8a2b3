package dfslab.problems.cycles;

import static java.util.stream.Collectors.joining;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.graph.Digraph;
import dfslab.engine.graph.Link;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.engine.search.Step;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What stands under the board of plain DFS: the legend of the edge classes, the topological order, and the adjacency lists. */
final class VisitTable {
    private static final double ROW = 23;
    private static final double MARGIN = 10;
    private static final double WIDTH = Drawing.SIDE - 2 * MARGIN;
    private static final int MOST_ROWS = 5;
    private static final int MOST_ORDER_ROWS = 3;

    /** The width that is left for the topological order beside its heading. */
    private static final double BESIDE_HEADING = Drawing.SIDE - 190;

    private static final FontSpec WORDS = FontSpec.plain(15);
    private static final FontSpec NAMES = FontSpec.mono(15);
    private static final FontSpec ORDER = FontSpec.bold(16);

    private final CyclesQuestion question;
    private final Digraph moves;
    private final boolean allOneWay;
    private final int columns;
    private final int rows;

    /** The rows that a topological order needs under its heading; 0 if it fits beside it. */
    private final int orderRows;

    VisitTable(CyclesQuestion question) {
        this.question = question;
        moves = question.moves();
        allOneWay = question.graph().isDirected()
                && question.graph().links().stream().allMatch(Link::oneWay);
        double widest = IntStream.range(0, moves.size())
                .mapToDouble(vertex -> NAMES.width(name(vertex) + ": ")
                        + moves.successors(vertex)
                                .mapToDouble(next -> NAMES.width(name(next) + " "))
                                .sum())
                .max()
                .orElse(1);
        columns = (int) Math.max(1, Math.min(4, WIDTH / (widest + 4)));
        rows = Math.min(MOST_ROWS, (moves.size() + columns - 1) / columns);
        String all = IntStream.range(0, moves.size()).mapToObj(this::name).collect(joining(" "));
        orderRows = ORDER.width(all) <= BESIDE_HEADING
                ? 0
                : Math.min(MOST_ORDER_ROWS, (int) Math.ceil(ORDER.width(all) / (0.85 * WIDTH)));
    }

    private String name(int vertex) {
        return InputText.excerpt(question.graph().names().get(vertex), 12);
    }

    /** Each class has a line of its own shape and colour. The arrowhead stands at the fraction {@code head} of the line. */
    static void edge(Sketch sketch, Polyline line, DepthFirstTree.EdgeClass edgeClass, double stroke, double head) {
        Role role = switch (edgeClass) {
            case TREE -> Role.PATH;
            case BACK -> Role.TWIN;
            case FORWARD -> Role.KEYWORD;
            case CROSS -> Role.SEEN_INK;
        };
        sketch.line(line, Role.BACKGROUND, stroke / 2);
        switch (edgeClass) {
            case TREE -> sketch.line(line, role, stroke);
            case BACK -> sketch.line(line, role, stroke / 2, Shape.Dash.DASHED);
            case FORWARD -> sketch.line(line, role, stroke / 1.5, Shape.Dash.DOTTED);
            case CROSS -> {
                sketch.line(line, role, stroke);
                sketch.line(line, Role.BACKGROUND, stroke / 2);
            }
        }
        sketch.arrow(line, head, 1.7 * stroke, role);
    }

    /**
     * A board with the table under it.
     *
     * @param met the edges that the search has met by the time {@code now}
     */
    Picture under(Picture board, DepthFirstTree tree, List<DepthFirstTree.Meeting> met, int now, Moment moment) {
        Sketch sketch = new Sketch();
        double y = Drawing.SIDE + ROW / 2;
        if (!question.tactics().isFaulty()) {
            legend(sketch, y);
            y += ROW + 4;
        }
        if (allOneWay && !question.tactics().isFaulty()) {
            Optional<Path> cycle = met.stream()
                    .filter(edge -> edge.edgeClass() == DepthFirstTree.EdgeClass.BACK)
                    .findFirst()
                    .map(tree::cycleOf);
            String names = cycle.orElseGet(() -> tree.lastFinishedFirst(now)).stream()
                    .mapToObj(this::name)
                    .collect(joining(cycle.isPresent() ? "→" : " "));
            sketch.phrase(
                    cycle.isPresent() ? "cycles.table.cycle" : "cycles.table.topological",
                    new Point(MARGIN, y),
                    WORDS,
                    cycle.isPresent() ? Role.TWIN : Role.MUTED);
            if (orderRows == 0) {
                sketch.write(
                        names.isEmpty() ? "…" : ORDER.clip(names, BESIDE_HEADING),
                        new Point(Drawing.SIDE - MARGIN, y),
                        ORDER,
                        Shape.Anchor.END,
                        Role.TEXT);
            } else {
                List<String> lines = ORDER.wrap(names.isEmpty() ? "…" : names, WIDTH, orderRows);
                for (int row = 0; row < lines.size(); row++) {
                    sketch.write(lines.get(row), new Point(MARGIN, y + (row + 1) * ROW), ORDER, Role.TEXT);
                }
            }
            y += (orderRows + 1) * ROW + 4;
        }
        sketch.block(new Box(0, y - ROW / 2, Drawing.SIDE, rows * ROW + 8), 6, Role.SURFACE);
        lists(sketch, y + 4, moment);
        return new Picture(
                board.width(),
                y + (rows + (rows * columns < moves.size() ? 0.5 : -0.5)) * ROW + 8,
                board.backdrop(),
                board.with(sketch.shapes()).shapes());
    }

    /** Two-way edges are all tree edges or back edges. */
    private void legend(Sketch sketch, double y) {
        List<DepthFirstTree.EdgeClass> all = List.of(DepthFirstTree.EdgeClass.values());
        int classes = question.graph().isDirected() ? all.size() : 2;
        for (int at = 0; at < classes; at++) {
            DepthFirstTree.EdgeClass edgeClass = all.get(at);
            double x = MARGIN + WIDTH * (2 - classes / 2.0 + at) / 4;
            edge(sketch, Polyline.straight(new Point(x, y), new Point(x + 36, y)), edgeClass, 4, 1);
            sketch.phrase("cycles.table." + Words.of(edgeClass), new Point(x + 48, y), WORDS, Role.TEXT);
        }
    }

    /** If the lists do not all fit, those around the current vertex are shown. The successor that is being tried is marked. */
    private void lists(Sketch sketch, double top, Moment moment) {
        Path path = moment.path();
        boolean byHand = moment.step()
                .filter(step -> step.call().state() instanceof VisitRules.Chosen)
                .isPresent();
        boolean tries =
                (moment.kind() == Step.Kind.REFUSE || moment.kind() == Step.Kind.ENTER) && path.length() > 1 && !byHand;
        int current = path.isEmpty() || moment.kind() == Step.Kind.READY || byHand
                ? -1
                : path.get(path.length() - (tries ? 2 : 1));
        int first = Math.max(0, current) / (rows * columns) * (rows * columns);
        double width = WIDTH / columns;
        if (rows * columns < moves.size()) {
            String part = (first + 1) + "–" + Math.min(moves.size(), first + rows * columns) + " / " + moves.size();
            sketch.write(
                    part,
                    new Point(Drawing.SIDE - MARGIN, top + rows * ROW),
                    FontSpec.plain(13),
                    Shape.Anchor.END,
                    Role.MUTED);
        }
        for (int vertex = first; vertex < Math.min(moves.size(), first + rows * columns); vertex++) {
            int column = (vertex - first) / rows;
            Point at = new Point(MARGIN + column * width, top + (vertex - first) % rows * ROW);
            double end = at.x() + width;
            String head = name(vertex) + ": ";
            sketch.write(head, at, NAMES, vertex == current ? Role.PATH : Role.MUTED);
            at = at.plus(NAMES.width(head), 0);
            for (int turn = 0; turn < moves.degree(vertex) && at.x() < end; turn++) {
                String name = name(moves.successor(vertex, turn));
                boolean fits = at.x() + NAMES.width(name + (turn + 1 < moves.degree(vertex) ? " …" : "")) <= end;
                boolean tried = fits && tries && vertex == current && moves.successor(vertex, turn) == path.last();
                if (tried) {
                    sketch.block(
                            new Box(at.x() - 3, at.y() - ROW / 2 + 1, NAMES.width(name) + 6, ROW - 2),
                            4,
                            moment.kind() == Step.Kind.REFUSE ? Role.REFUSED : Role.PATH);
                }
                sketch.write(fits ? name : "…", at, NAMES, tried ? Role.BACKGROUND : Role.TEXT);
                at = at.plus(fits ? NAMES.width(name + " ") : width, 0);
            }
        }
    }
}
