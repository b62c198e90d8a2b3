/** A problem's controls and gestures, as data. The front end draws the controls and passes on the clicks. */
package dfslab.engine.control;
