/** A lesson's page, and its editor. */
package dfslab.desktop.lesson;
