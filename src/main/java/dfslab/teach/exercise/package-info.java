/** What a student does with a search: being it, and predicting it. */
package dfslab.teach.exercise;
