package dfslab.problems.board;

import dfslab.engine.control.Control;
import dfslab.engine.control.FrontEnd;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The menu of a problem's boards, with the user's own first, and under it what can be done with the one on show. */
public final class OwnBoardControls {
    private OwnBoardControls() {}

    /** A menu of boards. Unless the one on show is the user's own, it shows {@code otherwise}. */
    public static List<Control> of(String key, ProblemTab tab, List<Control.Item> builtIn, Control.Item otherwise) {
        List<FrontEnd.OwnBoard> own = tab.frontEnd().ownBoards();
        Optional<FrontEnd.OwnBoard> shown =
                own.stream().filter(FrontEnd.OwnBoard::isShown).findFirst();
        Control menu = new Control.Menu(
                key,
                Stream.concat(own.stream().map(OwnBoardControls::itemOf), builtIn.stream())
                        .toList(),
                shown.map(OwnBoardControls::itemOf).orElse(otherwise));
        return shown.map(board -> List.of(
                        menu,
                        new Control.Row(List.of(
                                new Control.Link("boards.rename", board.rename()),
                                new Control.Link("boards.remove", board.remove())))))
                .orElse(List.of(menu));
    }

    private static Control.Item itemOf(FrontEnd.OwnBoard own) {
        return new Control.Item("own " + own.name(), Message.verbatim(own.name()), own.open());
    }
}
