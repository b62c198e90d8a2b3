// Grid cuts: the ways to cut a 6 x 6 board into two congruent pieces.
//@ contest quarter-turn
public class Main {
  static final int W = 6, H = 6, UP = 0, RIGHT = 1;
  static final int[] DX = {0, 1, 0, -1}, DY = {-1, 0, 1, 0};
  static final int[] PREFIX = {}; //@ if:prefix
  static final int[][] SEEN = {}; // each edge is {x, y, x, y} //@ if:marked|seen
  static final int[][] UNSEEN = {}; // each edge is {x, y, x, y} //@ if:unseen
  static final int[][] place = new int[W + 1][H + 1]; // along the cut, from the centre //@ if:marked|seen
  static final int[] moves = new int[W * H]; //@ if:mirror
  static final boolean[][] walk = new boolean[W + 1][H + 1], twin = new boolean[W + 1][H + 1];
  static int count;

  //@ show
  static void extend(int x, int y, int depth) {
    walk[x][y] = twin[W - x][H - y] = true; //@ enter unless:no-twin
    //~ walk[x][y] = true; // forgotten: the twin //@ enter if:no-twin fault
    place[x][y] = depth; place[W - x][H - y] = -depth; //@ if:marked|seen
    if (onRim(x, y)) count++; //@ found unless:prefix unless:marked
    //~ if (onRim(x, y)) count += whole(depth); //@ found if:prefix unless:marked
    //~ if (onRim(x, y)) count += hasAllSeen(); //@ found if:marked unless:prefix
    //~ if (onRim(x, y)) count += whole(depth) * hasAllSeen(); //@ found if:marked if:prefix
    else for (int d = 0; d < 4; d++) {
      int nx = x + DX[d], ny = y + DY[d];
      if (walk[nx][ny]) continue; //@ refuse:visited
      if (twin[nx][ny]) continue; //@ refuse:twin
      if (unseen(x, y, nx, ny)) continue; //@ refuse:unseen if:unseen
      if (offPrefix(depth, d)) continue; //@ refuse:prefix if:prefix
      if (depth == 0 && d != UP) continue; //@ first:symmetry if:quarter-turn unless:no-symmetry
      //~ if (depth == 0 && d > RIGHT) continue; //@ first:symmetry if:half-turn
      //~ // forgotten: one first move only //@ if:no-symmetry fault
      //~ if (mirrorImage(depth, d)) continue; //@ refuse:symmetry if:mirror
      if (losesSeen(x, y, nx, ny)) continue; //@ refuse:seen if:seen
      if (trapped(nx, ny)) continue; //@ refuse:trapped if:trapped
      moves[depth] = d; //@ if:mirror
      extend(nx, ny, depth + 1);
    }
    walk[x][y] = twin[W - x][H - y] = false; //@ leave unless:no-unmark unless:no-twin
    //~ walk[x][y] = false; // undo //@ leave if:no-twin
    //~ // forgotten: undo both marks //@ leave if:no-unmark fault
  }
  //@ hide

  static boolean onRim(int x, int y) {
    return x == 0 || x == W || y == 0 || y == H;
  }
  //@ begin if:prefix

  static boolean offPrefix(int depth, int d) {
    return depth < PREFIX.length && PREFIX[depth] != d;
  }

  static int whole(int depth) {
    return depth >= PREFIX.length ? 1 : 0;
  }
  //@ end
  //@ begin if:unseen|seen

  // Whether a move, or its twin, runs along an edge. The sums of the ends tell edges apart.
  static boolean along(int[] edge, int x, int y, int nx, int ny) {
    int sumX = edge[0] + edge[2], sumY = edge[1] + edge[3];
    return sumX == x + nx && sumY == y + ny || sumX == 2 * W - x - nx && sumY == 2 * H - y - ny;
  }
  //@ end
  //@ begin if:unseen

  static boolean unseen(int x, int y, int nx, int ny) {
    for (int[] edge : UNSEEN) if (along(edge, x, y, nx, ny)) return true;
    return false;
  }
  //@ end
  //@ begin if:marked|seen

  static boolean taken(int x, int y) {
    return walk[x][y] || twin[x][y];
  }

  static boolean drawn(int[] edge) {
    return taken(edge[0], edge[1]) && taken(edge[2], edge[3])
        && Math.abs(place[edge[0]][edge[1]] - place[edge[2]][edge[3]]) == 1;
  }
  //@ end
  //@ begin if:marked

  static int hasAllSeen() {
    for (int[] edge : SEEN) if (!drawn(edge)) return 0;
    return 1;
  }
  //@ end
  //@ begin if:seen

  static void flood(int x, int y, boolean[][] reached) {
    if (taken(x, y) || reached[x][y]) return;
    reached[x][y] = reached[W - x][H - y] = true;
    for (int d = 0; d < 4 && !onRim(x, y); d++) flood(x + DX[d], y + DY[d], reached);
  }

  // A seen edge that is not drawn yet must stay within reach.
  static boolean losesSeen(int x, int y, int nx, int ny) {
    boolean[][] reached = new boolean[W + 1][H + 1];
    flood(nx, ny, reached);
    for (int[] edge : SEEN)
      if (!drawn(edge) && !along(edge, x, y, nx, ny)
          && !(reached[edge[0]][edge[1]] && reached[edge[2]][edge[3]])) return true;
    return false;
  }
  //@ end
  //@ begin if:mirror

  // Of the two mirrored first turns, only the earlier is taken.
  static boolean mirrorImage(int depth, int d) {
    for (int i = 1; i < depth; i++) if (moves[i] != moves[0]) return false;
    return depth > 0 && d != moves[0] && d > RIGHT;
  }
  //@ end
  //@ begin if:trapped

  static boolean trapped(int x, int y) {
    return !reachesRim(x, y, new boolean[W + 1][H + 1]);
  }

  static boolean reachesRim(int x, int y, boolean[][] flooded) {
    if (walk[x][y] || twin[x][y] || flooded[x][y]) return false;
    flooded[x][y] = flooded[W - x][H - y] = true;
    for (int d = 0; d < 4 && !onRim(x, y); d++) if (reachesRim(x + DX[d], y + DY[d], flooded)) return true;
    return onRim(x, y);
  }
  //@ end

  public static void main(String[] args) {
    extend(W / 2, H / 2, 0);
    System.out.println(count);
  }
}
