/* Prints its own calls as a trace has them. */
#include <stdio.h>
int step, depth;
#define IN(...) (printf("%d\tenter\t%d\t", ++step, ++depth), printf(__VA_ARGS__), puts(""))
#define OUT(...) (printf("%d\tleave\t%d\t", ++step, depth--), printf(__VA_ARGS__), puts(""))

int odd(int n);
int even(int n) {
  int r;
  IN("even(%d)", n);
  r = n == 0 ? 1 : odd(n - 1);
  OUT("even(%d)\t%d", n, r);
  return r;
}
int odd(int n) {
  int r;
  IN("odd(%d)", n);
  r = n == 0 ? 0 : even(n - 1);
  OUT("odd(%d)\t%d", n, r);
  return r;
}
long long power(long long base, int n) {
  long long r = 1;
  IN("power(%lld, %d)", base, n);
  if (n) r = base * power(base, n - 1);
  OUT("power(%lld, %d)\t%lld", base, n, r);
  return r;
}
void walk(const char *text, char mark) {
  IN("walk(\"%s\", '%c')", text, mark);
  if (*text) walk(text + 1, *text);
  OUT("walk(\"%s\", '%c')", text, mark);
}
int main(void) {
  even(3);
  power(-100000, 3);
  walk("abc", 'x');
  return 0;
}
