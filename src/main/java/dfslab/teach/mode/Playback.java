package dfslab.teach.mode;

import dfslab.engine.picture.Point;
import dfslab.engine.question.Question;
import dfslab.engine.solve.Place;
import dfslab.engine.work.Urgency;
import dfslab.teach.figure.CodeView;
import dfslab.teach.player.Breakpoints;
import dfslab.teach.player.Player;
import dfslab.teach.player.RunPlan;
import dfslab.teach.player.Speed;
import dfslab.teach.player.SpeedScale;
import dfslab.teach.scene.Mode;
import dfslab.teach.tree.TreeCamera;
import dfslab.teach.tree.TreeFigure;
import dfslab.teach.tree.TreeNode;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** How a tab plays: its speeds and its breakpoints. These outlast any one question. */
public final class Playback {
    /** Find all takes about this long where the search itself is quicker, so that the solutions can be seen to come. */
    private static final double FIND_ALL_SECONDS = 2;

    private static final double SLOWEST_FIND_ALL = 10;

    private final ModeSwitch modes;
    private final Panes panes;
    private final Counts counts;
    private final Host host;
    private final Map<SpeedScale, Speed> speeds = new EnumMap<>(SpeedScale.class);
    private Breakpoints breakpoints = Breakpoints.NONE;
    private boolean skipsRefusals;

    Playback(ModeSwitch modes, Panes panes, Counts counts, Host host) {
        this.modes = modes;
        this.panes = panes;
        this.counts = counts;
        this.host = host;
    }

    /** What the speed is measured in, in the present mode. */
    public SpeedScale scale() {
        return modes.activity(FollowingSearch.class).map(FollowingSearch::scale).orElse(SpeedScale.STEPS);
    }

    public Speed speed() {
        return speeds.getOrDefault(scale(), scale().usual());
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public boolean skipsRefusals() {
        return skipsRefusals;
    }

    /** Moves the player. If the user is drawing by hand, that is set aside for Explore. */
    public void move(Consumer<Player> how) {
        Player player = following().player();
        panes.moveCamera(TreeCamera::following);
        how.accept(player);
    }

    private FollowingSearch following() {
        if (!(modes.activity() instanceof FollowingSearch)) {
            modes.setMode(Mode.EXPLORE);
        }
        return (FollowingSearch) modes.activity();
    }

    public void setSpeed(Speed other) {
        speeds.put(scale(), other);
        resume(motion());
    }

    public void setBreakpoints(Breakpoints other) {
        breakpoints = other;
        resume(motion());
    }

    /** Sets or removes the breakpoint for a line of the code. */
    void toggleBreakpoint(CodeView code, int line) {
        Optional.of(code.breakpointAt(line))
                .filter(breakpoints.events()::contains)
                .or(() -> code.breakpointFor(line))
                .ifPresent(event -> setBreakpoints(breakpoints.toggled(event)));
    }

    public void toggleRefusals() {
        skipsRefusals = !skipsRefusals;
        resume(motion());
    }

    /** Pauses whatever is moving, or else plays. */
    public void toggle(boolean forward) {
        boolean turnsAround = !forward && motion() == Player.Motion.PLAYING;
        if (modes.activity().isMoving() && !turnsAround) {
            move(Player::pause);
        } else {
            play(forward);
        }
    }

    public void findAll() {
        Optional<BigInteger> total = following().subject() instanceof Question question
                ? counts.unseen(question, Urgency.HEADLINE).value()
                : modes.search().player().solutions();
        double rate = total.map(count -> Math.max(SLOWEST_FIND_ALL, count.doubleValue() / FIND_ALL_SECONDS))
                .orElse(Speed.FLAT_OUT.rate());
        RunPlan plan = following().solutions(true, new Speed(rate));
        move(player -> player.findAll(plan));
    }

    /** Restarts playback in the same direction after the speed, a breakpoint or the question has changed. */
    void resume(Player.Motion motion) {
        switch (motion) {
            case PLAYING -> play(true);
            case REVERSING -> play(false);
            case FINDING_ALL -> findAll();
            case PAUSED, SEEKING -> host.changed();
        }
    }

    private Player.Motion motion() {
        return modes.search().player().motion();
    }

    private void play(boolean forward) {
        RunPlan plan = following().plan(forward);
        move(player -> player.play(plan));
    }

    /** Goes to a node of the tree. */
    public void goTo(TreeNode node) {
        move(player -> player.goTo(Place.of(node.step())));
    }

    public void toggleFold(TreeNode node) {
        if (node.fold() != TreeNode.Fold.NONE) {
            panes.moveCamera(camera -> camera.toggled(node));
        }
    }

    /** A click on a node goes there, and one on its triangle unfolds it. */
    public void click(TreeFigure tree, Point point) {
        for (TreeFigure.Spot spot : tree.spots()) {
            if (spot.box().contains(point)) {
                goTo(spot.node());
            } else if (spot.handle().contains(point)) {
                toggleFold(spot.node());
            }
        }
    }
}
