// Leaves the start unmarked so that a route can close on it, numbers from 0, and has a global called size.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int size = 20;

class World {
    vector<int> road[20];
    bool been[20] = {};
    int route[22], home, number;

    void visit(int step, int city) {
        route[step] = city;
        if (step == size) {
            if (city != home) return;
            cout << ++number << ":";
            for (int i = 0; i <= size; i++) cout << ' ' << route[i] + 1;
            cout << '\n';
            return;
        }
        for (int to : road[city])
            if (!been[to]) been[to] = true, this->visit(step + 1, to), been[to] = false;
    }

public:
    void solve() {
        for (auto &roads : road) {
            for (int i = 0, to; i < 3; i++) cin >> to, roads.push_back(to - 1);
            sort(roads.begin(), roads.end());
        }
        while (cin >> home && home--) {
            number = 0;
            visit(0, home);
        }
    }
};

int main() { World().solve(); }
