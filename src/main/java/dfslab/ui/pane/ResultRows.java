package dfslab.ui.pane;

import dfslab.figure.ResultFigure;
import dfslab.model.tab.Tab;
import dfslab.picture.Picture;
import dfslab.player.LiveCensus;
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
    private final Map<Long, ResultFigure> rows = new RecentMap<>(MOST_KEPT);
    private @Nullable Drawing drawnBy;

    ResultRows(Tab tab) {
        this.tab = tab;
    }

    /** Until its path has been looked up, a result is only a number. */
    ResultFigure get(long number) {
        if (!tab.drawing().equals(drawnBy)) {
            rows.clear();
            drawnBy = tab.drawing();
        }
        ResultFigure figure = rows.computeIfAbsent(
                number,
                key -> tab.search()
                        .result(number)
                        .map(path -> ResultFigure.of(
                                number, path, tab.drawing(), tab.question().notation()))
                        .orElse(null));
        return figure == null ? new ResultFigure(number, Picture.BLANK, "…") : figure;
    }

    /** Why there is nothing to list. */
    String emptyKey() {
        LiveCensus census = tab.search().census();
        boolean none = census.coverage().isWhole()
                || tab.counts().of(tab.question(), Urgency.HEADLINE).value().equals(Optional.of(BigInteger.ZERO));
        return none ? "results.none" : census.isGrowing() ? "results.looking" : "results.none-known";
    }
}
