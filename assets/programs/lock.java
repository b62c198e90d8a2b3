// Lock patterns: how many show all the seen segments?
//@ variant one-case
// Reads T, then T cases of N pairs. //@ unless:one-case
//~ // Reads N, then N pairs. //@ if:one-case
import java.util.Scanner;

public class Main {
  static final int DOTS = 9, MIN = 4;
  static final int MAX = 9; //@ if:length
  static final int[] PREFIX = {}; //@ if:prefix
  static final int[] USED = {}; //@ if:uses
  static final boolean[] unused = new boolean[DOTS + 1]; //@ if:avoided
  static final int[][] between = new int[DOTS + 1][DOTS + 1];
  static final int[] path = new int[DOTS];
  static boolean[][] unseen = new boolean[DOTS + 1][DOTS + 1]; //@ if:unseen
  static boolean[] visited;
  static int[][] seen;
  static int size, count;

  //@ show
  static void extend(int dot) {
    visited[dot] = true; path[size++] = dot; //@ enter
    if (size >= PREFIX.length) //@ if:prefix
    if (hasAllUsedDots()) //@ if:uses
    if (size >= MIN && showsAllSeen()) //@ unless:no-minimum unless:unmarked
    //~ if (size >= MIN) //@ unless:no-minimum if:unmarked
    //~ if (size >= 1) // no minimum //@ if:no-minimum if:unmarked fault
    //~ if (showsAllSeen()) // no minimum //@ if:no-minimum unless:unmarked fault
      count++; //@ found
    for (int next = 1; next <= DOTS; next++) {
      if (visited[next]) continue; //@ refuse:visited
      int over = between[dot][next]; //@ unless:wide unless:narrow unless:no-skip-rule
      if (over > 0 && !visited[over]) continue; //@ refuse:skips unless:wide unless:narrow unless:no-skip-rule unless:never-jump
      //~ if (skipsUnvisited(dot, next)) continue; //@ refuse:skips if:wide unless:no-skip-rule unless:never-jump
      //~ if (over > 0) continue; // even if visited //@ refuse:skips if:never-jump unless:wide fault
      //~ if (between[dot][next] > 0) continue; //@ refuse:skips if:never-jump if:wide fault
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
  static void search() {
    for (int dot = 1; dot <= DOTS; dot++) {
      //~ if (visited[dot]) continue; //@ first:visited if:no-unmark
      if (unused[dot]) continue; //@ first:avoided if:avoided
      if (offPrefix(dot)) continue; //@ first:prefix if:prefix
      extend(dot);
    }
  }
  //@ hide

  static boolean showsAllSeen() {
    for (int[] segment : seen) {
      boolean drawn = false;
      for (int i = 1; i < size; i++)
        drawn |= path[i - 1] == segment[0] && path[i] == segment[1]
            || path[i - 1] == segment[1] && path[i] == segment[0];
      if (!drawn) return false;
    }
    return true;
  }
  //@ begin if:seen

  // Leaving a dot is the last chance for its seen segments.
  static boolean losesSeen(int dot, int next) {
    for (int[] segment : seen) {
      int other = segment[0] + segment[1] - dot;
      if ((segment[0] == dot || segment[1] == dot) && other != next && !visited[other]) return true;
    }
    return false;
  }
  //@ end
  //@ begin if:uses

  static boolean hasAllUsedDots() {
    for (int dot : USED) {
      boolean drawn = false;
      for (int i = 0; i < size; i++) drawn |= path[i] == dot;
      if (!drawn) return false;
    }
    return true;
  }
  //@ end
  //@ begin if:wide

  static boolean skipsUnvisited(int dot, int next) {
    int over = between[dot][next];
    return over > 0 && (!visited[over] || skipsUnvisited(over, next));
  }
  //@ end
  //@ begin if:prefix

  static boolean offPrefix(int dot) {
    return size < PREFIX.length && PREFIX[size] != dot;
  }
  //@ end

  public static void main(String[] args) {
    for (int a = 0; a < DOTS; a++)
      for (int b = 0; b < DOTS; b++)
        if (a != b && (a / 3 + b / 3) % 2 == 0 && (a % 3 + b % 3) % 2 == 0)
          between[a + 1][b + 1] = (a + b) / 2 + 1;
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt(); //@ unless:one-case
    //~ int cases = 1; //@ if:one-case
    while (cases-- > 0) {
      seen = new int[in.nextInt()][];
      for (int i = 0; i < seen.length; i++) seen[i] = new int[] {in.nextInt(), in.nextInt()};
      visited = new boolean[DOTS + 1];
      count = 0;
      search();
      System.out.println(count);
    }
  }
}
