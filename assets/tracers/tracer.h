/* Included before a C or C++ program whose calls DFS Lab records. It includes nothing, so no name of the program's clashes. */
#define DFSLAB_NONE (-128)

/* Many programs define int as long long. */
typedef const int dfslab_routine;

extern long dfslab_line;
void dfslab_put(long long value, long long before);
int dfslab_enter(int routine);
void dfslab_leave(dfslab_routine *routine);

#define DFSLAB_ENTER(routine) dfslab_routine dfslab_call __attribute__((cleanup(dfslab_leave))) = dfslab_enter(routine)
#define DFSLAB_PUT_IF(safe, e) if (safe) DFSLAB_PUT(e); else dfslab_put(DFSLAB_NONE, DFSLAB_NONE)

/* How far an index may go where the length is unknown. No path is longer. */
#define DFSLAB_NEAR(i) ((i) >= 0 && (i) < 64)

#ifdef __cplusplus
namespace dfslab {
/* Of the overloads that fit a type, the one of the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

inline void none() { dfslab_put(DFSLAB_NONE, DFSLAB_NONE); }

template <class T> long long number(const T &, Rank<0>) { return DFSLAB_NONE; }
template <class T> auto number(const T &v, Rank<1>) -> decltype(static_cast<long long>(v % 2 + v)) {
  return static_cast<long long>(v);
}
template <class A, class B> void pair(const A &a, const B &b) { dfslab_put(number(b, Rank<1>()), number(a, Rank<1>())); }

template <class T> void item(const T &v, Rank<0>) { dfslab_put(number(v, Rank<1>()), DFSLAB_NONE); }
template <class T> auto item(const T &v, Rank<1>) -> decltype(void(v.x), void(v.y)) { pair(v.x, v.y); }
template <class T> auto item(const T &v, Rank<2>) -> decltype(void(v.first), void(v.second)) { pair(v.first, v.second); }

template <class T> void put(const T &v, Rank<0>) { item(v, Rank<2>()); }
template <class T> auto put(const T &v, Rank<1>) -> decltype(void(v.top())) { v.empty() ? none() : item(v.top(), Rank<2>()); }
template <class T> auto put(const T &v, Rank<2>) -> decltype(void(v.back())) { v.empty() ? none() : item(v.back(), Rank<2>()); }

template <class T> bool has(const T &, long long i, Rank<0>) { return DFSLAB_NEAR(i); }
template <class T> auto has(const T &v, long long i, Rank<1>) -> decltype(v.size() > 0) {
  return i >= 0 && i < static_cast<long long>(v.size());
}
/* Looking into a map would add to it. */
template <class T> auto has(const T &v, long long i, Rank<2>) -> decltype(v.count(i) > 0) { return v.count(i) > 0; }
template <class T, long long N> bool has(const T (&)[N], long long i, Rank<3>) { return i >= 0 && i < N; }
} // namespace dfslab

#define DFSLAB_PUT(e) dfslab::put((e), dfslab::Rank<2>())
#define DFSLAB_HAS(array, i) dfslab::has((array), (i), dfslab::Rank<3>())
#else
#define DFSLAB_IS_INTEGER(e) (__builtin_classify_type(e) >= 1 && __builtin_classify_type(e) <= 4)
#define DFSLAB_PUT(e) dfslab_put(__builtin_choose_expr(DFSLAB_IS_INTEGER(e), (e), DFSLAB_NONE), DFSLAB_NONE)
#define DFSLAB_HAS(array, i) DFSLAB_NEAR(i)
#endif
