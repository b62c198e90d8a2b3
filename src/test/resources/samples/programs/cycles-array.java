import java.util.*;

// The vertex is only in an array, the function has no arguments, and a second recursion prints.
public class Main {
    static int[][] next = new int[21][3];
    static int[] route = new int[21];
    static boolean[] on;
    static int top, number;

    static void print(int i) {
        if (i > 0) print(i - 1);
        System.out.print(" " + route[i]);
    }

    static void travel() {
        for (int v : next[route[top]]) {
            if (top == 19 && v == route[0]) {
                System.out.print(++number + ": ");
                print(top);
                System.out.println(" " + v);
            }
            if (!on[v]) {
                on[v] = true;
                route[++top] = v;
                travel();
                top--;
                on[v] = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int v = 1; v <= 20; v++) {
            for (int i = 0; i < 3; i++) next[v][i] = in.nextInt();
            Arrays.sort(next[v]);
        }
        while ((route[0] = in.nextInt()) != 0) {
            on = new boolean[21];
            on[route[0]] = true;
            number = 0;
            travel();
        }
    }
}
