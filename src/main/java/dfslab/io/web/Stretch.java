package dfslab.io.web;

import dfslab.engine.marks.HasMarks;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Moment;
import dfslab.engine.question.Narration;
import dfslab.engine.question.Question;
import dfslab.engine.search.KnownTree;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.Step;
import dfslab.engine.solve.Locator;
import dfslab.engine.solve.Place;
import dfslab.engine.solve.Results;
import dfslab.engine.solve.Solver;
import dfslab.engine.text.Message;
import dfslab.teach.exercise.Attempt;
import dfslab.teach.exercise.Prediction;
import dfslab.teach.figure.Still;
import dfslab.teach.scene.Mode;
import dfslab.teach.scene.PaneId;
import dfslab.teach.scene.Scene;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The part of a scene that a web page can be stepped through, as the same {@link Still}s that any export is made of.
 *
 * @param about says which part it is
 * @param tree as much of the search's tree as the frames need
 */
record Stretch(Message about, List<Frame> frames, KnownTree tree) {
    private static final int USUAL_STEPS = 40;
    private static final int USUAL_RESULTS = 12;
    private static final int MOST_FRAMES = 300;

    /**
     * One view.
     *
     * @param found how many solutions the search has found by then
     * @param asked what is to be predicted from here
     */
    record Frame(Still still, Optional<BigInteger> found, Optional<Prediction> asked) {}

    /** @param count the total, if the sentences may tell it */
    static Stretch of(Scene scene, Drawing drawing, Optional<BigInteger> count, Progress progress) {
        Maker maker = new Maker(scene, drawing, count, progress);
        return switch (scene.mode()) {
            case WATCH -> maker.steps();
            case PREDICT -> maker.predictions();
            case EXPLORE -> maker.results();
            case TRY -> maker.byHand();
        };
    }

    private record Maker(Scene scene, Drawing drawing, Optional<BigInteger> count, Progress progress) {
        private Locator.Found arrive(Question question, Place place) {
            boolean looksAhead =
                    Stream.of(PaneId.TREE, PaneId.BIG_TREE, PaneId.OVERVIEW).anyMatch(scene.panes()::contains);
            return Locator.find(place, question, looksAhead && scene.mode() == Mode.WATCH, progress);
        }

        private Frame at(Position position, Optional<Prediction> asked) {
            progress.report(Progress.UNKNOWN);
            Still still = Still.of(scene.question(), drawing, position, count);
            boolean ready = position.step().kind() == Step.Kind.READY;
            return new Frame(
                    ready ? still.saying(Message.of("web.ready")) : still, Optional.of(position.found()), asked);
        }

        private int length(long first, int usual) {
            return (int) Math.min(MOST_FRAMES, Math.max(usual, scene.staging().until() - first + 1));
        }

        Stretch steps() {
            Locator.Found located = arrive(scene.question(), scene.place());
            Position first = located.position();
            List<Frame> frames = Stream.iterate(first, Objects::nonNull, Position::next)
                    .limit(length(first.number(), USUAL_STEPS))
                    .map(position -> at(position, Optional.empty()))
                    .toList();
            Message about = first.isNumbered()
                    ? Message.of("web.steps", first.number(), first.number() + frames.size() - 1)
                    : Message.of("web.next-steps", frames.size() - 1);
            return new Stretch(about, frames, located.tree());
        }

        Stretch predictions() {
            Locator.Found located = arrive(scene.question(), scene.place());
            List<Frame> frames = new ArrayList<>();
            Optional<Position> position = Optional.of(located.position());
            while (position.isPresent()) {
                Optional<Prediction> asked = Prediction.after(scene.question(), position.get())
                        .filter(next -> frames.size() < scene.staging().round());
                frames.add(at(position.get(), asked));
                position = asked.map(Prediction::decision);
            }
            return new Stretch(Message.of("web.questions", frames.size() - 1), frames, located.tree());
        }

        Stretch results() {
            Question question = Solver.fullyPruned(scene.question());
            Locator.Found located = arrive(question, scene.place());
            boolean atRest = located.position().step().kind() != Step.Kind.FOUND;
            List<Frame> frames = new ArrayList<>(atRest ? List.of(resting(question)) : List.of());
            BigInteger first = atRest ? BigInteger.ONE : located.position().found();
            BigInteger number = first;
            Results results = new Results(question, progress);
            for (int left = length(
                            first.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue(), USUAL_RESULTS);
                    left > 0;
                    left--, number = number.add(BigInteger.ONE)) {
                Path path = results.get(number);
                if (path == null) {
                    break;
                }
                Step found = question.root().step(Step.Kind.FOUND, path).orElseThrow();
                frames.add(new Frame(
                        new Still(
                                question,
                                found,
                                0,
                                drawing.result(found),
                                Narration.ofResult(question, path, number, count)),
                        Optional.of(number),
                        Optional.empty()));
            }
            return new Stretch(
                    number.equals(first)
                            ? Message.of("results.none")
                            : Message.of("web.results", first, number.subtract(BigInteger.ONE)),
                    frames,
                    located.tree());
        }

        private Frame resting(Question question) {
            return count.isPresent() && question.backtracks() && question instanceof HasMarks
                    ? new Frame(
                            Still.ofUsage(question, drawing, progress), Optional.of(BigInteger.ZERO), Optional.empty())
                    : at(Position.start(question.root()), Optional.empty());
        }

        /** A page has no solver to judge moves, so it shows the position, and then one way to finish. */
        Stretch byHand() {
            Attempt attempt =
                    Attempt.of(scene.question(), scene.place() instanceof Place.At at ? at.path() : Path.EMPTY);
            Question question = attempt.question();
            List<Step> steps = new ArrayList<>(List.of(attempt.step()));
            Path solution = new Results(question.withPrefix(attempt.path()), progress).get(BigInteger.ONE);
            if (solution != null) {
                for (int length = attempt.path().length() + 1;
                        length <= solution.length() && steps.size() < MOST_FRAMES;
                        length++) {
                    question.root()
                            .step(
                                    length == solution.length() ? Step.Kind.FOUND : Step.Kind.ENTER,
                                    solution.first(length))
                            .ifPresent(steps::add);
                }
            }
            List<Frame> frames = steps.stream()
                    .map(step -> new Still(
                            question,
                            step,
                            0,
                            drawing.board(Moment.of(step, 1)),
                            step.equals(attempt.step()) ? Message.of("web.by-hand") : question.sentence(step)))
                    .map(still -> new Frame(still, Optional.empty(), Optional.empty()))
                    .toList();
            return new Stretch(
                    Message.of(solution == null ? "zero.exhausted" : "web.one-way"),
                    frames,
                    arrive(question, Place.start()).tree());
        }
    }
}
