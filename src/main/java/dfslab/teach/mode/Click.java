package dfslab.teach.mode;

import dfslab.engine.text.Message;

/** One click of a clicker: what its button says, and what it does. */
public record Click(Message title, Runnable effect) {}
