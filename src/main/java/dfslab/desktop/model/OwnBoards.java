package dfslab.desktop.model;

import static java.util.Objects.requireNonNull;

import dfslab.desktop.model.service.Dialogs;
import dfslab.desktop.model.service.Preferences;
import dfslab.desktop.model.store.Settings;
import dfslab.engine.question.HasOwnBoards;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.BadInput;
import dfslab.engine.text.InputText;
import dfslab.engine.text.Message;
import dfslab.io.file.InputFiles;
import dfslab.teach.mode.Origin;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Scene;
import dfslab.teach.scene.SceneFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The graphs and mazes that the user has drawn, opened or pasted. Each has a name, is kept in the settings, and leaves the list only
 * when the user removes it. Editing a graph changes its entry.
 */
public final class OwnBoards {
    /** An entry's keys are {@code board.ID.scene} and {@code board.ID.name}. The id is a running number and a random part. Each change
     * is stored under a new random part, so if two copies of the app change one graph, both versions are kept.
     */
    private static final Pattern SCENE_KEY = Pattern.compile("(board\\.(\\d{1,9})-\\w+)\\.scene");

    private static final int LONGEST_NAME = 60;

    /** One graph in the list. */
    public static final class Entry {
        private String key;
        private final int number;
        private String name;

        /** The board as the settings have it. */
        private String line;

        /** The board with its marks, if it has been shown since the launch. */
        private @Nullable Setup last;

        /** Grows with each edit of the board itself. */
        private int version;

        private boolean edited;

        private Entry(String key, int number, String name, String line) {
            this.key = key;
            this.number = number;
            this.name = name;
            this.line = line;
        }

        public String name() {
            return name;
        }
    }

    /** The entry that a view shows, and the version of it that the view has seen. */
    private record Seen(Entry entry, int version) {
        boolean isStale() {
            return version != entry.version;
        }
    }

    private final Preferences preferences;
    private final Settings settings;
    private final SceneFormat format;
    private final Dialogs dialogs;
    private final Runnable changed;

    /** The newest first. */
    private final List<Entry> entries = new ArrayList<>();

    private final Map<Origin, Seen> seenBy = new WeakHashMap<>();

    /** The board that each origin began with; empty for a built-in one. */
    private final Map<Origin, Optional<Question>> firstBoards = new WeakHashMap<>();

    OwnBoards(Preferences preferences, SceneFormat format, Dialogs dialogs, Runnable changed) {
        this.changed = changed;
        this.preferences = preferences;
        this.format = format;
        this.dialogs = dialogs;
        settings = preferences.settings();
        for (String key : settings.keys()) {
            Matcher parts = SCENE_KEY.matcher(key);
            if (parts.matches()) {
                entries.add(new Entry(
                        parts.group(1),
                        Integer.parseInt(parts.group(2)),
                        settings.parse(parts.group(1) + ".name", name -> name).orElseGet(() -> parts.group(2)),
                        settings.parse(key, line -> line).orElseThrow()));
            }
        }
        entries.sort(Comparator.comparingInt((Entry entry) -> -entry.number).thenComparing(entry -> entry.key));
        // Two copies of the app may each have kept a graph under one name.
        for (int at = 0; at < entries.size(); at++) {
            Entry entry = entries.get(at);
            if (entries.subList(0, at).stream().anyMatch(earlier -> earlier.name.equals(entry.name))) {
                entry.name = freeName(entry.name, entry.line);
            }
        }
    }

    public List<Entry> all() {
        return List.copyOf(entries);
    }

    /** Those that belong to the problem of a question. */
    public List<Entry> like(Question question) {
        return entries.stream()
                .filter(entry ->
                        problemOf(entry.line).equals(format.ownerOf(question).command()))
                .toList();
    }

    private static String problemOf(String line) {
        return line.split(" ", 2)[0];
    }

    /** The entry whose graph a tab shows. A lesson's graph has none until the user edits it. */
    public Optional<Entry> shownOn(Tab tab) {
        return Optional.ofNullable(seenBy.get(tab.editor().origin()))
                .map(Seen::entry)
                .filter(entry ->
                        entries.contains(entry) && boardOf(tab.editor().setup()).isPresent());
    }

    /** Brings a tab up to date, if another tab has edited the graph that it shows. */
    void refresh(Tab tab) {
        Seen seen = seenBy.get(tab.editor().origin());
        if (seen != null
                && seen.isStale()
                && shownOn(tab).isPresent()
                && !tab.editor().isPreparing()) {
            tab.editor()
                    .change(
                            ((HasOwnBoards) tab.question()).adopting(requireNonNull(seen.entry().last)),
                            originOf(seen.entry()));
        }
    }

    private Origin originOf(Entry entry) {
        Origin origin = Origin.unnamed();
        seenBy.put(origin, new Seen(entry, entry.version));
        return origin;
    }

    /** Keeps a board that has come on show, if it is the user's own. */
    void noteShown(Origin origin, Setup setup) {
        Optional<Setup> board = boardOf(setup);
        Optional<Question> question = board.map(Setup::question);
        boolean asOpened = firstBoards.computeIfAbsent(origin, any -> question).equals(question);
        Seen seen = seenBy.get(origin);
        if (board.isEmpty() || (seen == null && asOpened && origin.isLessonPage())) {
            return;
        }
        Entry entry;
        if (seen == null || seen.isStale() || !entries.contains(seen.entry())) {
            // Undo can bring back a graph that has been removed, or edited elsewhere since. That becomes an entry of
            // its own.
            String name = seen == null ? origin.name() : seen.entry().name;
            String line = lineOf(setup);
            store();
            entry = entries.stream()
                    .filter(known -> asOpened && known.line.equals(line))
                    .findFirst()
                    .orElseGet(() -> add(name, line));
        } else {
            entry = seen.entry();
            if (entry.last != null && !boardOf(entry.last).equals(board)) {
                entry.version++;
                entry.edited = true;
            }
        }
        entry.last = setup;
        seenBy.put(origin, new Seen(entry, entry.version));
    }

    /** Problems that share a command share their boards, so a board is stored as a question of the command's first problem. */
    private Optional<Setup> boardOf(Setup setup) {
        return format.problem(format.ownerOf(setup.question()).command())
                                .orElseThrow()
                                .standard()
                        instanceof HasOwnBoards standard
                ? standard.ownBoardOf(setup)
                : Optional.empty();
    }

    private String lineOf(Setup setup) {
        return format.write(Scene.of(boardOf(setup).orElseThrow()));
    }

    private Entry add(String name, String line) {
        int number = entries.isEmpty() ? 1 : entries.get(0).number + 1;
        Entry entry = new Entry(newKey(number), number, freeName(name, line), line);
        entries.add(0, entry);
        write(entry);
        return entry;
    }

    private String freeName(String wanted, String line) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> wanted.isEmpty()
                        ? preferences.look().language().say(problemOf(line) + ".my-board", number)
                        : number == 1 ? wanted : wanted + " (" + number + ")")
                .filter(name -> entries.stream().noneMatch(entry -> entry.name.equals(name)))
                .findFirst()
                .orElseThrow();
    }

    private static String newKey(int number) {
        return "board." + number + "-"
                + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }

    private void write(Entry entry) {
        String key = newKey(entry.number);
        settings.set(key + ".name", entry.name);
        settings.set(key + ".scene", entry.line);
        erase(entry);
        entry.key = key;
    }

    private void erase(Entry entry) {
        settings.remove(entry.key + ".name");
        settings.remove(entry.key + ".scene");
    }

    /** Puts the edits into the settings. A drag edits in every frame, so this waits for the autosave. */
    void store() {
        for (Entry entry : entries) {
            if (entry.edited && entry.last != null) {
                entry.line = lineOf(entry.last);
                entry.edited = false;
                write(entry);
            }
        }
    }

    public void open(Entry entry, Tab tab) {
        Origin origin = originOf(entry);
        Setup last = entry.last;
        String line = entry.line;
        String name = entry.name;
        HasOwnBoards shown = (HasOwnBoards) tab.question();
        tab.editor()
                .load(
                        origin,
                        progress -> shown.adopting(
                                last != null
                                        ? last
                                        : InputText.parse(line, name, text -> format.parse(text, InputFiles.anywhere()))
                                                .setup()));
    }

    public void askToRename(Entry entry) {
        dialogs.askText(Message.of("boards.rename-which"), entry.name, typed -> rename(entry, typed));
    }

    private void rename(Entry entry, String typed) {
        String name = typed.replaceAll("[\\s\\p{Cc}\\p{Z}]+", " ").strip();
        if (name.isEmpty() || (name.length() > LONGEST_NAME && !name.equals(entry.name))) {
            throw new BadInput("boards.bad-name", LONGEST_NAME);
        }
        if (entries.stream().anyMatch(other -> !other.equals(entry) && other.name.equals(name))) {
            throw new BadInput("boards.name-taken", name);
        }
        entry.name = name;
        write(entry);
        changed.run();
    }

    /** Asks, and then removes the graph that a tab shows. The tab goes back to its standard board. */
    public void askToRemove(Entry entry, Tab tab) {
        Runnable remove = () -> {
            entries.remove(entry);
            erase(entry);
            tab.editor().change(Setup.of(tab.problem().orElseThrow().standard()), Origin.unnamed());
        };
        dialogs.choose(
                Message.of("boards.remove-which", entry.name), List.of(Dialogs.Reply.risky("boards.remove", remove)));
    }
}
