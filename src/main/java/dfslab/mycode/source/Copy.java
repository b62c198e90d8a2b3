package dfslab.mycode.source;

import java.util.List;

/**
 * A program as it is compiled. Every line keeps its number, so a compiler's complaint is about the user's own line.
 *
 * @param probes what it records, by the numbers of the logs
 */
public record Copy(String text, List<Probe> probes) {
    /** The files that stand in for any that a program opens by name. */
    public static final String INPUT = "dfslab-input.txt";

    public static final String OUTPUT = "dfslab-output.txt";
}
