package dfslab.teach.mode;

import dfslab.engine.control.Control;
import dfslab.engine.listing.Listing;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Mistake;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.search.Path;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Divergence;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Failure;
import dfslab.engine.text.Message;
import dfslab.engine.traversal.Traversal;
import dfslab.engine.work.Answer;
import dfslab.engine.work.Urgency;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finding the mistake of a faulty search. In a mystery, the user has to name the guilty line, and may ask for hints. */
public final class BugHunt {
    /** After these, one more gives the answer. */
    private static final int HINTS = 3;

    /** What has been said, which stands for as long as the question and the place stay. */
    private record Remark(Question question, Place place, Message text, boolean good) {}

    private final ModeSwitch modes;
    private final Editor editor;
    private final Counts counts;
    private final Panes panes;
    private final Playback playback;
    private final Host host;
    private final Random random = new Random();
    private @Nullable Question hintedAt;
    private int hints;
    private @Nullable Remark remark;

    BugHunt(ModeSwitch modes, Editor editor, Counts counts, Panes panes, Playback playback, Host host) {
        this.modes = modes;
        this.editor = editor;
        this.counts = counts;
        this.panes = panes;
        this.playback = playback;
        this.host = host;
    }

    public boolean isMystery() {
        return editor.source()
                .asked()
                .filter(question -> question.tactics().mystery())
                .isPresent();
    }

    public boolean isFaulty() {
        return editor.source()
                .asked()
                .filter(question -> question.tactics().isFaulty())
                .isPresent();
    }

    /** Whether the first wrong step is still being looked for. */
    public boolean isPending() {
        return isFaulty() && counts.bugIn(editor.question().withMystery(false)) instanceof BugSearch.Pending;
    }

    /** The menu of the mistakes, if the search can be given one now. */
    public Optional<Control.Menu> menu() {
        return editor.source()
                .asked()
                .filter(question ->
                        !question.mistakes().isEmpty() && modes.activity().mode() != Mode.TRY)
                .map(question -> {
                    List<Control.Item> items = new ArrayList<>(List.of(new Control.Item(
                            "none", Message.of("side.no-mistake"), () -> editor.ask(question.withoutMistake()))));
                    question.mistakes()
                            .forEach(mistake -> items.add(new Control.Item(
                                    mistake.word(),
                                    question.titleOf(mistake),
                                    () -> editor.ask(question.withMistake(mistake)))));
                    // A mystery comes last, since choosing it closes the menu, and the arrow keys choose as they go.
                    if (question instanceof HasListing) {
                        items.add(new Control.Item("mystery", Message.of("mystery.title"), this::beginMystery));
                    }
                    return Control.menu(
                            "side.mistake",
                            items,
                            isMystery()
                                    ? "mystery"
                                    : question.tactics()
                                            .mistake()
                                            .map(Mistake::word)
                                            .orElse("none"));
                });
    }

    /** Gives the search a mistake at random, of those that change its answer. */
    public void beginMystery() {
        Setup setup = editor.setup();
        Question right = setup.question().withoutMistake();
        List<Mistake> mistakes = new ArrayList<>(right.mistakes());
        Collections.shuffle(mistakes, random);
        editor.load(
                editor.origin(),
                progress -> mistakes.stream()
                        .map(right::withMistake)
                        .filter(faulty -> !answerOf(faulty, progress).equals(answerOf(right, progress)))
                        .findFirst()
                        .map(faulty -> setup.with(faulty.withMystery(true)))
                        .orElseThrow(() -> new Failure("mystery.none")));
        if (!panes.open().contains(PaneId.CODE)) {
            panes.toggle(PaneId.CODE);
        }
    }

    private static Object answerOf(Question question, Progress progress) {
        return question instanceof Traversal traversal
                ? traversal.visitAt(Path.EMPTY).order()
                : Solver.count(question, progress);
    }

    /** Empty until it has been worked out, and for a mistake that changes nothing. */
    public Optional<Divergence> divergence() {
        return isFaulty() && counts.bugIn(editor.question().withMystery(false)) instanceof BugSearch.Found found
                ? Optional.of(found.at())
                : Optional.empty();
    }

    /** The wrong total beside the right one, or that the mistake changes nothing. Plain DFS has no total. */
    public Optional<Message> totals() {
        Question faulty = editor.question();
        Function<Question, String> total =
                question -> Answer.text(counts.of(question, Urgency.DETAIL), Integer.MAX_VALUE);
        if (!isMystery() && counts.bugIn(faulty) instanceof BugSearch.Harmless) {
            return Optional.of(Message.of("bug.harmless"));
        }
        return faulty.hasSolutions()
                ? Optional.of(Message.of("bug.totals", total.apply(faulty), total.apply(faulty.withoutMistake())))
                : Optional.empty();
    }

    /** A lost or false solution, once that gives nothing away. */
    public Optional<Divergence.Witness> witness() {
        return divergence()
                .flatMap(Divergence::witness)
                .filter(any -> !isMystery() && !panes.staging().hidden());
    }

    public Message describe(Divergence.Witness witness) {
        return Message.of(
                witness.accepted() ? "bug.accepted" : "bug.missed",
                editor.question().notation().path(witness.path()));
    }

    public void showFirstWrongStep() {
        divergence()
                .ifPresent(parting -> goTo(
                        parting,
                        Message.of("bug.parts", parting.position().number()).then(insteadOf(parting)),
                        false));
    }

    private Message insteadOf(Divergence parting) {
        Question right = editor.question().withoutMistake();
        return parting.position().step().kind() == Step.Kind.FOUND
                ? Message.of("bug.not-counted")
                : Message.of(
                        "bug.instead",
                        parting.rightStep().map(step -> right.sentence(step)).orElse(Message.of("tell.all-tried")));
    }

    private void goTo(Divergence parting, Message text, boolean good) {
        modes.setMode(Mode.WATCH);
        playback.move(player -> player.goTo(Place.of(parting.position().step())));
        say(text, good);
    }

    private void say(Message text, boolean good) {
        remark = new Remark(editor.question(), modes.activity().place(), text, good);
        host.changed();
    }

    private Optional<Remark> standing() {
        return Optional.ofNullable(remark)
                .filter(said -> said.question().equals(editor.question())
                        && said.place().equals(modes.activity().place()));
    }

    /** What to say in place of the step's own sentence. */
    Optional<Message> sentence() {
        if (isMystery()) {
            // Asking now has it ready for the first hint.
            divergence();
        }
        return standing()
                .map(Remark::text)
                .or(() -> Optional.of(
                                Message.of(editor.question().hasSolutions() ? "mystery.begin" : "mystery.begin-order"))
                        .filter(begin -> isMystery() && modes.activity().step().kind() == Step.Kind.READY));
    }

    Optional<Step.Kind> tone() {
        return standing().map(said -> said.good() ? Step.Kind.FOUND : Step.Kind.REFUSE);
    }

    /** The next hint, of which the last one gives the answer. */
    public Click nextHint() {
        int given = editor.question().equals(hintedAt) ? hints : 0;
        return new Click(
                Message.of(given >= HINTS ? "mystery.tell" : given > 0 ? "mystery.another-hint" : "mystery.hint"),
                this::hint);
    }

    public void hint() {
        divergence().ifPresent(parting -> {
            hints = editor.question().equals(hintedAt) ? hints + 1 : 1;
            hintedAt = editor.question();
            Optional<Divergence.Witness> witness = parting.witness();
            if (hints > HINTS) {
                solve("mystery.told", parting);
            } else if (hints == HINTS || witness.isEmpty()) {
                hints = HINTS;
                showFirstWrongStep();
            } else if (hints == 1) {
                say(Message.of(witness.get().accepted() ? "mystery.too-lax" : "mystery.too-strict"), false);
            } else {
                showWitness(witness.get());
            }
        });
    }

    private void showWitness(Divergence.Witness witness) {
        if (witness.accepted()) {
            playback.move(player -> player.goTo(new Place.At(Step.Kind.FOUND, witness.path())));
        }
        say(describe(witness), false);
    }

    public void accuse(Listing listing, int line) {
        if (listing.lines().get(line).faulty()) {
            divergence().ifPresent(parting -> solve(listing.hasGap() ? "mystery.right-gap" : "mystery.right", parting));
        } else {
            say(Message.of("mystery.innocent", line + 1), false);
        }
    }

    private void solve(String key, Divergence parting) {
        Question question = editor.question();
        editor.ask(question.withMystery(false));
        goTo(
                parting,
                Message.of(key, question.titleOf(question.tactics().mistake().orElseThrow())),
                true);
    }
}
