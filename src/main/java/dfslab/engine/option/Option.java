package dfslab.engine.option;

/**
 * An option of the command line or of a scene.
 *
 * @param label what stands for its value in the help; empty for a flag, which takes none
 */
public record Option(String name, String label, String help) {
    public static Option flag(String name, String help) {
        return new Option(name, "", help);
    }

    public boolean isFlag() {
        return label.isEmpty();
    }
}
