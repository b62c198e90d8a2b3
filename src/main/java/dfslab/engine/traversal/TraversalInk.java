package dfslab.engine.traversal;

import dfslab.engine.graph.DepthFirstTree;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.FontSpec;
import dfslab.engine.picture.Note;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Polyline;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Shape;
import dfslab.engine.picture.Sketch;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the classes of edges and the trees of a forest look, on a board and in the search tree alike. */
public final class TraversalInk {
    private static final List<Role> TINTS =
            List.of(Role.TINT_1, Role.TINT_2, Role.TINT_3, Role.TINT_4, Role.TINT_5, Role.TINT_6);

    /** The size of a sample in a note. */
    private static final Point SAMPLE = new Point(36, 18);

    private TraversalInk() {}

    /** The tint of a tree, counted from 0. The tints repeat, so each tree also bears its number. */
    public static Role tint(int tree) {
        return TINTS.get(tree % TINTS.size());
    }

    /** Each class has a line of its own shape and colour. The arrowhead stands at the fraction {@code head} of the line. */
    public static void edge(
            Sketch sketch, Polyline line, DepthFirstTree.EdgeClass edgeClass, double stroke, double head) {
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

    /** The number of a tree on its tint, for a note. */
    public static Picture tag(int tree) {
        Sketch sketch = new Sketch();
        String number = "#" + (tree + 1);
        sketch.block(new Box(0, 0, SAMPLE.x(), SAMPLE.y()), 5, tint(tree));
        sketch.centre(number, SAMPLE.times(0.5), FontSpec.bold(13).fitting(number, SAMPLE.x()), Role.TEXT);
        return sketch.picture(SAMPLE.x(), SAMPLE.y());
    }

    /** The legend of the edge classes. Two-way edges are all tree edges or back edges. */
    public static Note legend(boolean isDirected) {
        return new Note(
                "traversal.edges",
                Stream.of(DepthFirstTree.EdgeClass.values())
                        .limit(isDirected ? 4 : 2)
                        .map(edgeClass -> {
                            Sketch sketch = new Sketch();
                            edge(
                                    sketch,
                                    Polyline.straight(
                                            new Point(3, SAMPLE.y() / 2), new Point(SAMPLE.x() - 7, SAMPLE.y() / 2)),
                                    edgeClass,
                                    3.5,
                                    1);
                            return new Note.Entry(
                                    Optional.of(sketch.picture(SAMPLE.x(), SAMPLE.y())),
                                    List.of(new Note.Word("traversal.edge." + Words.of(edgeClass), Note.Style.TERM)));
                        })
                        .toList());
    }
}
