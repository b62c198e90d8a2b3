package dfslab.problems.cycles;

import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Board;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.engine.question.Moment;
import dfslab.engine.search.Path;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.DotDrawing;
import dfslab.problems.board.DotMarks;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A graph, flat or as its solid, with the reason marked where a pruning rule refuses a move. */
sealed class GraphDrawing extends DotDrawing implements Foldable permits VisitDrawing {
    final CyclesQuestion question;
    final GraphAppearance appearance;
    private volatile @Nullable GraphDrawing flat;

    GraphDrawing(CyclesQuestion question, GraphAppearance appearance, Diagram diagram) {
        super(diagram, question.marks(), DotMarks.NONE, question.closes());
        this.question = question;
        this.appearance = appearance;
    }

    static Board of(CyclesQuestion question, GraphAppearance appearance) {
        return folded(question, appearance, 1);
    }

    @Override
    public boolean isFolded() {
        return appearance.solid().isPresent();
    }

    private static GraphDrawing folded(CyclesQuestion question, GraphAppearance appearance, double fold) {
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
        // The end of a path has a double ring, as the accepting state of an automaton does.
        question.goal()
                .end()
                .ifPresent(end -> reason.ring(
                        diagram().dots().get(end),
                        diagram().radius() + 0.55 * stroke(),
                        Role.TEXT,
                        Math.max(1, stroke() / 3)));
        moment.refusal().ifPresent(refusal -> {
            if (refusal == CyclesRefusal.DEAD_END) {
                Strands.after(question, moment.path()).forEach(vertex -> mark(reason, vertex, true));
            } else if (refusal == CyclesRefusal.CUT_OFF && !question.goal().isSpanning()) {
                mark(reason, question.goal().end().orElseThrow(), true);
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
