package dfslab.teach.command;

import dfslab.engine.text.Message;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.math.BigInteger;
import java.util.function.Consumer;

/** What the commands need from a front end: the tab on show, and the lesson around it. */
public interface Stage {
    Tab tab();

    Surface surface();

    /** The tab whose modes the user chooses among. It differs from the one on show where that has a program which a problem judges. */
    default Tab tabOfModes() {
        return tab();
    }

    default void enter(Mode mode) {
        tab().setMode(mode);
    }

    boolean isLessonOpen();

    /** Grows each time that a page is opened. */
    long pagesOpened();

    /** Whether the tab does not show the page yet. */
    boolean isTurning();

    boolean canTurn(int by);

    void turn(int by);

    /** What turning forward leads to. */
    default Message titleOfTurn() {
        return Message.of("lesson.next");
    }

    /** Whether the question on show is no longer the one that the page's text describes. Turning by 0 brings that back. */
    default boolean differsFromPage() {
        return isLessonOpen() && !isTurning() && tab().differsFromPage();
    }

    /** Asks for a number from 1 to {@code most}. */
    void askNumber(Message question, BigInteger most, Consumer<BigInteger> then);

    default boolean shows(PaneId pane) {
        return new ShownPanes(tab(), surface()).contains(pane);
    }

    default void toggle(PaneId pane) {
        new ShownPanes(tab(), surface()).toggle(pane);
    }
}
