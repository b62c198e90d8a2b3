package dfslab.engine.search;

/** What trying a move gives: the next state, or a refusal. */
public sealed interface Outcome permits State, Refusal {}
