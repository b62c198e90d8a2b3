package dfslab.scene;

import static java.util.stream.Collectors.joining;

import dfslab.puzzle.Question;
import dfslab.puzzle.Tactics;
import dfslab.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A view of one tab. In {@link Mode#TRY}, the place is the path drawn by hand. */
public record Scene(Question question, Place place, Mode mode, Set<PaneId> panes) {
    /** Reads scene lines. It is the command line's own parser. */
    public interface Parser {
        Scene parse(String line);
    }

    public static Scene of(Question question) {
        return new Scene(question, Place.start(), Mode.WATCH, PaneId.DEFAULT);
    }

    /** The scene as a line that stands alone. No value needs quotes: names are escaped. */
    public String line() {
        Tactics tactics = question.tactics();
        List<String> words = new ArrayList<>(List.of(question.name()));
        words.addAll(question.options());
        if (!tactics.prefix().isEmpty()) {
            words.addAll(List.of("--prefix", question.notation().argument(tactics.prefix())));
        }
        if (!tactics.pruning().isEmpty()) {
            words.addAll(List.of("--prune", String.join(",", tactics.pruning())));
        }
        if (tactics.isFaulty()) {
            words.addAll(List.of("--mistake", tactics.mistake()));
        }
        words.addAll(place.options(question.notation()));
        if (mode != Mode.WATCH) {
            words.addAll(List.of("--mode", Words.of(mode)));
        }
        if (!panes.equals(PaneId.DEFAULT)) {
            words.addAll(List.of(
                    "--show",
                    panes.isEmpty()
                            ? "none"
                            : panes.stream().sorted().map(Words::of).collect(joining(","))));
        }
        return String.join(" ", words);
    }
}
