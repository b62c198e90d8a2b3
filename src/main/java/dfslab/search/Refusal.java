package dfslab.search;

/** Why a move is rejected. The reason is the word that {@code trace} prints. */
public record Refusal(String reason) implements Outcome {
    public static final Refusal VISITED = new Refusal("visited");
    public static final Refusal PREFIX = new Refusal("prefix");
}
