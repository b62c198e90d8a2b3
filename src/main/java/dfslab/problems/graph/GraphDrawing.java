package dfslab.problems.graph;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Foldable;
import dfslab.engine.search.Path;
import dfslab.problems.board.Diagram;
import dfslab.problems.board.DotDrawing;
import dfslab.problems.board.DotMarks;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A graph, flat or as its solid. Each problem extends it with what its search shows. */
public abstract class GraphDrawing extends DotDrawing implements Foldable {
    private final GraphQuestion question;
    private final GraphAppearance appearance;
    private volatile @Nullable GraphDrawing flat;

    /** @param closes whether a solution returns to its first vertex */
    protected GraphDrawing(GraphQuestion question, GraphAppearance appearance, Diagram diagram, boolean closes) {
        super(diagram, question.marks(), DotMarks.NONE, closes);
        this.question = question;
        this.appearance = appearance;
    }

    @Override
    public boolean isFolded() {
        return appearance.solid().isPresent();
    }

    /** @param fold from 0 for the flat board to 1 for its solid, if the appearance has one */
    static GraphDrawing folded(GraphQuestion question, GraphAppearance appearance, double fold) {
        Diagram flat = GraphDiagram.of(question.network(), appearance);
        Diagram diagram = appearance
                .solid()
                .flatMap(pose -> LayoutCache.solidOf(question.network(), appearance)
                        .map(solid -> SolidDiagram.of(flat, solid, pose, fold)))
                .orElse(flat);
        return question.drawOn(diagram, appearance);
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

    /** Thumbnails stay flat, where no line hides another. */
    @Override
    public Picture thumbnail(Path path) {
        return appearance.solid().isEmpty() ? flatThumbnail(path) : flat().thumbnail(path);
    }

    protected Picture flatThumbnail(Path path) {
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
