package dfslab.problems.cycles;

import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands and controls for drawing a graph, saving it, and folding it into its solid. */
record GraphTools(ProblemTab tab, GraphFormats formats, EditGestures editing) {
    private static final int DEGREES_PER_TURN = 30;

    ProblemCommand draw() {
        return new ProblemCommand("cycles.draw-command", "A", this::toggleDrawing);
    }

    ProblemCommand save() {
        return new ProblemCommand("cycles.save-command", "Shortcut+G", this::saveAsDot, tab.frontEnd()::hasFiles);
    }

    ProblemCommand fold() {
        return new ProblemCommand(
                        "cycles.fold-command",
                        "S",
                        this::toggleFold,
                        () -> LayoutCache.solidOf(network(), appearance()).isPresent())
                .thatOnlyShows();
    }

    /** What a drag does, for the keyboard. */
    ProblemCommand turn() {
        return new ProblemCommand(
                        "cycles.turn-command",
                        "V",
                        () -> setSolid(appearance()
                                .solid()
                                .map(pose -> new Pose(pose.turn() + DEGREES_PER_TURN, pose.tilt()))),
                        () -> appearance().solid().isPresent())
                .thatOnlyShows();
    }

    List<Control> controls() {
        boolean edits = tab.editsBoard();
        Control buttons = new Control.Row(List.of(
                new Control.Toggle(
                        "cycles.draw",
                        Message.of(edits ? "cycles.draw-done" : "cycles.draw"),
                        Control.Icon.PENCIL,
                        edits,
                        draw()),
                new Control.Toggle(
                        "cycles.fold",
                        Message.of("cycles.fold"),
                        Control.Icon.CUBE,
                        appearance().solid().isPresent(),
                        fold())));
        if (!edits) {
            return List.of(buttons);
        }
        boolean letters = edit().hasLetters();
        return List.of(
                buttons,
                Control.menu(
                        "cycles.edit.new-edges",
                        List.of(
                                new Control.Item(
                                        "two-way", Message.of("cycles.two-way"), () -> editing.setDrawsOneWay(false)),
                                new Control.Item(
                                        "one-way", Message.of("cycles.one-way"), () -> editing.setDrawsOneWay(true))),
                        editing.drawsOneWay() ? "one-way" : "two-way"),
                new Control.Note("cycles.edit.hint", Message.of("cycles.edit.hint")),
                new Control.Row(Stream.<Control>of(
                                new Control.Link("cycles.edit.clear", () -> tab.replace(edit().cleared())),
                                new Control.Link("cycles.edit.tidy", () -> tab.change(edit().tidied())),
                                new Control.Link(
                                        "cycles.edit.letters",
                                        Message.of(letters ? "cycles.edit.numbers" : "cycles.edit.letters"),
                                        () -> tab.change(edit().labelling(!letters))),
                                new Control.Link("cycles.edit.save", this::saveAsDot))
                        .filter(link -> tab.frontEnd().hasFiles() || !link.key().equals("cycles.edit.save"))
                        .toList()));
    }

    private Network network() {
        return ((CyclesQuestion) tab.question()).network();
    }

    private GraphAppearance appearance() {
        return GraphAppearance.of(tab.setup());
    }

    private GraphEdit edit() {
        return new GraphEdit(tab.setup());
    }

    private void setSolid(Optional<Pose> pose) {
        tab.change(tab.setup().with(appearance().withSolid(pose)));
    }

    private void toggleDrawing() {
        tab.setEditsBoard(!tab.editsBoard());
        if (tab.editsBoard()) {
            setSolid(Optional.empty());
        }
    }

    private void toggleFold() {
        tab.setEditsBoard(false);
        setSolid(appearance().solid().isPresent() ? Optional.empty() : LayoutCache.usualPose(network(), appearance()));
    }

    private void saveAsDot() {
        GraphEdit edit = edit();
        tab.frontEnd().saveFile(Message.of("cycles.save-command"), "graph", "dot", () -> edit.asDot(formats));
    }
}
