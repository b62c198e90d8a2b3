package dfslab.problems.lock;

import dfslab.engine.control.ProblemTab;
import dfslab.engine.picture.Point;
import dfslab.engine.text.Message;
import dfslab.problems.board.DotMarks;
import dfslab.problems.board.MarkGestures;
import java.util.Optional;

/** On the lock, a dot itself can be marked too: by choosing it twice, or with the other mouse button. */
final class DotGestures extends MarkGestures {
    DotGestures(ProblemTab tab) {
        super(tab);
    }

    private LockQuestion lock() {
        return (LockQuestion) tab.question();
    }

    @Override
    public void pressOther(Point point) {
        diagram().dotAt(point).ifPresent(this::pickTwice);
    }

    @Override
    protected void pickTwice(int dot) {
        tab.ask(lock().with(lock().dots().cycled(dot)));
    }

    @Override
    protected Optional<Message> tipFor(int dot, boolean picked) {
        if (picked) {
            return Optional.of(Message.of("lock.tip-picked"));
        }
        DotMarks marks = lock().dots();
        String key = marks.used().contains(dot)
                ? "lock.tip-avoid"
                : marks.avoided().contains(dot) ? "lock.tip-clear" : "lock.tip-use";
        return Optional.of(Message.of(key, nameOf(dot), count(lock().with(marks.cycled(dot)))));
    }
}
