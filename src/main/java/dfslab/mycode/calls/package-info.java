/** The calls that a program has made, as a search that can be played like our own. */
package dfslab.mycode.calls;
