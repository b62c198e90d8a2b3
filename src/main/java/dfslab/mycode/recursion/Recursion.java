package dfslab.mycode.recursion;

import dfslab.engine.question.CallNote;
import dfslab.engine.question.Drawing;
import dfslab.engine.question.Labels;
import dfslab.engine.search.Call;
import dfslab.engine.search.Outcome;
import dfslab.engine.search.Path;
import dfslab.engine.search.Position;
import dfslab.engine.search.Progress;
import dfslab.engine.search.SearchRoot;
import dfslab.engine.search.Step;
import dfslab.engine.search.Walk;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.mycode.log.CallLog;
import dfslab.mycode.log.CallState;
import dfslab.mycode.log.CallTree;
import dfslab.mycode.log.IntList;
import dfslab.mycode.source.Copy;
import dfslab.mycode.source.Recorded;
import dfslab.mycode.source.SourceFigure;
import dfslab.mycode.source.SourceFile;
import dfslab.mycode.source.SourceLanguage;
import dfslab.mycode.source.SourceView;
import dfslab.teach.figure.CodeView;
import dfslab.teach.figure.HasOwnCode;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls that any program has made, as a search. Its moves are the numbers of the calls. A lone outermost call is the root. */
public final class Recursion implements Recorded, HasOwnCode {
    /** A jump takes a look at each call on the way, and at their siblings. */
    private static final int MOST_LOOKS_IN_A_FRAME = 2_000;

    /** The calls of a program that has not been run. */
    public static final Recursion NONE = new Recursion(
            new SourceFile("", "", SourceLanguage.PYTHON),
            CallLog.empty(new Copy("", List.of(), List.of(), Map.of(), false, "")),
            new byte[0],
            Progress.NONE);

    private final SourceFile source;

    private final CallTree calls;
    private final StateHistory history;
    private final Repeats repeats;
    private final CallTexts texts;
    private final StateDrawing drawing;
    private final Printed printed;
    private final Message caption;
    private final Optional<Message> legend;
    private final boolean isSmall;

    /** This may take long. */
    public Recursion(SourceFile source, CallLog log, byte[] output, Progress progress) {
        this.source = source;

        calls = new CallTree(
                log,
                CallLog.Selection.of(routine -> log.copy().probes().get(routine).isSure() || log.hasRecursed(routine)),
                progress);
        history = new StateHistory(calls, progress);
        repeats = new Repeats(calls, log.copy().knowsAllState() && history.isWhole(), progress);
        texts = new CallTexts(calls, source.language(), Set.copyOf(namesOf(history.changing())));
        drawing = new StateDrawing(calls, history, texts::shown);
        printed = new Printed(output);
        Message made = Message.of(
                "calls.caption", calls.size(), InputText.excerpt(String.join(", ", functions()), 60), calls.depth());
        List<String> left = namesOf(
                history.changing().stream().filter(history::isEverLeftChanged).toList());
        caption = Stream.of(
                        Optional.of(made),
                        Optional.of(Message.of("calls.some-leave", InputText.excerpt(String.join(", ", left), 60)))
                                .filter(any -> !left.isEmpty()),
                        repeats.summary(drawing.hasBoard()))
                .flatMap(Optional::stream)
                .reduce(Message::then)
                .orElseThrow();
        legend = Stream.of(
                        repeats.count() == 0 ? "" : repeats.repeatsWork() ? "calls.legend-amber" : "calls.legend-ring",
                        left.isEmpty() ? "" : "calls.legend-dot")
                .filter(key -> !key.isEmpty())
                .map(Message::of)
                .reduce(Message::then);
        isSmall = calls.depth() + widest() <= MOST_LOOKS_IN_A_FRAME;
    }

    private int widest() {
        int widest = calls.starts().length;
        for (int call = 0; call < calls.size(); call++) {
            widest = calls.end(call) - call > widest ? Math.max(widest, calls.children(call).length) : widest;
        }
        return widest;
    }

    private final class Node extends CallState {
        Node(int call) {
            super(calls, call);
        }

        @Override
        public Outcome attempt(int child) {
            return new Node(child);
        }

        @Override
        public boolean isSolution() {
            return false;
        }
    }

    private final class CallLabels implements Labels {
        @Override
        public String move(int call) {
            return texts.brief(call);
        }

        @Override
        public String path(Path stack) {
            return stack.isEmpty() ? "" : texts.full(stack.last());
        }

        @Override
        public String frame(Call call) {
            return call.isEntered()
                    ? texts.named(call.move())
                    : source.language() == SourceLanguage.PYTHON ? "<module>" : "main";
        }

        @Override
        public CallNote note(int call) {
            return new CallNote(
                    texts.result(call).orElse(""),
                    repeats.of(call),
                    leftChangedBy(call).stream()
                            .map(drawing::colourOf)
                            .distinct()
                            .toList());
        }

        @Override
        public boolean hasNotes() {
            return true;
        }
    }

    private final Labels labels = new CallLabels();

    private List<Integer> leftChangedBy(int call) {
        return history.changing().stream()
                .filter(variable -> history.isLeftChanged(variable, call))
                .toList();
    }

    private List<String> namesOf(List<Integer> variables) {
        return variables.stream().map(calls.log().copy().variables()::get).toList();
    }

    public CallTree calls() {
        return calls;
    }

    public Drawing drawing() {
        return drawing;
    }

    /** The names of the functions that were called. */
    public List<String> functions() {
        CallLog log = calls.log();
        return IntStream.range(0, log.copy().probes().size())
                .filter(routine -> log.wasCalled(routine)
                        && (log.copy().probes().get(routine).isSure() || log.hasRecursed(routine)))
                .mapToObj(routine -> log.copy().probes().get(routine).function())
                .distinct()
                .toList();
    }

    /** What follows the number of calls: their functions, their depth and their repeats. */
    public Message caption() {
        return caption;
    }

    public Message summary() {
        return Message.of("calls.summary", calls.size(), caption());
    }

    /** What the colours in the tree mean. */
    public Optional<Message> legend() {
        return legend;
    }

    /** The parts of the state that may have changed unseen. */
    public List<String> unfollowed() {
        Map<String, List<String>> unwatched = calls.log().copy().unfollowed();
        return Stream.concat(
                        namesOf(history.lost()).stream(),
                        functions().stream().flatMap(function -> unwatched.getOrDefault(function, List.of()).stream()))
                .distinct()
                .toList();
    }

    /** The last lines that have been printed by a step. After the last step of all, that is whatever the program has printed. */
    public List<String> printedBy(Step step) {
        return printed.lastLines(
                Walk.next(step) == null
                        ? Integer.MAX_VALUE
                        : history.at(drawing.offsetOf(step.kind(), step.call())).printed());
    }

    /** Gives each step to a listener as the columns of a trace, after its number. */
    public void trace(Consumer<String> listener, Progress progress) {
        calls.read(
                new CallLog.Listener() {
                    private final IntList stack = new IntList();
                    private int entered;

                    @Override
                    public void enter(int depth, int at) {
                        stack.add(entered);
                        listener.accept("enter\t" + (depth + 1) + "\t" + texts.full(entered++));
                    }

                    @Override
                    public void leave(int at) {
                        int call = stack.removeLast();
                        listener.accept("leave\t" + (stack.size() + 1) + "\t" + texts.full(call)
                                + texts.result(call)
                                        .map(result -> "\t" + result)
                                        .orElse(""));
                    }
                },
                progress);
    }

    @Override
    public SearchRoot root() {
        return calls.starts().length == 1
                ? new SearchRoot(new Node(0), Path.of(0), true)
                : new SearchRoot(new Node(CallState.OUTSIDE), Path.EMPTY, false);
    }

    @Override
    public Labels labels() {
        return labels;
    }

    @Override
    public Message title() {
        return source.title();
    }

    @Override
    public CodeView code() {
        return new SourceView(new SourceFigure(source), this, 0);
    }

    @Override
    public boolean isSmall() {
        return isSmall;
    }

    @Override
    public boolean hasSolutions() {
        return false;
    }

    @Override
    public boolean hasCalls() {
        return calls.size() > 0;
    }

    @Override
    public int lineOf(Step step) {
        return step.kind() == Step.Kind.READY ? 0 : calls.line(step.call().move());
    }

    @Override
    public boolean callsFrom(int line) {
        return calls.callsFrom(line);
    }

    @Override
    public Message sentence(Position position, Optional<BigInteger> count) {
        return sentence(position.step());
    }

    @Override
    public Message sentence(Step step) {
        return switch (step.kind()) {
            case ENTER -> entered(step.call().move());
            case LEAVE -> left(step.call().move());
            default -> Message.of("code.ready", calls.size(), String.join(", ", functions()));
        };
    }

    private Message entered(int call) {
        Message made = calls.line(call) == 0
                ? Message.of("calls.called", texts.inSentence(call))
                : Message.of("code.calls", Integer.toString(calls.line(call)), texts.inSentence(call));
        return switch (repeats.of(call)) {
            case NONE -> made;
            case ARGUMENTS -> made.then(Message.of("calls.same-arguments"));
            case EVERYTHING ->
                made.then(Message.of("calls.worked-out", resultOf(call).orElseThrow()));
        };
    }

    private Optional<String> resultOf(int call) {
        return texts.result(call).map(result -> InputText.excerpt(result, 60));
    }

    private Message left(int call) {
        String text = texts.inSentence(call);
        if (!calls.endsNormally(call)) {
            return Message.of(
                    calls.wasThrown(call)
                            ? "calls.thrown"
                            : call == calls.lastStack().last() ? "code.unfinished" : "code.never-returned",
                    text);
        }
        Message returns = resultOf(call)
                .map(result -> Message.of("calls.returns-value", text, result))
                .orElse(Message.of("calls.returns", text));
        List<String> changed = namesOf(leftChangedBy(call));
        return changed.isEmpty() ? returns : returns.then(Message.of("calls.leaves", String.join(", ", changed)));
    }
}
