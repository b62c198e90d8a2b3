package dfslab.web.site;

import static java.util.stream.Collectors.joining;

import dfslab.engine.text.Message;
import dfslab.engine.work.Clock;
import dfslab.engine.work.RecentMap;
import dfslab.teach.mode.Notices;
import dfslab.teach.mode.Predicting;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Scene;
import dfslab.web.markup.Html;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rounds of Predict that a student has begun. Each is kept as its scene and its guesses, so that it outlasts a reload. */
final class Homework {
    /** An answer that comes sooner than this after the last one is the second half of a double tap. */
    private static final double SECONDS_BETWEEN_ANSWERS = 0.45;

    private static final int MOST_KEPT = 50;

    private final Clock clock;
    private final Map<String, List<Integer>> rounds = new RecentMap<>(MOST_KEPT);
    private final Deque<Integer> toReplay = new ArrayDeque<>();
    private String name = "";
    private String scene = "";
    private @Nullable Predicting quiz;
    /** The score and the misses of each round that was finished on this scene, by the number of guesses up to its end. */
    private final Map<Integer, List<Message>> finished = new TreeMap<>();

    private int answered;
    private double lastAnswer = Double.NEGATIVE_INFINITY;

    /** @param stored what {@link #stored} has given, or anything else, which is passed over */
    Homework(String stored, Clock clock) {
        this.clock = clock;
        for (String line : stored.split("\n", -1)) {
            String[] parts = line.split("\t", 2);
            if (parts.length == 2 && parts[0].equals("name")) {
                name = parts[1];
            } else if (parts.length == 2
                    && Stream.of(parts[0].split(" ", -1)).allMatch(word -> word.matches("-?\\d{1,6}"))) {
                rounds.put(
                        parts[1],
                        Stream.of(parts[0].split(" ", -1)).map(Integer::valueOf).toList());
            }
        }
    }

    String stored() {
        return "name\t" + name
                + rounds.entrySet().stream()
                        .map(round -> "\n"
                                + round.getValue().stream().map(String::valueOf).collect(joining(" ")) + "\t"
                                + round.getKey())
                        .collect(joining());
    }

    /** Takes up the stored round of a scene that has just been reached, and notes any new answer. */
    void follow(Tab tab, Function<Scene, String> lineOf) {
        Predicting shown = tab.activity(Predicting.class).orElse(null);
        if (shown == null || shown.isMoving() || tab.editor().isPreparing()) {
            return;
        }
        if (!shown.equals(quiz)) {
            quiz = shown;
            scene = lineOf.apply(tab.scene());
            finished.clear();
            toReplay.clear();
            toReplay.addAll(rounds.getOrDefault(scene, List.of()));
            answered = toReplay.size();
        }
        while (!toReplay.isEmpty() && !shown.isMoving()) {
            noteIfOver(shown);
            shown.replay(toReplay.remove());
        }
        noteIfOver(shown);
        if (toReplay.isEmpty() && shown.guesses().size() > answered) {
            answered = shown.guesses().size();
            lastAnswer = clock.now();
            rounds.put(scene, shown.guesses());
        }
    }

    private void noteIfOver(Predicting round) {
        if (round.isOver()) {
            finished.computeIfAbsent(
                    round.guesses().size(),
                    guesses -> Stream.concat(Stream.of(round.score()), round.misses().stream())
                            .toList());
        }
    }

    boolean hasSummary(Tab tab) {
        return tab.activity().equals(quiz) && !finished.isEmpty();
    }

    /** The scene that the round on a tab has begun with. */
    Optional<String> sceneOn(Tab tab) {
        return Optional.of(scene).filter(any -> tab.activity().equals(quiz));
    }

    /** The seconds until the next answer is taken. */
    double pause() {
        return Math.max(0, lastAnswer + SECONDS_BETWEEN_ANSWERS - clock.now());
    }

    /** What to hand in. It has every round that was finished. */
    Html summary(Widgets widgets, String title, Notices notices) {
        List<String> lines = new ArrayList<>(List.of(title, widgets.say("web.name") + " " + name));
        int number = 0;
        for (List<Message> round : finished.values()) {
            number++;
            if (finished.size() > 1) {
                lines.add(widgets.say("web.round", number));
            }
            round.forEach(line -> lines.add(widgets.say(line)));
        }
        lines.add(widgets.say("web.scene-is", scene));
        lines.add(widgets.say("web.caveat"));
        String text = String.join("\n", lines);
        return Html.tag("div")
                .with("id", "summary")
                .of(
                        Html.tag("div.row")
                                .of(
                                        widgets.labelled(
                                                "web.name",
                                                widgets.acting(
                                                                Html.tag("input"),
                                                                "web.name",
                                                                typed -> name = typed.replace('\n', ' '))
                                                        .with("value", name)
                                                        .with("data-eager", "")
                                                        .empty()),
                                        widgets.copier("web.copy", text, notices)),
                        Html.tag("p.words").with("id", "handed-in").of(text));
    }
}
