/** The model of My code: the open program, its runs, and the review of its calls. */
package dfslab.desktop.model.code;
