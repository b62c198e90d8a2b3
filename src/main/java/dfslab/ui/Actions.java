package dfslab.ui;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** What each command does, and when it can be done. */
public final class Actions {
    /**
     * One command's behaviour.
     *
     * @param checked for a command that is on or off
     */
    public record Action(Runnable run, BooleanSupplier enabled, Optional<BooleanSupplier> checked) {}

    private final Map<Command, Action> actions = new EnumMap<>(Command.class);

    public void on(Command command, Runnable run) {
        on(command, run, () -> true);
    }

    public void on(Command command, Runnable run, BooleanSupplier enabled) {
        actions.put(command, new Action(run, enabled, Optional.empty()));
    }

    public void onSwitch(Command command, Runnable run, BooleanSupplier checked) {
        actions.put(command, new Action(run, () -> true, Optional.of(checked)));
    }

    public Action of(Command command) {
        return requireNonNull(actions.get(command), command::name);
    }

    public boolean isEnabled(Command command) {
        return of(command).enabled().getAsBoolean();
    }

    public void run(Command command) {
        if (isEnabled(command)) {
            of(command).run().run();
        }
    }
}
