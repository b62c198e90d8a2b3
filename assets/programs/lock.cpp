// Lock patterns: how many show all the seen segments?
//@ variant one-case
// Reads T, then T cases of N pairs. //@ unless:one-case
//~ // Reads N, then N pairs. //@ if:one-case
#include <iostream>
#include <vector>

const int DOTS = 9, MIN = 4;
const int MAX = 9; //@ if:length
const std::vector<int> PREFIX; //@ if:prefix
const std::vector<int> USED; //@ if:uses
bool unused[DOTS + 1]; //@ if:avoided
int between[DOTS + 1][DOTS + 1], path[DOTS], size, count;
bool unseen[DOTS + 1][DOTS + 1]; //@ if:unseen
std::vector<bool> visited;
std::vector<std::pair<int, int> > seen;

bool showsAllSeen() {
  for (size_t s = 0; s < seen.size(); s++) {
    std::pair<int, int> segment = seen[s];
    bool drawn = false;
    for (int i = 1; i < size; i++)
      drawn |= (path[i - 1] == segment.first && path[i] == segment.second) ||
               (path[i - 1] == segment.second && path[i] == segment.first);
    if (!drawn) return false;
  }
  return true;
}
//@ begin if:seen

// Leaving a dot is the last chance for its seen segments.
bool losesSeen(int dot, int next) {
  for (size_t s = 0; s < seen.size(); s++) {
    std::pair<int, int> segment = seen[s];
    int other = segment.first + segment.second - dot;
    if ((segment.first == dot || segment.second == dot) && other != next && !visited[other]) return true;
  }
  return false;
}
//@ end
//@ begin if:uses

bool hasAllUsedDots() {
  for (size_t u = 0; u < USED.size(); u++) {
    bool drawn = false;
    for (int i = 0; i < size; i++) drawn |= path[i] == USED[u];
    if (!drawn) return false;
  }
  return true;
}
//@ end
//@ begin if:wide

bool skipsUnvisited(int dot, int next) {
  int over = between[dot][next];
  return over > 0 && (!visited[over] || skipsUnvisited(over, next));
}
//@ end
//@ begin if:prefix

bool offPrefix(int dot) { return size < (int) PREFIX.size() && PREFIX[size] != dot; }
//@ end

//@ show
void extend(int dot) {
  visited[dot] = true; path[size++] = dot; //@ enter
  if (size >= (int) PREFIX.size()) //@ if:prefix
  if (hasAllUsedDots()) //@ if:uses
  if (size >= MIN && showsAllSeen()) //@ unless:no-minimum unless:unmarked
  //~ if (size >= MIN) //@ unless:no-minimum if:unmarked
  //~ if (size >= 1) // no minimum //@ if:no-minimum if:unmarked fault
  //~ if (showsAllSeen()) // no minimum //@ if:no-minimum unless:unmarked fault
    count++; //@ found
  for (int next = 1; next <= DOTS; next++) {
    if (visited[next]) continue; //@ refuse:visited
    int over = between[dot][next]; //@ unless:wide unless:narrow unless:no-skip-rule
    if (over && !visited[over]) continue; //@ refuse:skips unless:wide unless:narrow unless:no-skip-rule unless:never-jump
    //~ if (skipsUnvisited(dot, next)) continue; //@ refuse:skips if:wide unless:no-skip-rule unless:never-jump
    //~ if (over) continue; // even if visited //@ refuse:skips if:never-jump unless:wide fault
    //~ if (between[dot][next]) continue; //@ refuse:skips if:never-jump if:wide fault
    //~ // forgotten: is the dot between visited? //@ if:no-skip-rule fault
    if (unseen[dot][next]) continue; //@ refuse:unseen if:unseen
    if (unused[next]) continue; //@ refuse:avoided if:avoided
    if (offPrefix(next)) continue; //@ refuse:prefix if:prefix
    if (size == MAX) continue; //@ refuse:length if:length
    if (losesSeen(dot, next)) continue; //@ refuse:seen if:seen
    extend(next);
  }
  visited[dot] = false; size--; // undo //@ leave unless:no-unmark
  //~ size--; // forgotten: undo the mark //@ leave if:no-unmark fault
}
void search() {
  for (int dot = 1; dot <= DOTS; dot++) {
    //~ if (visited[dot]) continue; //@ first:visited if:no-unmark
    if (unused[dot]) continue; //@ first:avoided if:avoided
    if (offPrefix(dot)) continue; //@ first:prefix if:prefix
    extend(dot);
  }
}
//@ hide

int main() {
  for (int a = 0; a < DOTS; a++)
    for (int b = 0; b < DOTS; b++)
      if (a != b && (a / 3 + b / 3) % 2 == 0 && (a % 3 + b % 3) % 2 == 0)
        between[a + 1][b + 1] = (a + b) / 2 + 1;
  int cases = 1, segments;
  std::cin >> cases; //@ unless:one-case
  while (cases-- > 0 && std::cin >> segments) {
    seen.resize(segments);
    for (int s = 0; s < segments; s++) std::cin >> seen[s].first >> seen[s].second;
    visited.assign(DOTS + 1, false);
    count = 0;
    search();
    std::cout << count << "\n";
  }
}
