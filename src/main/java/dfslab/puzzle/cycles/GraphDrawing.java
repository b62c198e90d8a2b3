package dfslab.puzzle.cycles;

import dfslab.picture.Box;
import dfslab.picture.Picture;
import dfslab.picture.Point;
import dfslab.picture.Role;
import dfslab.picture.Sketch;
import dfslab.puzzle.Appearance;
import dfslab.puzzle.Diagram;
import dfslab.puzzle.DotDrawing;
import dfslab.puzzle.DotMarks;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Moment;
import dfslab.puzzle.Setup;
import dfslab.search.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A graph, flat or as its solid, with the reason marked where a pruning rule refuses a move. */
sealed class GraphDrawing extends DotDrawing permits VisitDrawing {
    final CyclesQuestion question;
    private final Appearance appearance;
    private volatile @Nullable GraphDrawing flat;

    GraphDrawing(CyclesQuestion question, Appearance appearance, Diagram diagram) {
        super(diagram, question.marks(), DotMarks.NONE, question.closes());
        this.question = question;
        this.appearance = appearance;
    }

    static Drawing of(Setup setup) {
        return folded((CyclesQuestion) setup.question(), setup.appearance(), 1);
    }

    private static GraphDrawing folded(CyclesQuestion question, Appearance appearance, double fold) {
        Diagram flat = GraphDiagram.of(question.network(), appearance);
        Diagram diagram = appearance
                .solid()
                .flatMap(pose -> LayoutCache.solidOf(question.network(), appearance)
                        .map(solid -> SolidDiagram.of(flat, solid, pose, fold)))
                .orElse(flat);
        return question.goal().visits()
                ? new VisitDrawing(question, appearance, diagram)
                : new GraphDrawing(question, appearance, diagram);
    }

    @Override
    public Optional<DoubleFunction<Drawing>> folding() {
        return appearance
                .solid()
                .or(() -> LayoutCache.usualPose(question.network(), appearance))
                .map(pose -> fold -> folded(question, appearance.withSolid(Optional.of(pose)), fold));
    }

    @Override
    public Optional<DoubleFunction<Drawing>> changeFrom(Drawing earlier) {
        if (!(earlier instanceof GraphDrawing before)
                || !before.question.equals(question)
                || before.appearance.solid().isPresent() == appearance.solid().isPresent()) {
            return Optional.empty();
        }
        return appearance.solid().isPresent()
                ? folding()
                : before.folding().map(folds -> fraction -> folds.apply(1 - fraction));
    }

    @Override
    public Picture board(Moment moment) {
        Sketch reason = new Sketch();
        moment.refusal().ifPresent(refusal -> {
            if (refusal == CyclesRefusal.DEAD_END) {
                Strands.after(question, moment.path()).forEach(vertex -> mark(reason, vertex, true));
            } else if (refusal == CyclesRefusal.CUT_OFF) {
                List<List<Integer>> islands = Strands.islandsAfter(question, moment.path());
                IntStream.range(0, islands.size())
                        .forEach(at -> islands.get(at).forEach(vertex -> mark(reason, vertex, at % 2 == 0)));
            }
        });
        return super.board(moment).with(reason.shapes());
    }

    /** One kind stands on a diamond and the other on a square, so that colour is not the only difference. */
    private void mark(Sketch sketch, int vertex, boolean first) {
        Point centre = diagram().dots().get(vertex);
        double radius = diagram().radius();
        if (first) {
            sketch.diamond(centre, 1.55 * radius, Role.TWIN);
        } else {
            sketch.block(Box.around(centre, 1.15 * radius), 2, Role.KEYWORD);
        }
        dot(sketch, vertex, first ? Role.PIECE : Role.BACKGROUND);
    }

    /** Thumbnails stay flat, where no line hides another. */
    @Override
    public Picture thumbnail(Path path) {
        return appearance.solid().isEmpty() ? flatThumbnail(path) : flat().thumbnail(path);
    }

    Picture flatThumbnail(Path path) {
        return super.thumbnail(path);
    }

    private GraphDrawing flat() {
        GraphDrawing made = flat;
        if (made == null) {
            made = folded(question, appearance.withSolid(Optional.empty()), 0);
            flat = made;
        }
        return made;
    }
}
