package dfslab.engine.control;

import dfslab.engine.text.Language;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a problem's controls need from the window around their tab. */
public interface FrontEnd {
    /** A board that the user has made, in the list of those that are kept. */
    record OwnBoard(String name, boolean isShown, Runnable open, Runnable rename, Runnable remove) {}

    Language language();

    /** Asks for a line of text. If {@code then} throws {@link dfslab.engine.text.BadInput}, its message is shown and the question stays. */
    void askText(Message question, String present, Consumer<String> then);

    List<OwnBoard> ownBoards();

    /** False in a browser, where the two methods below are never called. */
    default boolean hasFiles() {
        return true;
    }

    /** Lets the user pick a file to open. */
    void openFile();

    /** Lets the user pick a file, and writes a text into it. The text is made in the background. */
    void saveFile(Message title, String name, String extension, Supplier<String> text);
}
