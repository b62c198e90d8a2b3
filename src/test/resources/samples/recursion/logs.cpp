// Prints its own calls as a trace has them.
#include <functional>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int step, depth;
string in(string call) { cout << ++step << "\tenter\t" << ++depth << "\t" << call << "\n"; return call; }
void out(string call) { cout << ++step << "\tleave\t" << depth-- << "\t" << call << "\n"; }
long long out(string call, long long result) { out(call + "\t" + to_string(result)); return result; }
string text(const vector<int> &v) {
  string all;
  for (int x : v) all += (all.empty() ? "" : ", ") + to_string(x);
  return "[" + all + "]";
}

long long ack(int m, int n) {
  string me = in("ack(" + to_string(m) + ", " + to_string(n) + ")");
  return out(me, m == 0 ? n + 1 : n == 0 ? ack(m - 1, 1) : ack(m - 1, ack(m, n - 1)));
}

struct Subsets {
  void grow(vector<int> &path, int from) {
    string me = in("grow(" + text(path) + ", " + to_string(from) + ")");
    for (int i = from; i < 3; i++) { path.push_back(-i); grow(path, i + 1); path.pop_back(); }
    out(me);
  }
};

int main() {
  ack(2, 1);
  vector<int> path;
  Subsets().grow(path, 0);
  function<long long(int)> fact = [&](int n) -> long long {
    string me = in("fact(" + to_string(n) + ")");
    return out(me, n ? n * fact(n - 1) : 1);
  };
  fact(15);
  auto words = [&](auto &&self, string s) -> void {
    string me = in("words(\"" + s + "\")");
    if (s.size() < 2) for (char c : {'a', 'b'}) self(self, s + c);
    out(me);
  };
  words(words, "");
}
