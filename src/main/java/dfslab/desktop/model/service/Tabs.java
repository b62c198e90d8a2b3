package dfslab.desktop.model.service;

import static java.util.stream.Collectors.joining;

import dfslab.desktop.model.store.Settings;
import dfslab.engine.question.Question;
import dfslab.engine.text.Words;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.Origin;
import dfslab.teach.mode.Tab;
import dfslab.teach.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tabs: one for each problem, and one for each open program. Only the open ones are in the row of tabs, and only the one on show does any work. */
public final class Tabs {
    private static final String SHOWN = "tab";
    private static final String OPENED = "tabs.opened";

    private final List<Tab> all;
    private final List<Tab> permanent;
    private final List<Tab> opened;
    private final Host host;
    private final Map<Tab, Tab> lastShownFor = new HashMap<>();
    private Tab shown;
    private Consumer<Tab> closed = tab -> {};

    /** Begins with the tabs that the settings name. The first {@code permanent} tabs cannot be closed. */
    public Tabs(List<Tab> all, int permanent, Settings settings, Host host) {
        this.all = all;
        this.host = host;
        this.permanent = all.subList(0, permanent);
        opened = settings.parse(OPENED, Words::items).orElse(List.of()).stream()
                .flatMap(id -> optional().stream().filter(tab -> tab.id().equals(id)))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        Tab last = all.get(settings.get(SHOWN, 0, all.size() - 1, 0));
        shown = inRow().contains(last) ? last : all.get(0);
        shown.setShown(true);
    }

    public void store(Settings settings) {
        if (all.contains(selected())) {
            settings.set(SHOWN, all.indexOf(selected()));
        }
        if (!opened.isEmpty() || settings.keys().contains(OPENED)) {
            settings.set(
                    OPENED,
                    opened.stream().filter(all::contains).map(tab -> tab.id()).collect(joining(",")));
        }
    }

    public void onClose(Consumer<Tab> listener) {
        closed = listener;
    }

    public boolean canClose(Tab tab) {
        return !permanent.contains(tab);
    }

    /** The problems' tabs. */
    public List<Tab> all() {
        return all;
    }

    /** The problems' tabs that the user can open and close. */
    public List<Tab> optional() {
        return all.subList(permanent.size(), all.size());
    }

    /** The tabs that are open, from the left. */
    public List<Tab> inRow() {
        return Stream.concat(permanent.stream(), opened.stream()).toList();
    }

    public Tab shown() {
        return shown;
    }

    /** The tab that is selected in the row. A program that a contest judges stands under that contest's tab. */
    public Tab selected() {
        return inRowFor(shown);
    }

    private Tab inRowFor(Tab tab) {
        return all.stream()
                .filter(own -> own.problem().equals(tab.problem()))
                .findFirst()
                .orElse(tab);
    }

    /** Selects a tab of the row, and shows whatever it has shown last: its question, or its program. */
    public void selectInRow(Tab tab) {
        select(lastShownFor.getOrDefault(tab, tab));
    }

    public Tab of(Question question) {
        return all.stream()
                .filter(tab -> tab.id().equals(question.problemId()))
                .findFirst()
                .orElseThrow();
    }

    /** Shows a tab, and opens it if need be. */
    public void select(Tab tab) {
        if (!inRow().contains(inRowFor(tab))) {
            opened.add(tab);
        }
        lastShownFor.put(inRowFor(tab), tab);
        if (!tab.equals(shown)) {
            shown.setShown(false);
            shown = tab;
            tab.setShown(true);
            host.notices().dismiss();
        }
    }

    /** Takes an optional tab out of the row. It keeps its question for when it is opened again. */
    public void close(Tab tab) {
        if (opened.contains(tab) && tab.equals(shown)) {
            int at = inRow().indexOf(tab);
            selectInRow(inRow().get(at + 1 < inRow().size() ? at + 1 : at - 1));
        }
        opened.remove(tab);
        lastShownFor.remove(tab);
        closed.accept(tab);
        host.changed();
    }

    /** Returns a callback that restores the present row of tabs, and the one on show. */
    public Runnable checkpoint() {
        List<Tab> row = inRow();
        Tab then = shown;
        return () -> {
            select(then.problem().isEmpty() && !opened.contains(then) ? all.get(0) : then);
            List.copyOf(opened).stream()
                    .filter(tab -> !row.contains(tab) && all.contains(tab))
                    .forEach(this::close);
        };
    }

    public void open(Scene scene) {
        open(scene, Origin.unnamed());
    }

    public void open(Scene scene, Origin origin) {
        select(of(scene.question()));
        shown.open(scene, origin);
    }
}
