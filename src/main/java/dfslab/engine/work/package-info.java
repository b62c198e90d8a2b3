/**
 * Background work, without any toolkit. Everything here belongs to the UI thread, except the {@link dfslab.engine.work.Work} itself.
 * One {@link dfslab.engine.work.Scheduler} decides what runs; work is started, suspended and cancelled through a {@link
 * dfslab.engine.work.Scope}.
 */
package dfslab.engine.work;
