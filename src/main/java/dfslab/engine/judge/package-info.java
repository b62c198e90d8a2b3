/** A contest's input and output, and the verdict on someone's answer. */
package dfslab.engine.judge;
