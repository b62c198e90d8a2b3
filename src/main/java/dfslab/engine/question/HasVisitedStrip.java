package dfslab.engine.question;

import dfslab.engine.picture.Picture;
import java.util.BitSet;

/** A drawing that can show the search's visited marks beside the call stack. */
public interface HasVisitedStrip extends Drawing {
    Picture visited(BitSet visited, double width, double height);
}
