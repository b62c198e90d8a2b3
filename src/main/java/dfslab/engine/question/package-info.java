/**
 * What the rest of the program knows about a problem. A {@link dfslab.engine.question.Question} says what is searched.
 * The interfaces whose names begin with "Has" are what it may offer besides.
 */
package dfslab.engine.question;
