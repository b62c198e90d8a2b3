// Chooses one cell of each pair of twins, and floods the piece to see whether it is whole.
public class Main {
    static boolean[][] mine = new boolean[6][6];

    static int flood(int x, int y) {
        if (x < 0 || y < 0 || x > 5 || y > 5 || !mine[x][y]) return 0;
        mine[x][y] = false;
        return 1 + flood(x + 1, y) + flood(x - 1, y) + flood(x, y + 1) + flood(x, y - 1);
    }

    public static void main(String[] args) {
        int total = 0;
        for (int choice = 1; choice < 1 << 18; choice += 2) {
            for (int cell = 0; cell < 18; cell++) {
                mine[cell / 6][cell % 6] = (choice >> cell & 1) == 1;
                mine[5 - cell / 6][5 - cell % 6] = (choice >> cell & 1) == 0;
            }
            if (flood(0, 0) == 18) total++;
        }
        System.out.println(total / 2);
    }
}
