package dfslab.teach.command;

import static java.util.Objects.requireNonNull;

import dfslab.engine.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What each command does, and the actions that the registered problems add to those. */
public final class Actions {
    private final Map<Command, Action> commands = new EnumMap<>(Command.class);
    private final List<Supplier<List<Action>>> added = new ArrayList<>();

    private final boolean isMac;

    public Actions(boolean isMac) {
        this.isMac = isMac;
    }

    public void on(Command command, Runnable effect) {
        on(command, effect, () -> true);
    }

    public void on(Command command, Runnable effect, BooleanSupplier enabled) {
        put(command, effect, enabled, Optional.empty());
    }

    public void onSwitch(Command command, Runnable effect, BooleanSupplier checked) {
        onSwitch(command, effect, checked, () -> true);
    }

    public void onSwitch(Command command, Runnable effect, BooleanSupplier checked, BooleanSupplier enabled) {
        put(command, effect, enabled, Optional.of(checked));
    }

    private void put(Command command, Runnable effect, BooleanSupplier enabled, Optional<BooleanSupplier> checked) {
        commands.put(
                command,
                new Action(
                        Message.of(command.messageKey()),
                        Optional.of(command.keysOn(isMac)),
                        effect,
                        enabled,
                        checked));
    }

    /** Adds actions that depend on the tabs, and so are asked for anew each time. */
    public void addGroup(Supplier<List<Action>> group) {
        added.add(group);
    }

    public Action of(Command command) {
        return requireNonNull(commands.get(command), command::name);
    }

    public Stream<Action> all() {
        return Stream.concat(commands.values().stream(), added.stream().flatMap(group -> group.get().stream()));
    }

    public boolean isEnabled(Command command) {
        return of(command).isEnabled();
    }

    public void run(Command command) {
        of(command).run();
    }
}
