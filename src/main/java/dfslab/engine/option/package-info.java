/** Options as data. One declaration gives the flag, its place in a scene, and its control in the window. */
package dfslab.engine.option;
