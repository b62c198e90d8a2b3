package dfslab.problems.cycles;

import dfslab.engine.control.Control;
import dfslab.engine.control.ProblemCommand;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.graph.Goal;
import dfslab.engine.graph.text.GraphFormats;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Urgency;
import dfslab.problems.graph.GraphControls;
import dfslab.problems.graph.GraphOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The controls of the routes: the goal, the start and the end, and what to count. */
final class CyclesControls extends GraphControls {
    private static final int BITS_IN_FULL = 32;

    private final ProblemCommand challenge;

    CyclesControls(ProblemTab tab, GraphFormats formats) {
        super(tab, formats, new RouteGestures(tab));
        challenge = new ProblemCommand("cycles.challenge", "C", tab::dealChallenge, tab::canDealChallenge);
    }

    private CyclesQuestion cycles() {
        return (CyclesQuestion) tab.question();
    }

    @Override
    public List<ProblemCommand> commands() {
        return Stream.concat(super.commands().stream(), Stream.of(challenge)).toList();
    }

    /** The list of graphs comes into view once the user has graphs of their own. */
    private boolean showsGraphList() {
        return !tab.frontEnd().ownBoards().isEmpty();
    }

    @Override
    public List<Control> main() {
        List<Control> controls = new ArrayList<>(showsGraphList() ? graphList() : List.of());
        controls.add(Control.of(CyclesOptions.GOAL, tab));
        if (cycles().goal().kind() == Goal.Kind.SIMPLE_PATH) {
            controls.add(Control.of(CyclesOptions.END, tab));
        }
        controls.addAll(drawingOrMarks(Message.of("cycles.hint")));
        return controls;
    }

    @Override
    public List<Control> more() {
        CyclesQuestion cycles = cycles();
        List<Control> controls = new ArrayList<>(showsGraphList() ? List.of() : graphList());
        controls.add(Control.of(GraphOptions.START, tab));
        if (cycles.goal().kind() == Goal.Kind.PATH) {
            controls.add(Control.of(CyclesOptions.END, tab));
        }
        controls.add(Control.of(GraphOptions.ORDER, tab));
        controls.addAll(moreAboutTheGraph());
        if (cycles.goal().equals(Goal.CYCLE) && !cycles.graph().isDirected()) {
            controls.add(new Control.Radios(
                    "cycles.what-to-count",
                    List.of(counting("both", "cycles.both", false), counting("once", "cycles.once", true)),
                    cycles.undirected() ? "once" : "both"));
        }
        controls.add(new Control.Button(challenge));
        return controls;
    }

    private Control.Item counting(String id, String key, boolean undirected) {
        Question asked = cycles().withUndirected(undirected);
        // Beside a faulty total, the true counts would only confuse.
        String count =
                cycles().tactics().isFaulty() ? "–" : Answer.text(tab.count(asked, Urgency.DETAIL), BITS_IN_FULL);
        return new Control.Item(id, Message.of(key), count, true, () -> tab.ask(asked));
    }
}
