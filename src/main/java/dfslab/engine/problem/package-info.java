/** A problem as the registry holds it, and what it may offer besides its questions. */
package dfslab.engine.problem;
