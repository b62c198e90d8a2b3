package dfslab.desktop.screen;

import dfslab.desktop.model.store.Settings;
import dfslab.engine.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** Makes split panes whose dividers stay where the user has dragged them, through any change of view and between runs. */
record Splits(Settings settings) {
    /**
     * A split pane.
     *
     * @param name tells it from the other splits; one with other parts needs another name
     * @param shares how the room is shared out until a divider is dragged
     */
    SplitPane of(String name, Orientation orientation, List<Node> parts, List<Double> shares) {
        SplitPane split = new SplitPane(parts.toArray(Node[]::new));
        split.setId("split-" + name);
        split.setOrientation(orientation);
        split.setMinSize(0, 0);
        split.setPrefSize(0, 0);
        place(split, name, shares);
        // The skin takes a loss of room from all parts alike, which crushes a small one, as on leaving the full screen.
        split.layoutBoundsProperty().subscribe(() -> Platform.runLater(() -> place(split, name, shares)));
        // A small window moves the dividers too, which is no choice of the user's.
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node target && isDividerOf(split, target)) {
                double[] positions = split.getDividerPositions();
                IntStream.range(0, positions.length)
                        .forEach(divider -> settings.set(keyOf(name, divider), Math.round(1000 * positions[divider])));
            }
        });
        return split;
    }

    /** Named parts side by side, or a lone part by itself. */
    Node of(Orientation orientation, Map<String, Node> parts, Function<String, Double> shareOf) {
        List<Node> nodes = List.copyOf(parts.values());
        return nodes.size() == 1
                ? nodes.get(0)
                : of(
                        Words.of(orientation) + "-" + String.join("-", parts.keySet()),
                        orientation,
                        nodes,
                        parts.keySet().stream().map(shareOf).toList());
    }

    private void place(SplitPane split, String name, List<Double> shares) {
        double all = shares.stream().mapToDouble(Double::doubleValue).sum();
        double before = 0;
        for (int divider = 0; divider < split.getDividers().size(); divider++) {
            before += shares.get(divider) / all;
            split.setDividerPosition(
                    divider, settings.get(keyOf(name, divider), 0, 1000, (int) Math.round(1000 * before)) / 1000.0);
        }
    }

    private static boolean isDividerOf(SplitPane split, Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .limit(2)
                .anyMatch(part ->
                        split.equals(part.getParent()) && part.getStyleClass().contains("split-pane-divider"));
    }

    /** The position is stored in thousandths. */
    private static String keyOf(String name, int divider) {
        return "divider." + name + "." + (divider + 1);
    }
}
