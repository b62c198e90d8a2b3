// A lambda that calls itself, with its dots in a vector. It reads one case, with no count of cases.
#include <bits/stdc++.h>
using namespace std;
#define int long long

signed main() {
    int n, total = 0;
    cin >> n;
    vector<pair<int, int>> seen(n);
    for (auto &[a, b] : seen) cin >> a >> b, a--, b--;
    vector<int> p;
    auto at = [&](int dot) { return find(p.begin(), p.end(), dot) - p.begin(); };
    auto has = [&](int dot) { return at(dot) < (int) p.size(); };
    auto grow = [&](auto &&self) -> void {
        bool all = p.size() >= 4;
        for (auto [a, b] : seen) all = all && has(a) && has(b) && abs(at(a) - at(b)) == 1;
        total += all;
        for (int i = 0; i < 9; i++) {
            if (has(i)) continue;
            if (!p.empty() && (p.back() / 3 + i / 3) % 2 == 0 && (p.back() + i) % 2 == 0 && !has((p.back() + i) / 2)) continue;
            p.push_back(i);
            self(self);
            p.pop_back();
        }
    };
    grow(grow);
    cout << total << endl;
}
