package dfslab.desktop.model;

import dfslab.desktop.model.code.CodeDesk;
import dfslab.desktop.model.code.MyCode;
import dfslab.desktop.model.code.OpenSource;
import dfslab.desktop.model.service.Dialogs;
import dfslab.desktop.model.service.EncodingQuestion;
import dfslab.desktop.model.service.Tabs;
import dfslab.desktop.model.service.Tasks;
import dfslab.desktop.model.store.LessonFile;
import dfslab.engine.problem.Reading;
import dfslab.engine.problem.ReadsInput;
import dfslab.engine.question.Question;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.Failure;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.engine.text.NumberLine;
import dfslab.engine.work.Scope;
import dfslab.engine.work.Slot;
import dfslab.io.file.Decoded;
import dfslab.io.file.InputFiles;
import dfslab.mycode.Trial;
import dfslab.mycode.source.SourceLanguage;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.Notices;
import dfslab.teach.mode.Origin;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Lesson;
import dfslab.teach.scene.LessonFormat;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes in files, pasted text and scene lines. They are read in the background, and the user's newest request always wins. */
public final class Importer {
    /** What was read. It is applied on the UI thread. */
    private interface Content {
        void apply();
    }

    /** The tabs as they were when a request was made. The questions begin with the one on show. */
    private record Request(Map<Tab, Long> requests, List<Map.Entry<Tab, Question>> questions, Optional<MyCode> myCode) {
        boolean isOvertakenOn(Tab tab) {
            return !Long.valueOf(tab.editor().requests()).equals(requests.get(tab));
        }
    }

    /**
     * Text that was pasted, or read from a file.
     *
     * @param decoded the file's bytes
     */
    private record Text(String content, Optional<Path> file, Optional<Decoded> decoded) {
        String name() {
            return file.map(Path::toString).orElse("");
        }

        /** The text, once it is certain that no guess at its encoding changes its meaning. */
        String checked(Function<String, ?> meaning) {
            return decoded.map(bytes -> bytes.text(meaning)).orElse(content);
        }

        Message described(Message summary) {
            return decoded.flatMap(Decoded::note).map(summary::then).orElse(summary);
        }
    }

    private final Tabs tabs;
    private final SceneFormat format;
    private final Slot reading;
    private final Host host;
    private final Dialogs dialogs;
    private final LessonDesk lessons;
    private final CodeDesk code;

    Importer(
            Tabs tabs, SceneFormat format, Scope scope, Host host, Dialogs dialogs, LessonDesk lessons, CodeDesk code) {
        this.code = code;
        this.tabs = tabs;
        this.format = format;
        this.host = host;
        this.dialogs = dialogs;
        this.lessons = lessons;
        reading = new Slot(scope);
    }

    public void paste(String text) {
        InputFiles files = InputFiles.ofLesson(Optional.empty());
        start(files, request -> {
            String pasted = InputText.pasted(text);
            return isLesson(pasted)
                    ? lesson(pasted, Optional.empty(), files)
                    : isProgram(pasted, "", request)
                            ? program(pasted, Optional.empty())
                            : data(new Text(pasted, Optional.empty(), Optional.empty()), request);
        });
    }

    public void open(Path file, boolean asLesson) {
        open(file, asLesson, Optional.empty());
    }

    private void open(Path file, boolean asLesson, Optional<Charset> encoding) {
        InputFiles files = InputFiles.ofLesson(Optional.of(file));
        start(
                files,
                request -> {
                    Decoded read = Decoded.read(file, encoding);
                    String rough = read.roughText();
                    if (asLesson || file.toString().endsWith(".lesson") || isLesson(rough)) {
                        Content lesson = lesson(read.text(whole -> whole), Optional.of(LessonFile.read(file)), files);
                        return () -> {
                            lesson.apply();
                            read.note().ifPresent(host.notices()::tell);
                        };
                    }
                    return isProgram(rough, file.toString(), request)
                            ? program(rough, Optional.of(file))
                            : data(new Text(rough, Optional.of(file), Optional.of(read)), request);
                },
                failure -> {
                    if (encoding.isPresent()
                            || !EncodingQuestion.ask(
                                    failure, dialogs, chosen -> open(file, asLesson, Optional.of(chosen)))) {
                        host.notices().complain(failure);
                    }
                });
    }

    public void openScene(String line) {
        start(InputFiles.anywhere(), request -> ownScene(line, request));
    }

    /** @param before hears which tab the page's scene is about to replace */
    void openPage(String line, InputFiles files, Consumer<Tab> before) {
        start(files, request -> scene(format.parse(line, files), Origin.lessonPage(), before, request));
    }

    public boolean isReading() {
        return reading.isBusy();
    }

    void cancel() {
        reading.cancel();
        host.changed();
    }

    private void start(InputFiles files, Function<Request, Content> work) {
        start(files, work, host.notices()::complain);
    }

    /** @param files what a lesson may read. If it needs more, the user is asked, and the work begins again. */
    private void start(InputFiles files, Function<Request, Content> work, Consumer<Failure> failed) {
        Request request = new Request(
                tabs.all().stream()
                        .collect(
                                Collectors.toMap(tab -> tab, tab -> tab.editor().requests())),
                tabs.all().stream()
                        .sorted(Comparator.comparing(tab -> !tab.equals(tabs.selected())))
                        .map(tab -> Map.entry(tab, tab.question()))
                        .toList(),
                code.shown());
        reading.start(
                progress -> work.apply(request),
                this::succeeded,
                failure -> failure.reason(InputFiles.NotAllowed.class)
                        .ifPresentOrElse(
                                outside -> askToRead(outside.file(), () -> {
                                    files.allow(outside.file());
                                    start(files, work, failed);
                                }),
                                () -> failed.accept(failure)));
        host.changed();
    }

    private void askToRead(Path file, Runnable allowed) {
        dialogs.choose(
                Message.of("lesson.may-read", file.toString()),
                List.of(Dialogs.Reply.risky("lesson.read-it", allowed)));
    }

    private void succeeded(Content content) {
        // A complaint or an offer about the last input would read as one about this.
        host.notices()
                .current()
                .filter(notice -> notice.problem() || notice.offer().isPresent())
                .ifPresent(old -> host.notices().dismiss());
        content.apply();
    }

    private static boolean isLesson(String text) {
        return text.stripLeading().startsWith("dfs-lab lesson");
    }

    /** A file of code may hold only a graph's literal, so outside My code its name says nothing. */
    private boolean isProgram(String text, String name, Request request) {
        return !text.isBlank()
                && !format.recognises(text)
                && SourceLanguage.of(request.myCode().isPresent() ? name : "", text)
                        .isPresent();
    }

    private Content lesson(String text, Optional<LessonFile> file, InputFiles files) {
        Lesson lesson = InputText.parse(
                text,
                file.map(known -> known.path().toString()).orElse(""),
                plain -> LessonFormat.parse(plain, line -> format.parse(line, files)));
        return () -> lessons.open(lesson, file, files);
    }

    private Content data(Text text, Request request) {
        if (text.content().isBlank()) {
            throw new Failure("notice.nothing");
        }
        if (format.recognises(text.content())) {
            return ownScene(text.checked(whole -> whole).strip(), request);
        }
        return request.myCode().map(shown -> inputOfProgram(text, shown)).orElseGet(() -> forItsTab(text, request));
    }

    private Content program(String text, Optional<Path> file) {
        CodeDesk.Incoming incoming = CodeDesk.Incoming.of(OpenSource.of(text, file), format.problems());
        return () -> code.take(incoming);
    }

    private Content inputOfProgram(Text given, MyCode shown) {
        String text = given.checked(shown.contest().isPresent() ? InputText::digitsIn : whole -> whole);
        shown.contest().ifPresent(problem -> {
            if (!problem.judge().readsInput() || NumberLine.split(text).isEmpty()) {
                throw new BadInput("code.no-language");
            }
            InputText.parse(text, given.name(), input -> Trial.checked(problem.contest(), input));
        });
        return () -> {
            shown.setInput(text);
            host.notices().tell(given.described(Message.of("code.input-taken")));
        };
    }

    /** Text goes to the tab that owns its kind of file, or else to the first that can read it. */
    private Content forItsTab(Text text, Request request) {
        String name = text.name();
        boolean owned = request.questions().stream()
                .anyMatch(tab ->
                        tab.getKey().problem().orElseThrow() instanceof ReadsInput reader && reader.ownsFile(name));
        Failure first = null;
        Predicate<Tab> claims =
                tab -> tab.problem().orElseThrow() instanceof ReadsInput reader && reader.claims(text.content());
        List<Map.Entry<Tab, Question>> inTurn = new ArrayList<>(request.questions());
        inTurn.subList(1, inTurn.size()).sort(Comparator.comparing(tab -> !claims.test(tab.getKey())));
        for (Map.Entry<Tab, Question> tab : inTurn) {
            try {
                if (tab.getKey().problem().orElseThrow() instanceof ReadsInput reader
                        && (owned ? reader.ownsFile(name) : reader.mayOwn(text.content()))) {
                    return input(
                            tab.getKey(),
                            reader.read(text.checked(each -> reader.meaningOf(each, name)), name, tab.getValue()),
                            text,
                            request);
                }
            } catch (Decoded.Doubt e) {
                throw e;
            } catch (BadInput e) {
                if (claims.test(tab.getKey())) {
                    throw e;
                }
                first = first == null ? e : first;
            }
        }
        throw first == null ? new Failure("notice.no-input") : first;
    }

    private Content ownScene(String line, Request request) {
        InputFiles files = InputFiles.anywhere();
        Scene scene = format.parse(line, files);
        return scene(scene, Origin.named(files.nameRead()), tab -> {}, request);
    }

    private Content scene(Scene scene, Origin origin, Consumer<Tab> before, Request request) {
        return () -> {
            Tab tab = tabs.of(scene.question());
            if (!request.isOvertakenOn(tab)) {
                before.accept(tab);
                tabs.open(scene, origin);
            }
        };
    }

    private Content input(Tab tab, Reading input, Text text, Request request) {
        return () -> {
            if (!request.isOvertakenOn(tab)) {
                tabs.select(tab);
                use(tab, input, text);
            }
        };
    }

    private void use(Tab tab, Reading input, Text text) {
        if (input instanceof Reading.Questions read) {
            show(tab, read, Origin.named(text.file().map(Tasks::nameOf).orElse("")), text);
        } else if (input instanceof Reading.Ambiguous ambiguous) {
            dialogs.choose(
                    ambiguous.prompt(),
                    ambiguous.meanings().stream()
                            .map(meaning -> new Dialogs.Reply(
                                    meaning.title(),
                                    Optional.of(meaning.picture()),
                                    () -> use(tab, meaning.read(), text)))
                            .toList());
        } else if (input instanceof Reading.Several several) {
            dialogs.askNumber(
                    several.prompt(),
                    several.count(),
                    number -> start(
                            InputFiles.anywhere(),
                            request -> input(tab, several.read().apply((int) number), text, request)));
        }
    }

    /** The other meaning keeps the origin, so that it changes the same entry of the user's graphs. */
    private void show(Tab tab, Reading.Questions read, Origin origin, Text text) {
        tab.editor().setCases(read.questions(), read.appearance(), origin);
        host.notices()
                .tell(
                        text.described(read.summary()),
                        read.other()
                                .map(other ->
                                        new Notices.Offer(other.title(), () -> show(tab, other.read(), origin, text))));
    }
}
