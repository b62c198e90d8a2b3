package dfslab.desktop.window;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Box;
import dfslab.engine.picture.Picture;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Census;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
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
import java.util.Optional;
import java.util.Set;

/**
 * Draws a few steps that nobody sees. Java links each lambda, and each record's equals, when it first runs, and doing all
 * that in the user's first step would drop several frames.
 */
final class WarmUp {
    private static final int STEPS = 12;

    private WarmUp() {}

    /** Returns the pictures that differ, since comparing pictures is part of drawing them. */
    static Set<Picture> of(Question question) {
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
                            Optional.empty())
                    .compose(still));
            TreeFigure figure = tree.at(still.step(), TreeCamera.DEFAULT, new Box(0, 0, 500, 500));
            pictures.add(figure.pictureAfter(figure, 0.5));
            pictures.add(StackFrame.of(still.step()).get(0).picture(question.notation(), true, 400));
        }
        return pictures;
    }
}
