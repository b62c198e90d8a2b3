/** The calls of any program as a search, with their results, their state and their repeated work. */
package dfslab.mycode.recursion;
