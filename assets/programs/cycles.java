// Hamiltonian routes. Reads 20 lines of three neighbours, then start vertices up to a 0.
//@ variant two-spaces
//@ goal open
//@ goal visit
import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static final int N = 20;
  static final int END = N; //@ if:end
  static final int[] PREFIX = {}; //@ if:prefix
  static final int[][] neighbours = new int[N + 1][3];
  static final int[] path = new int[N];
  static int[][] seen = {}; // edges that a route must use; the contest has none
  static boolean[][] joined = new boolean[N + 1][N + 1];
  static boolean[][] unseen = new boolean[N + 1][N + 1]; //@ if:unseen
  static boolean[] visited;
  static int start, size, count;

  //@ show
  static void extend(int v) {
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
    for (int next : neighbours[v]) {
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

  static void report() {
    StringBuilder line = new StringBuilder(++count + ":");
    //~ line.append(" "); //@ if:two-spaces
    for (int i = 0; i < size; i++) line.append(" ").append(path[i]);
    line.append(" ").append(start); //@ unless:no-closing-edge unless:open
    System.out.println(line);
  }
  //@ begin if:marked

  static boolean showsAllSeen() {
    for (int[] edge : seen) {
      boolean used = false;
      for (int i = 0; i < N; i++) //@ unless:open
      //~ for (int i = 0; i < N - 1; i++) //@ if:open
        used |= path[i] == edge[0] && path[(i + 1) % N] == edge[1]
            || path[i] == edge[1] && path[(i + 1) % N] == edge[0];
      if (!used) return false;
    }
    return true;
  }
  //@ end
  //@ begin if:prefix

  static boolean offPrefix(int v) {
    return size < PREFIX.length && PREFIX[size] != v;
  }
  //@ end
  //@ begin if:seen

  // Leaving a vertex is the last chance for its seen edges.
  static boolean losesSeen(int v, int next) {
    for (int[] edge : seen) {
      int other = edge[0] + edge[1] - v;
      if (size > 1 && (edge[0] == v || edge[1] == v) && other != next && other != path[size - 2]) return true;
    }
    return false;
  }
  //@ end
  //@ begin if:dead-end unless:open

  // Every unvisited vertex needs a way in and a way out.
  static boolean strandsAVertex(int next) {
    for (int v = 1; v <= N; v++) {
      int ways = 0;
      for (int other : neighbours[v])
        if (!unseen[v][other]) //@ if:unseen
        if (!visited[other] || other == start) ways++;
      if (!visited[v] && v != next && ways < 2) return true;
    }
    return false;
  }
  //@ end
  //@ begin if:dead-end if:open

  //~ // Every unvisited vertex needs a way in, and all but the last a way out.
  //~ static boolean strandsAVertex(int next) {
    //~ int ends = 0;
    //~ for (int v = 1; v <= N; v++) {
      //~ if (visited[v] || v == next) continue;
      //~ int ways = 0;
      //~ for (int other : neighbours[v])
        //~ if (!unseen[v][other]) //@ if:unseen
        //~ if (!visited[other]) ways++;
      //~ if (next == END || ways == 1 && v != END) return true; //@ if:end
      //~ if (ways == 0 || ways == 1 && ++ends > 1) return true;
    //~ }
    //~ return false;
  //~ }
  //@ end
  //@ begin if:part

  static int reachable() {
    boolean[] reached = new boolean[N + 1];
    flood(start, reached);
    int total = 0;
    for (boolean yes : reached) if (yes) total++;
    return total;
  }
  //@ end
  //@ begin if:cut-off|part

  static boolean restFallsApart(int next) {
    boolean[] reached = visited.clone();
    reached[next] = true;
    int pieces = 0;
    for (int v = 1; v <= N; v++)
      if (!reached[v]) {
        pieces++;
        flood(v, reached);
      }
    return pieces > 1;
  }

  static void flood(int v, boolean[] reached) {
    reached[v] = true;
    for (int other : neighbours[v])
      if (!unseen[v][other]) //@ if:unseen
      if (!reached[other]) flood(other, reached);
  }
  //@ end

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int v = 1; v <= N; v++) {
      for (int i = 0; i < 3; i++) joined[v][neighbours[v][i] = in.nextInt()] = true;
      Arrays.sort(neighbours[v]);
    }
    while (in.hasNextInt() && (start = in.nextInt()) != 0) {
      visited = new boolean[N + 1];
      count = 0;
      extend(start);
    }
  }
}
