package dfslab.ui.pane;

import dfslab.figure.ResultFigure;
import dfslab.model.tab.ResultList;
import dfslab.model.tab.Tab;
import dfslab.picture.Picture;
import dfslab.puzzle.Drawing;
import dfslab.work.RecentMap;
import dfslab.work.Urgency;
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
        if (!tab.drawing().equals(drawnBy)) {
            rows.clear();
            drawnBy = tab.drawing();
        }
        ResultFigure figure = rows.computeIfAbsent(
                number,
                key -> tab.search()
                        .results()
                        .get(number)
                        .map(path -> ResultFigure.of(
                                number, path, tab.drawing(), tab.question().notation()))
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
