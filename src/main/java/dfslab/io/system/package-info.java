/** The real clock and threads, which the engine is handed. */
package dfslab.io.system;
