package dfslab.engine.problem;

import dfslab.engine.control.PrefixControls;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import java.util.List;

/**
 * A problem as it is registered: its standard {@link Question}, and the options that lead to the others. It offers more by
 * implementing a capability, such as {@link HasJudge} or {@link ReadsInput}.
 */
public interface Problem {
    /** The question that is asked when no option is given. */
    Question standard();

    /** The options that turn the standard question into any other, apart from the tactics that all problems share. */
    List<StoredOption<Setup>> options();

    /** One line for the command line's help. */
    String summary();

    /** Options that make a good example. */
    String example();

    /** The name of its tab. That is also its command, unless it is a part of another problem that has a tab of its own. */
    default String id() {
        return standard().problemId();
    }

    default boolean isCommand() {
        return true;
    }

    /** Whether a question belongs on this problem's tab. */
    default boolean owns(Question question) {
        return question.problemId().equals(id());
    }

    /** A few words for the list of problems. */
    default Message blurb() {
        return Message.of(id() + ".blurb");
    }

    default Message title() {
        return standard().title();
    }

    /** The problem and its rules, in paragraphs. */
    default Message about() {
        return Message.of(id() + ".about");
    }

    default ProblemControls controls(ProblemTab tab) {
        return new PrefixControls(options(), tab);
    }
}
