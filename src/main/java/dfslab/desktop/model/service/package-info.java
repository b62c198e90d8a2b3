/** The narrow services that the parts of the model are given. */
package dfslab.desktop.model.service;
