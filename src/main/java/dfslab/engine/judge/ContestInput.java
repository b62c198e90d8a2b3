package dfslab.engine.judge;

import java.util.List;
import java.util.function.Function;

/**
 * An input that we have written, kept as its cases so that a failing one can be cut down.
 *
 * @param layout puts cases together as the contest has them
 */
public record ContestInput(List<String> cases, Function<List<String>, String> layout) {
    /** One case with nothing around it. */
    public static ContestInput bare(String onlyCase) {
        return new ContestInput(List.of(onlyCase), cases -> String.join("", cases));
    }

    public String text() {
        return layout.apply(cases);
    }

    public ContestInput with(List<String> others) {
        return new ContestInput(others, layout);
    }
}
