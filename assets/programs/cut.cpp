// Grid cuts: the ways to cut a 6 x 6 board into two congruent pieces.
//@ contest quarter-turn
#include <cstdlib> //@ if:marked|seen
#include <iostream>
#include <vector>

const int W = 6, H = 6, UP = 0, RIGHT = 1;
const int DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};
const std::vector<int> PREFIX; //@ if:prefix
struct Edge { int x, y, nx, ny; }; //@ if:marked|seen|unseen
const std::vector<Edge> SEEN; //@ if:marked|seen
const std::vector<Edge> UNSEEN; //@ if:unseen
int place[W + 1][H + 1]; // along the cut, from the centre //@ if:marked|seen
int moves[W * H]; //@ if:mirror
bool walk[W + 1][H + 1], twin[W + 1][H + 1];
int count;

bool onRim(int x, int y) { return x == 0 || x == W || y == 0 || y == H; }
//@ begin if:prefix

bool offPrefix(int depth, int d) { return depth < (int) PREFIX.size() && PREFIX[depth] != d; }

int whole(int depth) { return depth >= (int) PREFIX.size(); }
//@ end
//@ begin if:unseen|seen

// Whether a move, or its twin, runs along an edge. The sums of the ends tell edges apart.
bool along(Edge edge, int x, int y, int nx, int ny) {
  int sumX = edge.x + edge.nx, sumY = edge.y + edge.ny;
  return (sumX == x + nx && sumY == y + ny) || (sumX == 2 * W - x - nx && sumY == 2 * H - y - ny);
}
//@ end
//@ begin if:unseen

bool unseen(int x, int y, int nx, int ny) {
  for (size_t i = 0; i < UNSEEN.size(); i++) if (along(UNSEEN[i], x, y, nx, ny)) return true;
  return false;
}
//@ end
//@ begin if:marked|seen

bool taken(int x, int y) { return walk[x][y] || twin[x][y]; }

bool drawn(Edge edge) {
  return taken(edge.x, edge.y) && taken(edge.nx, edge.ny) &&
         std::abs(place[edge.x][edge.y] - place[edge.nx][edge.ny]) == 1;
}
//@ end
//@ begin if:marked

int hasAllSeen() {
  for (size_t i = 0; i < SEEN.size(); i++) if (!drawn(SEEN[i])) return 0;
  return 1;
}
//@ end
//@ begin if:seen

void flood(int x, int y, bool reached[][H + 1]) {
  if (taken(x, y) || reached[x][y]) return;
  reached[x][y] = reached[W - x][H - y] = true;
  for (int d = 0; d < 4 && !onRim(x, y); d++) flood(x + DX[d], y + DY[d], reached);
}

// A seen edge that is not drawn yet must stay within reach.
bool losesSeen(int x, int y, int nx, int ny) {
  bool reached[W + 1][H + 1] = {};
  flood(nx, ny, reached);
  for (size_t i = 0; i < SEEN.size(); i++) {
    Edge edge = SEEN[i];
    if (!drawn(edge) && !along(edge, x, y, nx, ny) && !(reached[edge.x][edge.y] && reached[edge.nx][edge.ny]))
      return true;
  }
  return false;
}
//@ end
//@ begin if:mirror

// Of the two mirrored first turns, only the earlier is taken.
bool mirrorImage(int depth, int d) {
  for (int i = 1; i < depth; i++) if (moves[i] != moves[0]) return false;
  return depth > 0 && d != moves[0] && d > RIGHT;
}
//@ end
//@ begin if:trapped

bool reachesRim(int x, int y, bool flooded[][H + 1]) {
  if (walk[x][y] || twin[x][y] || flooded[x][y]) return false;
  flooded[x][y] = flooded[W - x][H - y] = true;
  for (int d = 0; d < 4 && !onRim(x, y); d++) if (reachesRim(x + DX[d], y + DY[d], flooded)) return true;
  return onRim(x, y);
}

bool trapped(int x, int y) {
  bool flooded[W + 1][H + 1] = {};
  return !reachesRim(x, y, flooded);
}
//@ end

//@ show
void extend(int x, int y, int depth) {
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

int main() {
  extend(W / 2, H / 2, 0);
  std::cout << count << "\n";
}
