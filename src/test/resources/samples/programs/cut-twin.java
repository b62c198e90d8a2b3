// Counts from the centre as 0, passes the twin too, and tries four first moves.
public class Cut {
    int[] dr = {1, 0, 0, -1}, dc = {0, 1, -1, 0};
    boolean[][] cut = new boolean[7][7];
    int total;

    public void get(int r, int c, int twinR, int twinC) {
        if (Math.abs(r) == 3 || Math.abs(c) == 3) {
            total++;
            return;
        }
        cut[r + 3][c + 3] = cut[twinR + 3][twinC + 3] = true;
        for (int d = 0; d < 4; d++)
            if (!cut[r + dr[d] + 3][c + dc[d] + 3])
                this.get(r + dr[d], c + dc[d], twinR - dr[d], twinC - dc[d]);
        cut[r + 3][c + 3] = cut[twinR + 3][twinC + 3] = false;
    }

    public static void main(String[] args) {
        Cut search = new Cut();
        search.get(0, 0, 0, 0);
        System.out.println(search.total / 4);
    }
}
