package dfslab.ui.window;

import dfslab.figure.Composer;
import dfslab.figure.Figure;
import dfslab.figure.StackFrame;
import dfslab.figure.Still;
import dfslab.figure.TreeCamera;
import dfslab.figure.TreeFigure;
import dfslab.picture.Picture;
import dfslab.program.CodeLanguage;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.search.Census;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.search.Progress;
import dfslab.text.Language;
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
