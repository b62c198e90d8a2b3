package dfslab.model.tab;

import dfslab.model.service.Host;
import dfslab.program.Listing;
import dfslab.puzzle.Divergence;
import dfslab.puzzle.Mistake;
import dfslab.puzzle.Narration;
import dfslab.puzzle.Question;
import dfslab.puzzle.Setup;
import dfslab.puzzle.Solver;
import dfslab.scene.Mode;
import dfslab.scene.PaneId;
import dfslab.scene.Place;
import dfslab.search.Step;
import dfslab.text.Failure;
import dfslab.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Finding the mistake of a faulty search. In a mystery, the user has to name the guilty line, and may ask for hints. */
public final class BugHunt {
    /** After these, one more gives the answer. */
    private static final int HINTS = 3;

    /** What has been said, which stands for as long as the question and the place stay. */
    private record Remark(Question question, Place place, Message text, boolean good) {}

    private final Tab tab;
    private final Host host;
    private final Random random = new Random();
    private @Nullable Question hintedAt;
    private int hints;
    private @Nullable Remark remark;

    BugHunt(Tab tab, Host host) {
        this.tab = tab;
        this.host = host;
    }

    public boolean isMystery() {
        return tab.question().tactics().mystery();
    }

    /** Gives the search a mistake at random, of those that change its total. */
    public void beginMystery() {
        Setup setup = tab.editor().setup();
        Question right = setup.question().withoutMistake();
        List<Mistake> mistakes = new ArrayList<>(right.type().mistakes(right));
        Collections.shuffle(mistakes, random);
        tab.editor()
                .load(
                        tab.editor().origin(),
                        progress -> mistakes.stream()
                                .map(right::withMistake)
                                .filter(faulty ->
                                        !Solver.count(faulty, progress).equals(Solver.count(right, progress)))
                                .findFirst()
                                .map(faulty -> setup.with(faulty.withMystery(true)))
                                .orElseThrow(() -> new Failure("mystery.none")));
        if (!tab.panes().open().contains(PaneId.CODE)) {
            tab.panes().toggle(PaneId.CODE);
        }
    }

    /** Empty until it has been worked out, and for a mistake that changes nothing. */
    public Optional<Divergence> divergence() {
        Question named = tab.question().withMystery(false);
        return tab.counts().bugIn(named) instanceof BugSearch.Found found ? Optional.of(found.at()) : Optional.empty();
    }

    public void showFirstWrongStep() {
        divergence()
                .ifPresent(parting -> goTo(
                        parting,
                        Message.of("bug.parts", parting.position().number()).then(insteadOf(parting)),
                        false));
    }

    private Message insteadOf(Divergence parting) {
        Question right = tab.question().withoutMistake();
        return parting.position().step().kind() == Step.Kind.FOUND
                ? Message.of("bug.not-counted")
                : Message.of(
                        "bug.instead",
                        parting.rightStep()
                                .map(step -> Narration.of(right, step))
                                .orElse(Message.of("tell.all-tried")));
    }

    private void goTo(Divergence parting, Message text, boolean good) {
        tab.setMode(Mode.WATCH);
        tab.playback().move(player -> player.goTo(Place.of(parting.position().step())));
        say(text, good);
    }

    private void say(Message text, boolean good) {
        remark = new Remark(tab.question(), tab.activity().place(), text, good);
        host.changed();
    }

    private Optional<Remark> standing() {
        return Optional.ofNullable(remark)
                .filter(said -> said.question().equals(tab.question())
                        && said.place().equals(tab.activity().place()));
    }

    /** What to say in place of the step's own sentence. */
    Optional<Message> sentence() {
        if (isMystery()) {
            // Asking now has it ready for the first hint.
            divergence();
        }
        return standing()
                .map(Remark::text)
                .or(() -> Optional.of(Message.of("mystery.begin"))
                        .filter(begin -> isMystery() && tab.activity().step().kind() == Step.Kind.READY));
    }

    Optional<Step.Kind> tone() {
        return standing().map(said -> said.good() ? Step.Kind.FOUND : Step.Kind.REFUSE);
    }

    public boolean nextHintTellsAll() {
        return tab.question().equals(hintedAt) && hints >= HINTS;
    }

    public void hint() {
        divergence().ifPresent(parting -> {
            hints = tab.question().equals(hintedAt) ? hints + 1 : 1;
            hintedAt = tab.question();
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
            tab.playback().move(player -> player.goTo(new Place.At(Step.Kind.FOUND, witness.path())));
        }
        say(
                Message.of(
                        witness.accepted() ? "bug.accepted" : "bug.missed",
                        tab.question().notation().path(witness.path())),
                false);
    }

    public void accuse(Listing listing, int line) {
        if (listing.lines().get(line).faulty()) {
            divergence().ifPresent(parting -> solve("mystery.right", parting));
        } else {
            say(Message.of("mystery.innocent", line + 1), false);
        }
    }

    private void solve(String key, Divergence parting) {
        Question question = tab.question();
        tab.editor().ask(question.withMystery(false));
        goTo(parting, Message.of(key, question.tactics().mistake().orElseThrow().title()), true);
    }
}
