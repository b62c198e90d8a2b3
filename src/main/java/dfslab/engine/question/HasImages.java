package dfslab.engine.question;

import dfslab.engine.picture.Picture;
import dfslab.engine.search.Path;

/** A drawing of solutions that have symmetric images. Each fraction runs from 0 to 1 as its animation plays. */
public interface HasImages extends Drawing {
    /** A path beside the paths that count as the same, which turn out of it. */
    Picture images(Path path, double fraction);

    /** One part of a solution being turned onto its other part. */
    Picture turning(Path solution, double fraction);
}
