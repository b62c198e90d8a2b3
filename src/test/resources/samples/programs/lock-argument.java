package contest.lock;

import java.io.*;
import java.util.*;

// Numbers the dots from 0, tests a move on entry, and reads a file.
public class Unlock {
    static int[][] middle = new int[9][9];
    static boolean[][] seen;
    static boolean[] used;
    static int wanted;

    static int go(int from, int dot, int length, int matched) {
        if (used[dot]) return 0;
        if (from >= 0 && middle[from][dot] >= 0 && !used[middle[from][dot]]) return 0;
        if (from >= 0 && seen[from][dot]) matched++;
        used[dot] = true;
        int total = length >= 4 && matched == wanted ? 1 : 0;
        for (int next = 8; next >= 0; next--)
            total += go(dot, next, length + 1, matched);
        used[dot] = false;
        return total;
    }

    public static void main(String[] args) throws IOException {
        for (int a = 0; a < 9; a++)
            for (int b = 0; b < 9; b++)
                middle[a][b] = (a / 3 + b / 3) % 2 == 0 && (a % 3 + b % 3) % 2 == 0 ? (a + b) / 2 : -1;
        Scanner in = new Scanner(new File("lock.in"));
        for (int cases = in.nextInt(); cases > 0; cases--) {
            wanted = in.nextInt();
            seen = new boolean[9][9];
            used = new boolean[9];
            for (int i = 0; i < wanted; i++) {
                int a = in.nextInt() - 1, b = in.nextInt() - 1;
                seen[a][b] = seen[b][a] = true;
            }
            int total = 0;
            for (int first = 0; first < 9; first++) total += go(-1, first, 1, 0);
            System.out.println(total);
        }
    }
}
