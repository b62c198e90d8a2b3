package dfslab.desktop.model.code;

import dfslab.desktop.model.service.Dialogs;
import dfslab.desktop.model.service.Preferences;
import dfslab.desktop.model.service.Tabs;
import dfslab.engine.listing.Program;
import dfslab.engine.problem.HasJudge;
import dfslab.engine.problem.Problem;
import dfslab.engine.question.HasListing;
import dfslab.engine.question.Question;
import dfslab.engine.text.Message;
import dfslab.mycode.process.Tools;
import dfslab.teach.mode.Host;
import dfslab.teach.mode.Tab;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes a user's program to the right tab, and runs it when the user says so. Only a problem with a judge has My code. */
public final class CodeDesk {
    private static final String WARNED = "my-code.warned";

    /** A program, and the problems that it could be meant for. */
    public record Incoming(OpenSource program, List<Problem> likely) {
        public static Incoming of(OpenSource program, List<Problem> problems) {
            Set<String> numbers = program.source().numbers();
            boolean reads = program.source().readsInput();
            return new Incoming(
                    program,
                    problems.stream()
                            .filter(problem -> problem instanceof HasJudge judged
                                    && judged.contest().mayBeSolvedBy(numbers, reads))
                            .toList());
        }
    }

    private final Tabs tabs;
    private final Preferences preferences;
    private final Dialogs dialogs;
    private final Map<Tab, MyCode> ofTab = new LinkedHashMap<>();

    public CodeDesk(Tabs tabs, Preferences preferences, Dialogs dialogs, Host host) {
        this.tabs = tabs;
        this.preferences = preferences;
        this.dialogs = dialogs;
        for (Tab tab : tabs.all()) {
            if (tab.problem() instanceof HasJudge judged) {
                ofTab.put(tab, new MyCode(judged, tab, host));
            }
        }
    }

    public Optional<MyCode> of(Tab tab) {
        return Optional.ofNullable(ofTab.get(tab));
    }

    /** My code of the tab on show, whatever mode that tab is in. */
    public Optional<MyCode> current() {
        return of(tabs.shown());
    }

    /** A program goes to the tab on show. The user is asked if it looks as if it were meant for another, or if this tab takes none. */
    public void take(Incoming incoming) {
        Tab shown = tabs.shown();
        List<Tab> likely = incoming.likely().stream()
                .map(problem -> tabs.of(problem.standard()))
                .toList();
        if (current().isEmpty()) {
            askWhere(
                    Message.of("code.which-problem"),
                    ofTab.keySet().stream()
                            .sorted(Comparator.comparing(tab -> !likely.contains(tab)))
                            .toList(),
                    incoming);
        } else if (likely.size() == 1 && !likely.contains(shown)) {
            askWhere(
                    Message.of("code.which-tab", likely.get(0).problem().title()),
                    List.of(likely.get(0), shown),
                    incoming);
        } else {
            open(shown, incoming.program());
        }
    }

    private void askWhere(Message question, List<Tab> choices, Incoming incoming) {
        dialogs.choose(
                question,
                choices.stream()
                        .map(tab -> new Dialogs.Reply(
                                tab.problem().title(), Optional.empty(), () -> open(tab, incoming.program())))
                        .toList());
    }

    private void open(Tab tab, OpenSource program) {
        tabs.select(tab);
        MyCode code = of(tab).orElseThrow();
        code.show();
        code.open(program);
    }

    /** Our own program with a mistake in it, for a user who has none at hand. */
    public void openExample() {
        Question question = tabs.shown().problem().standard();
        if (question.withMistake(question.mistakes().get(1)) instanceof HasListing faulty) {
            open(
                    tabs.shown(),
                    OpenSource.of(new Program(faulty, preferences.code()).forContest(faulty, false), Optional.empty()));
        }
    }

    public boolean canRun() {
        return current().flatMap(MyCode::program).isPresent();
    }

    /** The first run ever waits for the user's consent. */
    public void run() {
        MyCode code = current().orElseThrow();
        Runnable run = () -> {
            preferences.settings().set(WARNED, true);
            code.show();
            code.run(Tools.system());
        };
        if (preferences.settings().get(WARNED, false)) {
            run.run();
        } else {
            dialogs.choose(Message.of("code.rights"), List.of(new Dialogs.Reply("code.run", run)));
        }
    }
}
