// Passes a struct, counts from 1, and makes the first move before the search.
#include <cstdio>

struct Point { int row, col; };
const Point MOVES[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
bool mark[9][9];

int walk(Point p) {
    if (p.row == 1 || p.row == 7 || p.col == 1 || p.col == 7) return 1;
    if (mark[p.row][p.col]) return 0;
    mark[p.row][p.col] = mark[8 - p.row][8 - p.col] = true;
    int total = 0;
    for (const Point &m : MOVES) total += walk({p.row + m.row, p.col + m.col});
    mark[p.row][p.col] = mark[8 - p.row][8 - p.col] = false;
    return total;
}

int main() {
    mark[4][4] = true;
    printf("%d\n", walk({3, 4}));
}
