package dfslab.desktop.model;

import dfslab.engine.listing.CodeLanguage;
import dfslab.engine.picture.Picture;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Question;
import dfslab.engine.question.Search;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Position;
import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import dfslab.engine.work.Urgency;
import dfslab.teach.figure.Composer;
import dfslab.teach.figure.Figure;
import dfslab.teach.figure.Still;
import dfslab.teach.figure.Storyboard;
import dfslab.teach.figure.TreeCamera;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.PaneId;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A tab at the moment of export. It is immutable, so the export can run in the background while the tab moves on. */
public record ExportSource(
        Problem problem,
        Search search,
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
        Search search = tab.search().subject();
        Language language = workspace.preferences().look().language();
        Optional<BigInteger> count = Optional.empty();
        Message caption = search.title();
        if (search instanceof Question question) {
            count = tab.counts().of(question, Urgency.HEADLINE).value();
            caption = Storyboard.captionOf(
                    question,
                    count,
                    tab.counts().of(question.unfiltered(), Urgency.CAPTION).value());
        }
        return new ExportSource(
                tab.problem(),
                search,
                tab.view().drawing(),
                tab.activity().still(),
                tab.search().player().position(),
                tab.search().player().census().tree(),
                tab.camera(),
                count,
                language.say(caption),
                language,
                workspace.preferences().code(),
                Stream.of(Map.entry(PaneId.FULL_TREE, Figure.FULL_TREE), Map.entry(PaneId.IMAGES, Figure.IMAGES))
                        .filter(pane -> workspace.shows(pane.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** Empty for a user's program, which has steps to show but no list of results. */
    Optional<Question> question() {
        return search instanceof Question question ? Optional.of(question) : Optional.empty();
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
