package dfslab.engine.control;

import dfslab.engine.option.StoredOption;
import dfslab.engine.picture.Point;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The controls of a problem that brings none of its own. Its options stand under the count. A click on a move fixes that move
 * as the next one of every solution, and a click on a fixed move frees it again, with those after it.
 */
public record PrefixControls(List<StoredOption<Setup>> options, ProblemTab tab) implements ProblemControls, Gestures {
    @Override
    public List<Control> main() {
        return Stream.concat(
                        Control.allOf(options, tab),
                        Stream.of(new Control.Chips("side.beginning", Message.of("side.beginning-hint"), List.of())))
                .toList();
    }

    @Override
    public Gestures gestures() {
        return this;
    }

    private Path prefix() {
        Path given = tab.question().tactics().prefix();
        return given.isEmpty() ? tab.question().root().path() : given;
    }

    @Override
    public void press(Point point) {
        tab.board().moveAt(prefix(), point).ifPresent(this::pick);
    }

    @Override
    public void pick(int move) {
        Path prefix = prefix();
        Question longer = tab.question().withPrefix(prefix.plus(move));
        int fixedAt = prefix.stream().boxed().toList().indexOf(move);
        boolean frees =
                fixedAt >= 0 && longer.byHand().root().follow(prefix.plus(move)).isEmpty();
        tab.ask(frees ? longer.withPrefix(prefix.first(fixedAt)) : longer);
    }

    @Override
    public Map<Integer, Point> targets() {
        return tab.board().targets(prefix());
    }

    @Override
    public String nameOf(int move) {
        return tab.question().notation().move(move);
    }
}
