package dfslab.mycode.source;

import java.util.List;

/** Puts the recording into the text of a program in one language. */
interface Rewriter {
    /** How much a copy records. Each needs more to be understood of the program than the next. */
    enum Detail {
        STATE,
        /** Results, and the lines of calls and crashes. */
        RESULTS,
        ARGUMENTS
    }

    /** The functions that may lead back to themselves or, unless the name is empty, those of that name. */
    List<Probe> probes(String name);

    /**
     * The copy that records some functions.
     *
     * @param call the call that a file without a main function is to make, or empty
     */
    Copy copy(Edits edits, List<Probe> probes, Detail detail, String call);
}
