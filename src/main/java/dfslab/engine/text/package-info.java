/** Text in and out: messages in the user's language, input as people save it, and files that are written whole. */
package dfslab.engine.text;
