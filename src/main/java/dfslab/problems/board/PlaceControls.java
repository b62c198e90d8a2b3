package dfslab.problems.board;

import dfslab.engine.control.Control;
import dfslab.engine.control.Gestures;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.StoredOption;
import dfslab.engine.picture.Point;
import dfslab.engine.picture.Role;
import dfslab.engine.picture.Sketch;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The controls of a {@link HasPlaceMarks}. A click requires a place, then rules it out, and then clears it. Hovering gives the count first. */
public final class PlaceControls implements ProblemControls, Gestures {
    private final List<StoredOption<Setup>> options;
    private final ProblemTab tab;
    private OptionalInt hovered = OptionalInt.empty();

    public PlaceControls(List<StoredOption<Setup>> options, ProblemTab tab) {
        this.options = options;
        this.tab = tab;
    }

    private HasPlaceMarks question() {
        return (HasPlaceMarks) tab.question();
    }

    private CellGrid grid() {
        return ((PlaceBoard) tab.board()).grid();
    }

    @Override
    public List<Control> main() {
        String id = question().problemId();
        Control chips = new Control.Chips(
                id + ".marks",
                Message.of(id + ".hint"),
                MarkOptions.chipsOf(question()).toList());
        return Stream.concat(Control.allOf(options, tab), Stream.of(chips)).toList();
    }

    @Override
    public Gestures gestures() {
        return this;
    }

    private OptionalInt placeAt(Point point) {
        return grid().cellAt(point).stream()
                .filter(place -> place < question().placeCount())
                .findFirst();
    }

    @Override
    public void hover(@Nullable Point point) {
        OptionalInt place = point == null ? OptionalInt.empty() : placeAt(point);
        if (!place.equals(hovered)) {
            hovered = place;
            tab.redraw();
        }
    }

    @Override
    public void press(Point point) {
        placeAt(point).ifPresent(this::pick);
    }

    @Override
    public void pick(int place) {
        tab.ask(question().clicking(HasPlaceMarks.markAt(place)));
    }

    @Override
    public Map<Integer, Point> targets() {
        return grid().middles(question().placeCount());
    }

    @Override
    public String nameOf(int place) {
        return question().places().move(place);
    }

    @Override
    public void decorate(Sketch sketch) {
        hovered.stream().filter(place -> place < question().placeCount()).forEach(place -> {
            sketch.outline(grid().box(place, 0.94), Role.SEEN_INK, 2);
            Tips.draw(
                    sketch,
                    tab,
                    Tips.about(HasPlaceMarks.markAt(place), tab),
                    grid().at(place).plus(0, 10 - grid().side() / 2));
        });
    }
}
