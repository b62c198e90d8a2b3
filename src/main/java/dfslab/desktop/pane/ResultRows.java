package dfslab.desktop.pane;

import dfslab.engine.picture.Picture;
import dfslab.engine.question.Drawing;
import dfslab.engine.work.RecentMap;
import dfslab.engine.work.Urgency;
import dfslab.teach.figure.ResultFigure;
import dfslab.teach.mode.ResultList;
import dfslab.teach.mode.Tab;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The figures of the results that were in view last. */
final class ResultRows {
    private static final int MOST_KEPT = 400;

    private final Tab tab;
    private final Map<BigInteger, ResultFigure> rows = new RecentMap<>(MOST_KEPT);
    private @Nullable Drawing drawnBy;

    ResultRows(Tab tab) {
        this.tab = tab;
    }

    /** The result in a cell, counted from 0. Until its path has been looked up, it is only a number. */
    ResultFigure at(BigInteger index) {
        BigInteger number = index.add(BigInteger.ONE);
        if (!tab.board().equals(drawnBy)) {
            rows.clear();
            drawnBy = tab.board();
        }
        ResultFigure figure = rows.computeIfAbsent(
                number,
                key -> tab.search()
                        .results()
                        .get(number)
                        .map(path -> ResultFigure.of(
                                number, path, tab.board(), tab.question().notation()))
                        .orElse(null));
        return figure == null ? new ResultFigure(number, Picture.BLANK, "…") : figure;
    }

    String describe(BigInteger index) {
        return at(index).number() + ": " + at(index).text();
    }

    void choose(BigInteger index) {
        tab.tour().choose(index.add(BigInteger.ONE));
    }

    /** Why there is nothing to list. */
    String emptyKey() {
        ResultList results = tab.search().results();
        if (results.isHidden()) {
            return "results.none-yet";
        }
        boolean none = results.isWhole()
                || tab.counts().of(tab.question(), Urgency.HEADLINE).value().equals(Optional.of(BigInteger.ZERO));
        return none ? "results.none" : results.isGrowing() ? "results.looking" : "results.none-known";
    }
}
