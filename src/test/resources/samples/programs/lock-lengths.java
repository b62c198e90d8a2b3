import java.util.*;

// Restarts for each length, keeps its dots in a list, and with nothing seen starts from three dots and multiplies.
class Solution {
    int[][] skip = new int[10][10];
    List<int[]> seen = new ArrayList<>();
    List<Integer> path = new ArrayList<>();

    boolean shows(int[] segment) {
        return path.contains(segment[0]) && path.contains(segment[1])
                && Math.abs(path.indexOf(segment[0]) - path.indexOf(segment[1])) == 1;
    }

    int count(int left) {
        if (left == 0) return seen.stream().allMatch(this::shows) ? 1 : 0;
        int total = 0, last = path.get(path.size() - 1);
        for (int i = 1; i <= 9; i++) {
            if (path.contains(i) || (skip[last][i] != 0 && !path.contains(skip[last][i]))) continue;
            path.add(i);
            total += count(left - 1);
            path.remove(path.size() - 1);
        }
        return total;
    }

    int from(int dot, int length) {
        path = new ArrayList<>(Arrays.asList(dot));
        return count(length - 1);
    }

    int solve() {
        int[][] lines = {{1, 3}, {4, 6}, {7, 9}, {1, 7}, {2, 8}, {3, 9}, {1, 9}, {3, 7}};
        for (int[] line : lines) skip[line[0]][line[1]] = skip[line[1]][line[0]] = (line[0] + line[1]) / 2;
        int total = 0;
        for (int length = 4; length <= 9; length++) {
            if (seen.isEmpty()) total += 4 * from(1, length) + 4 * from(2, length) + from(5, length);
            else for (int dot = 1; dot <= 9; dot++) total += from(dot, length);
        }
        return total;
    }
}

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            Solution solution = new Solution();
            for (int n = in.nextInt(); n > 0; n--) solution.seen.add(new int[] {in.nextInt(), in.nextInt()});
            System.out.println(solution.solve());
        }
    }
}
