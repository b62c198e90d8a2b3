// No search: every order of the dots, of which each beginning is counted once.
#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    int t;
    for (scanf("%d", &t); t--;) {
        int n, seen[9][9] = {}, p[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, total = 0;
        scanf("%d", &n);
        for (int i = 0, a, b; i < n; i++) scanf("%d%d", &a, &b), seen[a - 1][b - 1] = seen[b - 1][a - 1] = 1;
        do {
            for (int i = 1, used = 1 << p[0], found = 0; i < 9; used |= 1 << p[i++]) {
                int a = p[i - 1], b = p[i];
                if ((a / 3 + b / 3) % 2 == 0 && (a + b) % 2 == 0 && !(used >> (a + b) / 2 & 1)) break;
                found += seen[a][b];
                total += i >= 3 && found == n && is_sorted(p + i + 1, p + 9);
            }
        } while (next_permutation(p, p + 9));
        printf("%d\n", total);
    }
}
