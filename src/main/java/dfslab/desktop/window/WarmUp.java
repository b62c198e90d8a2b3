package dfslab.desktop.window;

import dfslab.engine.graph.Edge;
import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.marks.HasMarks;
import dfslab.engine.marks.Marks;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Census;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Language;
import dfslab.teach.figure.Composer;
import dfslab.teach.figure.Figure;
import dfslab.teach.figure.StackFrame;
import dfslab.teach.figure.Still;
import dfslab.teach.tree.TreeCamera;
import dfslab.teach.tree.TreeFigure;
import dfslab.teach.tree.TreeSource;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Does work that nobody sees. Java links each lambda when it first runs, and compiles only what has run often. Leaving that to the
 * user's first clicks would drop several frames.
 */
final class WarmUp {
    private static final int STEPS = 12;
    private static final int CLICKS = 20;

    private WarmUp() {}

    /** Returns the pictures that differ, since comparing pictures is part of drawing them. */
    static Set<Picture> firstClicks(List<Problem> problems, Progress progress) {
        Set<Picture> pictures = steps(problems.get(0).standard());
        for (Problem problem : problems) {
            if (problem.standard() instanceof HasMarks plain) {
                for (Edge edge :
                        plain.edges().subList(0, Math.min(CLICKS, plain.edges().size()))) {
                    HasMarks marked = plain.with(new Marks(List.of(), List.of(plain.markOf(edge))));
                    Census.of(Solver.fullyPruned(marked).root(), Census.Limits.WINDOW, progress);
                    pictures.add(Still.ofUsage(marked, Setup.of(marked).draw(), progress)
                            .board());
                }
            }
        }
        return pictures;
    }

    private static Set<Picture> steps(Question question) {
        KnownTree known =
                Census.of(question.root(), Census.Limits.WINDOW, Progress.NONE).tree();
        TreeSource tree = new TreeSource(question, Setup.of(question).draw(), known);
        Set<Picture> pictures = new HashSet<>();
        for (int twice = 0; twice < 2 * STEPS; twice++) {
            Position position = known.step(1 + twice % STEPS).orElseThrow();
            Still still = Still.of(question, tree.drawing(), position, Optional.of(BigInteger.ONE));
            pictures.add(new Composer(
                            Figure.SLIDE,
                            tree,
                            TreeCamera.DEFAULT,
                            Language.ENGLISH,
                            CodeLanguage.JAVA,
                            Optional.empty(),
                            true)
                    .compose(still));
            TreeFigure figure = tree.at(still.step(), TreeCamera.DEFAULT, new Box(0, 0, 500, 500));
            pictures.add(figure.pictureAfter(figure, 0.5));
            pictures.add(StackFrame.of(still.step()).get(0).picture(question.notation(), true, 400));
        }
        return pictures;
    }
}
