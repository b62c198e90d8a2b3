/* Plain C: the dot is path[depth - 1], the input is a file, and main returns nothing. */
#include <stdio.h>
#include <string.h>
#define rep(i, a, b) for (i = a; i <= b; i++)

int path[10], used[10], over[10][10], seen[10][10], n, total;
void search(int);

void main() {
    int t, a, b, i;
    freopen("D:\\contest\\lock.in", "r", stdin);
    freopen("lock.out", "w", stdout);
    rep(a, 1, 9) rep(b, 1, 9)
        if (a != b && ((a - 1) / 3 + (b - 1) / 3) % 2 == 0 && ((a - 1) % 3 + (b - 1) % 3) % 2 == 0) over[a][b] = (a + b) / 2;
    scanf("%d", &t);
    while (t--) {
        memset(seen, 0, sizeof seen);
        total = 0;
        scanf("%d", &n);
        rep(i, 1, n) { scanf("%d%d", &a, &b); seen[a][b] = seen[b][a] = 1; }
        search(0);
        printf("%d\n", total);
    }
}

void search(int depth) {
    int i, found = 0;
    rep(i, 1, depth - 1) { found += seen[path[i - 1]][path[i]]; }
    if (depth >= 4 && found == n) total++;
    rep(i, 1, 9) {
        if (used[i]) continue;
        if (depth && over[path[depth - 1]][i] && !used[over[path[depth - 1]][i]]) continue;
        used[i] = 1;
        path[depth] = i;
        search(depth + 1);
        used[i] = 0;
    }
}
