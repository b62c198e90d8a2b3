package dfslab.mycode.source;

import dfslab.mycode.tracer.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Numbers the variables of a program's state, and notes whether any has to be left out. */
final class Slots {
    private final List<String> names = new ArrayList<>();
    private boolean isAll;

    Slots(Rewriter.Detail detail) {
        isAll = detail == Rewriter.Detail.STATE;
    }

    /** Empty if the log has no room for another. */
    Optional<Integer> of(String name) {
        if (!names.contains(name) && names.size() < Tracer.MOST_SLOTS) {
            names.add(name);
        }
        isAll &= names.contains(name);
        return Optional.of(names.indexOf(name)).filter(slot -> slot >= 0);
    }

    /** Notes that the program may change something that is not recorded. */
    void miss() {
        isAll = false;
    }

    Copy copy(Edits edits, List<Probe> probes) {
        return new Copy(edits.applied(), probes, List.copyOf(names), isAll, "");
    }
}
