package dfslab.engine.problem;

import dfslab.engine.judge.Contest;
import dfslab.engine.judge.Judge;
import dfslab.engine.option.Arguments;
import dfslab.engine.option.Option;
import java.util.List;

/** A problem from a contest. It gets the verbs {@code judge}, {@code check} and {@code run}, and the window gets My code. */
public interface HasJudge extends Problem {
    Judge judge();

    /** How users' own programs are followed on the board. */
    Contest contest();

    default List<Option> judgeOptions() {
        return List.of();
    }

    /** The judge as {@link #judgeOptions} set it up. */
    default Judge judge(Arguments given) {
        return judge();
    }
}
