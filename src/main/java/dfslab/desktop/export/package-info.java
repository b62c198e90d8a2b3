/** The Export dialog. */
package dfslab.desktop.export;
