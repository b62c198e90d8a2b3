/** Web pages for a class: lessons that can be stepped through offline, and worksheets. All answers are worked out here. */
package dfslab.io.web;
