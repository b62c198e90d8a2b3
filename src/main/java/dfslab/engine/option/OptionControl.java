package dfslab.engine.option;

import dfslab.engine.text.Message;
import dfslab.engine.text.Size;
import java.util.List;
import java.util.function.Function;

/**
 * How an option is shown in the window: as a menu of choices, or as a text field if it has no choices.
 *
 * @param labelKey the key of the control's label
 * @param text the option's present text, even where that is the default
 */
public record OptionControl<V>(String labelKey, Function<V, String> text, Function<V, List<Choice>> choices) {
    /** A line of the menu, and the option's text for it. */
    public record Choice(String text, Message title) {
        public static Choice of(Size size) {
            return new Choice(size.toString(), Message.verbatim(size.label()));
        }
    }
}
