import java.util.Scanner;

// Reads one case. Tries every order of the dots, with the array's cell as its loop's variable, and tests each path afterwards.
public class Main {
    static int[] order = new int[11];
    static boolean[] used = new boolean[10];
    static boolean[][] seen = new boolean[10][10];
    static int wanted, total;

    static boolean passes(int length) {
        int found = 0, drawn = 1 << order[1];
        for (int i = 2; i <= length; drawn |= 1 << order[i++]) {
            int a = order[i - 1], b = order[i];
            if (((a - 1) / 3 + (b - 1) / 3) % 2 == 0 && (a + b) % 2 == 0 && (drawn >> (a + b) / 2 & 1) == 0) return false;
            if (seen[a][b]) found++;
        }
        return found == wanted;
    }

    static void arrange(int k) {
        if (k > 4 && passes(k - 1)) total++;
        for (order[k] = 1; order[k] <= 9; order[k]++) {
            if (used[order[k]]) continue;
            used[order[k]] = true;
            arrange(k + 1);
            used[order[k]] = false;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        wanted = in.nextInt();
        for (int i = 0; i < wanted; i++) {
            int a = in.nextInt(), b = in.nextInt();
            seen[a][b] = seen[b][a] = true;
        }
        arrange(1);
        System.out.println(total);
    }
}
