package dfslab.model;

import dfslab.model.service.Dialogs;
import dfslab.model.service.Host;
import dfslab.model.service.Notices;
import dfslab.model.store.LessonFile;
import dfslab.model.tab.OpenSource;
import dfslab.model.tab.Tab;
import dfslab.mycode.Trial;
import dfslab.mycode.source.SourceLanguage;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.puzzle.Reading;
import dfslab.scene.Lesson;
import dfslab.scene.LessonFormat;
import dfslab.scene.Scene;
import dfslab.scene.SceneFormat;
import dfslab.text.BadInput;
import dfslab.text.Failure;
import dfslab.text.InputText;
import dfslab.text.Message;
import dfslab.text.NumberLine;
import dfslab.work.Scope;
import dfslab.work.Slot;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Takes in files, pasted text and scene lines. They are read in the background, and the user's newest request always wins. */
public final class Importer {
    /** What was read. It is applied on the UI thread. */
    private interface Content {
        void apply();
    }

    /** The tabs as they were when a request was made. The questions begin with the one on show. */
    private record Request(Map<Tab, Long> requests, List<Map.Entry<Tab, Question>> questions, boolean inMyCode) {
        boolean isOvertakenOn(Tab tab) {
            return !Long.valueOf(tab.editor().requests()).equals(requests.get(tab));
        }
    }

    private final Tabs tabs;
    private final SceneFormat format;
    private final Slot reading;
    private final Host host;
    private final Dialogs dialogs;
    private final BiConsumer<Lesson, Optional<LessonFile>> openLesson;
    private final CodeDesk code;

    Importer(
            Tabs tabs,
            SceneFormat format,
            Scope scope,
            Host host,
            Dialogs dialogs,
            BiConsumer<Lesson, Optional<LessonFile>> openLesson,
            CodeDesk code) {
        this.code = code;
        this.tabs = tabs;
        this.format = format;
        this.host = host;
        this.dialogs = dialogs;
        this.openLesson = openLesson;
        reading = new Slot(scope);
    }

    public void paste(String text) {
        start(request -> read(InputText.pasted(text), Optional.empty(), false, request));
    }

    public void open(Path file, boolean asLesson) {
        start(request -> read(
                InputText.read(file),
                Optional.of(file),
                asLesson || file.toString().endsWith(".lesson"),
                request));
    }

    public void openScene(String line) {
        openScene(line, tab -> {});
    }

    /** @param before hears which tab the scene is about to replace */
    void openScene(String line, Consumer<Tab> before) {
        start(request -> scene(line, before, request));
    }

    public boolean isReading() {
        return reading.isBusy();
    }

    void cancel() {
        reading.cancel();
        host.changed();
    }

    private void start(Function<Request, Content> work) {
        Request request = new Request(
                tabs.all().stream()
                        .collect(
                                Collectors.toMap(tab -> tab, tab -> tab.editor().requests())),
                tabs.all().stream()
                        .sorted(Comparator.comparing(tab -> !tab.equals(tabs.shown())))
                        .map(tab -> Map.entry(tab, tab.question()))
                        .toList(),
                tabs.shown().showsMyCode());
        reading.start(progress -> work.apply(request), this::succeeded, host.notices()::complain);
        host.changed();
    }

    private void succeeded(Content content) {
        // A complaint about the last input would read as one about this.
        host.notices()
                .current()
                .filter(Notices.Notice::problem)
                .ifPresent(old -> host.notices().dismiss());
        content.apply();
    }

    private Content read(String text, Optional<Path> file, boolean asLesson, Request request) {
        String name = file.map(Path::toString).orElse("");
        if (asLesson || text.stripLeading().startsWith("dfs-lab lesson")) {
            Lesson lesson = InputText.parse(text, name, plain -> LessonFormat.parse(plain, format::parse));
            return () -> openLesson.accept(lesson, file.map(path -> new LessonFile(path, text)));
        }
        if (text.isBlank()) {
            throw new Failure("notice.nothing");
        }
        if (format.recognises(text)) {
            return scene(text.strip(), tab -> {}, request);
        }
        // A file of code may hold only a graph's literal, so outside My code its name says nothing.
        if (SourceLanguage.of(request.inMyCode() ? name : "", text).isPresent()) {
            return program(text, file, request);
        }
        return request.inMyCode() ? inputOfProgram(text, name, request) : forItsTab(text, name, request);
    }

    private Content program(String text, Optional<Path> file, Request request) {
        CodeDesk.Arrival arrival = CodeDesk.Arrival.of(
                OpenSource.of(text, file),
                request.questions().stream().map(tab -> tab.getValue().type()).toList());
        return () -> code.take(arrival);
    }

    private Content inputOfProgram(String text, String name, Request request) {
        Map.Entry<Tab, Question> shown = request.questions().get(0);
        PuzzleType puzzle = shown.getValue().type();
        if (!puzzle.judge().readsInput() || NumberLine.split(text).isEmpty()) {
            throw new BadInput("code.no-language");
        }
        InputText.parse(text, name, input -> Trial.checked(Trial.contestOf(puzzle), input));
        return () -> {
            shown.getKey().myCode().setInput(text);
            host.notices().tell(Message.of("code.input-taken"));
        };
    }

    /** Text goes to the tab that owns its kind of file, or else to the first that can read it. */
    private Content forItsTab(String text, String name, Request request) {
        boolean owned = request.questions().stream()
                .anyMatch(tab -> tab.getValue().type().ownsFile(name));
        Failure first = null;
        for (Map.Entry<Tab, Question> tab : request.questions()) {
            PuzzleType type = tab.getValue().type();
            try {
                if (owned ? type.ownsFile(name) : type.mayOwn(text)) {
                    return input(tab.getKey(), type.read(text, name, tab.getValue()), request);
                }
            } catch (BadInput e) {
                first = first == null ? e : first;
            }
        }
        throw first == null ? new Failure("notice.no-input") : first;
    }

    private Content scene(String line, Consumer<Tab> before, Request request) {
        Scene scene = format.parse(line);
        return () -> {
            Tab tab = tabs.of(scene.question().type());
            if (!request.isOvertakenOn(tab)) {
                before.accept(tab);
                tabs.open(scene);
            }
        };
    }

    private Content input(Tab tab, Reading input, Request request) {
        return () -> {
            if (!request.isOvertakenOn(tab)) {
                tabs.select(tab);
                use(tab, input);
            }
        };
    }

    private void use(Tab tab, Reading input) {
        if (input instanceof Reading.Questions read) {
            tab.editor().setCases(read.questions(), read.appearance());
            host.notices().tell(read.summary());
        } else if (input instanceof Reading.Ambiguous ambiguous) {
            dialogs.choose(
                    ambiguous.prompt(),
                    ambiguous.meanings().stream()
                            .map(meaning -> new Dialogs.Reply(
                                    meaning.title(), Optional.of(meaning.picture()), () -> use(tab, meaning.read())))
                            .toList());
        } else if (input instanceof Reading.Several several) {
            dialogs.askNumber(
                    several.prompt(),
                    several.count(),
                    number -> start(request -> input(tab, several.read().apply((int) number), request)));
        }
    }
}
