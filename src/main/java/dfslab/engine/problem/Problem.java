package dfslab.engine.problem;

import dfslab.engine.control.PrefixControls;
import dfslab.engine.control.ProblemControls;
import dfslab.engine.control.ProblemTab;
import dfslab.engine.option.StoredOption;
import dfslab.engine.question.Question;
import dfslab.engine.question.Setup;
import dfslab.engine.text.Message;
import java.util.List;
import java.util.Optional;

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

    /** The name of its folder and its tab. */
    default String id() {
        return standard().problemId();
    }

    /** Its name on the command line and in scenes. Problems about one kind of board may share a name. */
    default String command() {
        return id();
    }

    /** For a problem that shares its {@link #command} with an earlier one, the value of {@code --goal} that chooses it. */
    default Optional<String> goal() {
        return Optional.empty();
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
