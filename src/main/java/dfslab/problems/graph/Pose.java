package dfslab.problems.graph;

/** How a solid is turned, in whole degrees: first about the upright axis, then toward the viewer. */
public record Pose(int turn, int tilt) {

    public Pose {
        turn = Math.floorMod(turn + 180, 360) - 180;
        tilt = Math.max(-90, Math.min(90, tilt));
    }
}
