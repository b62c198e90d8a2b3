// Hamiltonian routes. Reads 20 lines of three neighbours, then start vertices up to a 0.
//@ variant two-spaces
//@ goal open
//@ goal visit
#include <algorithm>
#include <iostream>
#include <vector>

const int N = 20;
const int END = N; //@ if:end
const std::vector<int> PREFIX; //@ if:prefix
std::vector<int> neighbours[N + 1];
int path[N], start, size, count;
bool joined[N + 1][N + 1];
bool unseen[N + 1][N + 1]; //@ if:unseen
std::vector<bool> visited;
std::vector<std::pair<int, int> > seen; // edges that a route must use; the contest has none

void report() {
  std::cout << ++count << ":"; //@ unless:two-spaces
  //~ std::cout << ++count << ": "; //@ if:two-spaces
  for (int i = 0; i < size; i++) std::cout << " " << path[i];
  std::cout << " " << start; //@ unless:no-closing-edge unless:open
  std::cout << "\n";
}
//@ begin if:marked

bool showsAllSeen() {
  for (size_t s = 0; s < seen.size(); s++) {
    std::pair<int, int> edge = seen[s];
    bool used = false;
    for (int i = 0; i < N; i++) //@ unless:open
    //~ for (int i = 0; i < N - 1; i++) //@ if:open
      used |= (path[i] == edge.first && path[(i + 1) % N] == edge.second) ||
              (path[i] == edge.second && path[(i + 1) % N] == edge.first);
    if (!used) return false;
  }
  return true;
}
//@ end
//@ begin if:prefix

bool offPrefix(int v) { return size < (int) PREFIX.size() && PREFIX[size] != v; }
//@ end
//@ begin if:seen

// Leaving a vertex is the last chance for its seen edges.
bool losesSeen(int v, int next) {
  for (size_t s = 0; s < seen.size(); s++) {
    std::pair<int, int> edge = seen[s];
    int other = edge.first + edge.second - v;
    if (size > 1 && (edge.first == v || edge.second == v) && other != next && other != path[size - 2]) return true;
  }
  return false;
}
//@ end
//@ begin if:dead-end unless:open

// Every unvisited vertex needs a way in and a way out.
bool strandsAVertex(int next) {
  for (int v = 1; v <= N; v++) {
    int ways = 0;
    for (size_t i = 0; i < neighbours[v].size(); i++) {
      int other = neighbours[v][i];
      if (unseen[v][other]) continue; //@ if:unseen
      if (!visited[other] || other == start) ways++;
    }
    if (!visited[v] && v != next && ways < 2) return true;
  }
  return false;
}
//@ end
//@ begin if:dead-end if:open

//~ // Every unvisited vertex needs a way in, and all but the last a way out.
//~ bool strandsAVertex(int next) {
  //~ int ends = 0;
  //~ for (int v = 1; v <= N; v++) {
    //~ if (visited[v] || v == next) continue;
    //~ int ways = 0;
    //~ for (size_t i = 0; i < neighbours[v].size(); i++) {
      //~ int other = neighbours[v][i];
      //~ if (unseen[v][other]) continue; //@ if:unseen
      //~ if (!visited[other]) ways++;
    //~ }
    //~ if (next == END || (ways == 1 && v != END)) return true; //@ if:end
    //~ if (ways == 0 || (ways == 1 && ++ends > 1)) return true;
  //~ }
  //~ return false;
//~ }
//@ end
//@ begin if:cut-off|part

void flood(int v, std::vector<bool> &reached) {
  reached[v] = true;
  for (size_t i = 0; i < neighbours[v].size(); i++) {
    int other = neighbours[v][i];
    if (unseen[v][other]) continue; //@ if:unseen
    if (!reached[other]) flood(other, reached);
  }
}

bool restFallsApart(int next) {
  std::vector<bool> reached = visited;
  reached[next] = true;
  int pieces = 0;
  for (int v = 1; v <= N; v++)
    if (!reached[v]) {
      pieces++;
      flood(v, reached);
    }
  return pieces > 1;
}
//@ end
//@ begin if:part

int reachable() {
  std::vector<bool> reached(N + 1);
  flood(start, reached);
  int total = 0;
  for (int v = 1; v <= N; v++) total += reached[v];
  return total;
}
//@ end

//@ show
void extend(int v) {
  visited[v] = true; path[size++] = v; //@ enter
  if (size == N && joined[v][start]) //@ unless:no-closing-edge unless:open
  //~ if (size == N) //@ if:open unless:end unless:part
  //~ if (size == N && v == END) //@ if:end
  //~ if (size == reachable()) //@ if:part
  //~ if (size == N) // forgotten: the way back //@ if:no-closing-edge fault
    if (!unseen[v][start]) //@ if:unseen unless:no-closing-edge unless:open
    if (showsAllSeen()) //@ if:marked
    //~ if (path[1] < v) // one direction only //@ if:undirected
    report(); //@ found
  for (size_t i = 0; i < neighbours[v].size(); i++) {
    int next = neighbours[v][i];
    if (visited[next]) continue; //@ refuse:visited
    if (unseen[v][next]) continue; //@ refuse:unseen if:unseen
    if (offPrefix(next)) continue; //@ refuse:prefix if:prefix
    if (losesSeen(v, next)) continue; //@ refuse:seen if:seen
    if (strandsAVertex(next)) continue; //@ refuse:dead-end if:dead-end
    if (restFallsApart(next)) continue; //@ refuse:cut-off if:cut-off
    extend(next);
  }
  visited[v] = false; size--; // undo //@ leave unless:no-unmark unless:visit
  //~ // visited[v] = false; size--; // no undo //@ leave if:visit absent
  //~ size--; // forgotten: undo the mark //@ leave if:no-unmark fault
}
//@ hide

int main() {
  for (int v = 1; v <= N; v++) {
    for (int i = 0, other; i < 3 && std::cin >> other; i++) {
      neighbours[v].push_back(other);
      joined[v][other] = true;
    }
    std::sort(neighbours[v].begin(), neighbours[v].end());
  }
  while (std::cin >> start && start != 0) {
    visited.assign(N + 1, false);
    count = 0;
    extend(start);
  }
}
