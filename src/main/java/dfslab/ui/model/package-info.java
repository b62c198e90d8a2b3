/** What the window shows and does, without any control. It belongs to the UI thread; long work goes to a {@link dfslab.ui.model.Job}. */
package dfslab.ui.model;
