package dfslab.desktop.window;

import dfslab.engine.listing.CodeLanguage;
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
import dfslab.teach.figure.TreeCamera;
import dfslab.teach.figure.TreeFigure;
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
        KnownTree tree =
                Census.of(question.root(), Census.Limits.WINDOW, Progress.NONE).tree();
        Set<Picture> pictures = new HashSet<>();
        for (int twice = 0; twice < 2 * STEPS; twice++) {
            Position position = tree.step(1 + twice % STEPS).orElseThrow();
            Still still = Still.of(question, Setup.of(question).draw(), position, Optional.of(BigInteger.ONE));
            pictures.add(new Composer(
                            Figure.SLIDE,
                            tree,
                            TreeCamera.DEFAULT,
                            Language.ENGLISH,
                            CodeLanguage.JAVA,
                            Optional.empty())
                    .compose(still));
            pictures.add(TreeFigure.of(still.step(), tree, question.notation(), TreeCamera.DEFAULT, 700, 100)
                    .picture());
            pictures.add(StackFrame.of(still.step()).get(0).picture(question.notation(), true, 400));
        }
        return pictures;
    }
}
