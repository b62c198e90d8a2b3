import java.util.*;

/** Prints its own calls as a trace has them. */
public class Logs {
    static int step, depth;

    static String in(String call) {
        System.out.println(++step + "\tenter\t" + ++depth + "\t" + call);
        return call;
    }

    static void out(String call) {
        System.out.println(++step + "\tleave\t" + depth-- + "\t" + call);
    }

    static <T> T out(String call, T result) {
        out(call + "\t" + result);
        return result;
    }

    static long ack(long m, long n) {
        String me = in("ack(" + m + ", " + n + ")");
        return out(me, m == 0 ? n + 1 : n == 0 ? ack(m - 1, 1) : ack(m - 1, ack(m, n - 1)));
    }

    static boolean even(int n) {
        return out(in("even(" + n + ")"), n == 0 || odd(n + 1));
    }

    static boolean odd(int n) {
        return out(in("odd(" + n + ")"), n != 0 && even(n + 1));
    }

    void grow(List<Integer> path, int[] used, String word, char letter) {
        String me = in("grow(" + path + ", " + Arrays.toString(used) + ", \"" + word + "\", '" + letter + "')");
        for (int i = 0; i < used.length; i++) {
            if (used[i] == 1) continue;
            used[i] = 1;
            path.add(i);
            grow(path, used, word + letter, (char) (letter + 1));
            path.remove(path.size() - 1);
            used[i] = 0;
        }
        out(me);
    }

    public static void main(String[] args) {
        ack(2, 1);
        even(-3);
        new Logs().grow(new ArrayList<>(), new int[3], "", 'a');
    }
}
