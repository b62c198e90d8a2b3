package dfslab.model;

import dfslab.model.service.Dialogs;
import dfslab.model.tab.OpenSource;
import dfslab.model.tab.Tab;
import dfslab.mycode.process.Tools;
import dfslab.program.Program;
import dfslab.puzzle.PuzzleType;
import dfslab.puzzle.Question;
import dfslab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Takes a user's program to the right tab, and runs it when the user says so. */
public record CodeDesk(Tabs tabs, Preferences preferences, Dialogs dialogs) {
    private static final String WARNED = "my-code.warned";

    /** A program, and the puzzles that it could be meant for. */
    record Arrival(OpenSource program, List<PuzzleType> likely) {
        static Arrival of(OpenSource program, List<PuzzleType> puzzles) {
            Set<String> numbers = program.source().numbers();
            boolean reads = program.source().readsInput();
            return new Arrival(
                    program,
                    puzzles.stream()
                            .filter(puzzle -> puzzle.contest()
                                    .filter(it -> it.mayBeSolvedBy(numbers, reads))
                                    .isPresent())
                            .toList());
        }
    }

    /** It goes to the tab on show, unless it looks as if it were meant for another. */
    void take(Arrival arrival) {
        Tab shown = tabs.shown();
        if (arrival.likely().size() != 1
                || arrival.likely().contains(shown.question().type())) {
            open(shown, arrival.program());
            return;
        }
        PuzzleType other = arrival.likely().get(0);
        dialogs.choose(
                Message.of("code.which-tab", other.title()),
                Stream.of(tabs.of(other), shown)
                        .map(tab -> new Dialogs.Reply(
                                tab.question().type().title(), Optional.empty(), () -> open(tab, arrival.program())))
                        .toList());
    }

    private void open(Tab tab, OpenSource program) {
        tabs.select(tab);
        tab.showMyCode();
        tab.myCode().open(program);
    }

    /** Our own program with a mistake in it, for a user who has none at hand. */
    public void openExample() {
        Question question = tabs.shown().question().type().standard();
        Question faulty =
                question.withMistake(question.type().mistakes(question).get(1));
        String text = new Program(question.type().id(), preferences.code()).forContest(faulty, false);
        open(tabs.shown(), OpenSource.of(text, Optional.empty()));
    }

    public boolean canRun() {
        return tabs.shown().myCode().program().isPresent();
    }

    /** The first run ever waits for the user's consent. */
    public void run() {
        Tab tab = tabs.shown();
        Runnable run = () -> {
            preferences.settings().set(WARNED, true);
            tab.showMyCode();
            tab.myCode().run(Tools.system());
        };
        if (preferences.settings().get(WARNED, false)) {
            run.run();
        } else {
            dialogs.choose(Message.of("code.rights"), List.of(new Dialogs.Reply("code.run", run)));
        }
    }
}
