/**
 * Background work, without any toolkit. Everything here belongs to the UI thread, except the {@link dfslab.work.Work} itself.
 * One {@link dfslab.work.Scheduler} decides what runs; work is started, suspended and cancelled through a {@link
 * dfslab.work.Scope}.
 */
package dfslab.work;
