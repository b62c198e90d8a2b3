package dfslab.teach.scene;

import dfslab.engine.judge.Verdict;
import dfslab.engine.question.Question;
import dfslab.engine.question.SearchSource;
import dfslab.engine.question.Setup;
import dfslab.engine.solve.Place;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A view of one tab. In {@link Mode#TRY}, the place is the path drawn by hand. {@link SceneFormat} stores it. */
public record Scene(SearchSource source, Place place, Mode mode, Set<PaneId> panes, Staging staging) {
    public static Scene of(SearchSource source) {
        return new Scene(source, Place.start(), Mode.WATCH, PaneId.DEFAULT, Staging.PLAIN);
    }

    public static Scene of(Verdict.Exhibit exhibit) {
        return of(Setup.of(exhibit.question())).at(Place.of(exhibit.step()));
    }

    /** Only for the scene of a question, which is any scene that a line can name. */
    public Setup setup() {
        return (Setup) source;
    }

    public Question question() {
        return setup().question();
    }

    public Scene at(Place other) {
        return new Scene(source, other, mode, panes, staging);
    }

    public Scene in(Mode other) {
        return new Scene(source, place, other, panes, staging);
    }

    public Scene showing(Set<PaneId> others) {
        return new Scene(source, place, mode, others, staging);
    }

    public Scene staged(UnaryOperator<Staging> change) {
        return new Scene(source, place, mode, panes, change.apply(staging));
    }
}
