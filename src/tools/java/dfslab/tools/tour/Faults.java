package dfslab.tools.tour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.stage.Window;

/** Collects what goes wrong: anything that the app logs, and any error that it reports only in a window. */
final class Faults {
    /** These labels judge a student's work, and the tour hands in wrong work. */
    private static final Set<String> VERDICTS = Set.of("review", "verdict");

    /** The app is right to refuse this press, since the tour has not moved on from the start of the lesson's page. */
    private static final String REFUSED = "#lesson-click-to-here";

    /** The app silences JavaFX's warnings, but only a warning tells of a missing style sheet or image. A logger must be held. */
    private final Logger styles = Logger.getLogger("javafx.css");

    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Set<String> found = new CopyOnWriteArraySet<>();
    private List<String> complaints = List.of();

    /** It must be made before the app starts, since a log handler keeps the stream that it began with. */
    Faults() {
        System.setErr(new PrintStream(log, true, UTF_8));
        styles.setLevel(Level.WARNING);
    }

    void add(String where, String what) {
        if (found.add(where + ": " + what)) {
            System.out.println("FAULT at " + where + ": " + what);
        }
    }

    int count() {
        return found.size();
    }

    void checkLog(String where) {
        synchronized (log) {
            if (log.size() > 0) {
                add(where, "the app has logged\n" + log.toString(UTF_8).stripTrailing());
                log.reset();
            }
        }
    }

    void check(String where) {
        List<String> shown = Ui.windows().stream()
                .flatMap(window -> Ui.read(() -> complaintsIn(window)).stream())
                .toList();
        shown.stream()
                .filter(text -> !complaints.contains(text) && !where.equals(REFUSED))
                .forEach(text -> add(where, "the window says: " + text));
        complaints = shown;
        checkLog(where);
    }

    private static List<String> complaintsIn(Window window) {
        return Ui.shown(window, Labeled.class)
                .filter(label -> !VERDICTS.contains(Objects.toString(label.getId())))
                .filter(label -> Stream.<Node>iterate(label, Objects::nonNull, Node::getParent)
                        .anyMatch(Faults::isMarkedAsError))
                .map(Labeled::getText)
                .filter(text -> text != null && !text.isBlank())
                .toList();
    }

    private static boolean isMarkedAsError(Node node) {
        return node.getStyleClass().contains("problem")
                || node.getPseudoClassStates().stream()
                        .map(PseudoClass::getPseudoClassName)
                        .anyMatch(Set.of("problem", "failed")::contains);
    }
}
