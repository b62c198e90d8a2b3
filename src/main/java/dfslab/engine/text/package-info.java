/** Messages in the user's language, and numbers and words as people type them. */
package dfslab.engine.text;
