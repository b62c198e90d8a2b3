/* Included before a C or C++ program whose calls DFS Lab records. It keeps to C89 and C++98. */
#define DFSLAB_NONE (-128)

/* Many programs define int as long long. */
typedef const int dfslab_routine;

extern long dfslab_line;

/* Set while a call's values are read, when an index out of bounds is ours and not the program's. */
extern int dfslab_probing;

void dfslab_no_return(const char *file, unsigned line);
void dfslab_put(long long value, long long before);
int dfslab_enter(int routine);
void dfslab_leave(dfslab_routine *routine);

#define DFSLAB_ENTER(routine) dfslab_routine dfslab_call __attribute__((cleanup(dfslab_leave))) = dfslab_enter(routine)
#define DFSLAB_PUT_IF(safe, e) if (safe) DFSLAB_PUT(e); else dfslab_put(DFSLAB_NONE, DFSLAB_NONE)

/* Programs for judges that run on Windows use this type. */
#ifndef _WIN32
#define __int64 long long
#endif

/* How far an index may go where the length is unknown. No path is longer. */
#define DFSLAB_NEAR(i) ((i) >= 0 && (i) < 64)

#ifdef __cplusplus
/* Even as C++98, libc++ declares names of C++11 that old programs use for their own. So theirs are renamed. */
#if __cplusplus < 201103L
#include <ciso646>
#ifdef _LIBCPP_VERSION
#include <bits/stdc++.h>
#define next dfslab_next
#define prev dfslab_prev
#define move dfslab_move
#define hash dfslab_hash
#define rank dfslab_rank
#endif
#endif

namespace dfslab {
/* Of the overloads that fit a type, the one of the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

/* DFSLAB_IF(e, R) is the type R where e compiles, with some<T>() standing for a value. C++98 has no decltype. */
template <class T> const T &some();
template <unsigned long N, class R> struct If {
  typedef R Type;
};
#define DFSLAB_IF(e, R) typename If<sizeof(e), R>::Type

inline void none() { dfslab_put(DFSLAB_NONE, DFSLAB_NONE); }

template <class T> long long number(const T &, Rank<0>) { return DFSLAB_NONE; }
template <class T> DFSLAB_IF(static_cast<long long>(some<T>() % 2 + some<T>()), long long) number(const T &v, Rank<1>) {
  return static_cast<long long>(v);
}
template <class A, class B> void pair(const A &a, const B &b) { dfslab_put(number(b, Rank<1>()), number(a, Rank<1>())); }

template <class T> void item(const T &v, Rank<0>) { dfslab_put(number(v, Rank<1>()), DFSLAB_NONE); }
template <class T> DFSLAB_IF((some<T>().x, some<T>().y), void) item(const T &v, Rank<1>) { pair(v.x, v.y); }
template <class T> DFSLAB_IF((some<T>().first, some<T>().second), void) item(const T &v, Rank<2>) { pair(v.first, v.second); }

template <class T> void put(const T &v, Rank<0>) { item(v, Rank<2>()); }
template <class T> DFSLAB_IF(some<T>().top(), void) put(const T &v, Rank<1>) { v.empty() ? none() : item(v.top(), Rank<2>()); }
template <class T> DFSLAB_IF(some<T>().back(), void) put(const T &v, Rank<2>) { v.empty() ? none() : item(v.back(), Rank<2>()); }

template <class T> bool has(const T &, long long i, Rank<0>) { return DFSLAB_NEAR(i); }
template <class T> DFSLAB_IF(some<T>().size() > 0, bool) has(const T &v, long long i, Rank<1>) {
  return i >= 0 && i < static_cast<long long>(v.size());
}
/* Looking into a map would add to it. */
template <class T> DFSLAB_IF(some<T>().count(0LL) > 0, bool) has(const T &v, long long i, Rank<2>) { return v.count(i) > 0; }
template <class T, long long N> bool has(const T (&)[N], long long i, Rank<3>) { return i >= 0 && i < N; }
} // namespace dfslab

#define DFSLAB_PUT(e) dfslab::put((e), dfslab::Rank<2>())
#define DFSLAB_HAS(array, i) dfslab::has((array), (i), dfslab::Rank<3>())
#define DFSLAB_NO_RETURN(line)
#else
#define DFSLAB_IS_INTEGER(e) (__builtin_classify_type(e) >= 1 && __builtin_classify_type(e) <= 4)
#define DFSLAB_PUT(e) dfslab_put(__builtin_choose_expr(DFSLAB_IS_INTEGER(e), (e), DFSLAB_NONE), DFSLAB_NONE)
#define DFSLAB_HAS(array, i) DFSLAB_NEAR(i)
#define DFSLAB_NO_RETURN(line) dfslab_no_return(__FILE__, line);
#endif
