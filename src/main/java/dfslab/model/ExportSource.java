package dfslab.model;

import dfslab.figure.Composer;
import dfslab.figure.Figure;
import dfslab.figure.Still;
import dfslab.figure.Storyboard;
import dfslab.figure.TreeCamera;
import dfslab.model.tab.Tab;
import dfslab.mycode.calls.RecordedSearch;
import dfslab.picture.Picture;
import dfslab.program.CodeLanguage;
import dfslab.puzzle.Drawing;
import dfslab.puzzle.Question;
import dfslab.scene.PaneId;
import dfslab.search.KnownTree;
import dfslab.search.Position;
import dfslab.text.Language;
import dfslab.work.Urgency;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A tab at the moment of export. It is immutable, so the export can run in the background while the tab moves on. */
public record ExportSource(
        Question question,
        Drawing drawing,
        Still still,
        Position position,
        KnownTree tree,
        TreeCamera camera,
        Optional<BigInteger> count,
        String caption,
        Language language,
        CodeLanguage code,
        Optional<Figure> onShow) {
    /** The width of the captioned board at 1×. */
    public static final int BOARD_WIDTH = 520;

    public static ExportSource of(Workspace workspace) {
        Tab tab = workspace.tab();
        Question question = tab.search().question();
        Optional<BigInteger> count = tab.showsMyCode()
                ? Optional.empty()
                : tab.counts().of(question, Urgency.HEADLINE).value();
        Language language = workspace.preferences().look().language();
        String caption = language.say(Storyboard.captionOf(
                question,
                count,
                tab.counts().of(question.unfiltered(), Urgency.CAPTION).value()));
        return new ExportSource(
                question,
                tab.stepDrawing(),
                tab.activity().still(),
                tab.search().player().position(),
                tab.search().player().census().tree(),
                tab.camera(),
                count,
                caption,
                language,
                workspace.preferences().code(),
                Stream.of(Map.entry(PaneId.FULL_TREE, Figure.FULL_TREE), Map.entry(PaneId.IMAGES, Figure.IMAGES))
                        .filter(pane -> workspace.shows(pane.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** A user's program has steps to show, but no list of results and none of our code. */
    boolean isRecorded() {
        return question instanceof RecordedSearch;
    }

    public boolean hidesAnswers() {
        return camera.staging().hidden();
    }

    public Composer composer(Figure figure, Optional<String> line) {
        return new Composer(figure, tree, camera, language, code, line);
    }

    public Picture captionedBoard() {
        return composer(Figure.BOARD, Optional.of(caption)).compose(still);
    }
}
