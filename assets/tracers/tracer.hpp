/* The part of tracer.h that finds out the types of C++ values. It keeps to C++98. */

/* Left alone, libc++ checks no index, or ends the program without a word. Its versions take a handler in three ways. */
#ifdef __clang__
#if __has_include(<__assertion_handler>)
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) dfslab_library_check_failed(message)
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : dfslab_library_check_failed(message))
#endif
#endif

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
typedef Rank<8> Best;

/* DFSLAB_IF(e, R) is the type R where e compiles, with some<T>() standing for a value. C++98 has no decltype. */
template <class T> const T &some();
template <unsigned long N, class R> struct If {
  typedef R Type;
};
#define DFSLAB_IF(e, R) typename If<sizeof(e), R>::Type

template <class T> struct Kind {
  static const int value = __is_enum(T) ? DFSLAB_SIGNED : DFSLAB_OTHER;
};
template <class T> struct Kind<T *> {
  static const int value = DFSLAB_POINTER;
};
#define DFSLAB_KIND(T, kind) \
  template <> struct Kind<T> { static const int value = kind; };
#define DFSLAB_INTEGER(T) DFSLAB_KIND(signed T, DFSLAB_SIGNED) DFSLAB_KIND(unsigned T, DFSLAB_UNSIGNED)
DFSLAB_INTEGER(char)
DFSLAB_INTEGER(short)
DFSLAB_INTEGER(int)
DFSLAB_INTEGER(long)
DFSLAB_INTEGER(long long)
#ifdef __SIZEOF_INT128__
DFSLAB_KIND(__int128, DFSLAB_SIGNED)
#endif
DFSLAB_KIND(char, DFSLAB_CHAR)
DFSLAB_KIND(bool, DFSLAB_BOOL)
DFSLAB_KIND(float, DFSLAB_REAL)
DFSLAB_KIND(double, DFSLAB_REAL)
DFSLAB_KIND(long double, DFSLAB_REAL)
DFSLAB_KIND(char *, DFSLAB_STRING)
DFSLAB_KIND(const char *, DFSLAB_STRING)

template <class T> void put(const T &v);

template <class Item, class Iterator> void items(Iterator at, Iterator end, const char *opening, const char *closing) {
  dfslab_mark(opening);
  for (bool first = true; at != end && dfslab_has_room(1); ++at, first = false) {
    const Item &item = *at;
    dfslab_mark(first ? "" : ",");
    put(item);
  }
  dfslab_mark(closing);
}

template <class T> void range(const T *at, dfslab_size count) {
  if (Kind<T>::value != DFSLAB_OTHER) {
    dfslab_put_cells(at, count, sizeof(T), Kind<T>::value);
  } else if (dfslab_has_room(count)) {
    items<T>(at, at + count, "[", "]");
  }
}

template <class A, class B> void pair(const A &a, const B &b) {
  dfslab_mark("(");
  put(a);
  dfslab_mark(",");
  put(b);
  dfslab_mark(")");
}

/* A stack or a queue shows its container only to a class that derives from it. */
template <class T> struct Opened : T {
  static const typename T::container_type &of(const T &v) { return v.*(&Opened::c); }
};

template <class T> void put(const T &v, Rank<0>) { dfslab_put(&v, sizeof v, Kind<T>::value); }
template <class T> DFSLAB_IF((some<T>().x + some<T>().y), void) put(const T &v, Rank<1>) {
  pair(v.x, v.y);
  if (sizeof v > sizeof v.x + sizeof v.y) {
    dfslab_identify(0);
  }
}
template <class T> DFSLAB_IF(typename T::second_type, void) put(const T &v, Rank<2>) { pair(v.first, v.second); }
template <class T> DFSLAB_IF(typename T::container_type, void) put(const T &v, Rank<3>) { put(Opened<T>::of(v)); }
template <class T> DFSLAB_IF(typename T::const_iterator, void) put(const T &v, Rank<4>) {
  items<typename T::value_type>(v.begin(), v.end(), "[", "]");
}
template <class T> DFSLAB_IF(typename T::key_type, void) put(const T &v, Rank<5>) {
  items<typename T::value_type>(v.begin(), v.end(), "{", "}");
}
template <class T> DFSLAB_IF(*some<T>().data(), void) put(const T &v, Rank<6>) { range(v.data(), v.size()); }
template <class T> DFSLAB_IF(static_cast<const char *>(some<T>().c_str()), void) put(const T &v, Rank<7>) { dfslab_put_text(v.data(), v.size()); }
template <class T, dfslab_size N> void put(const T (&v)[N], Best) { range(v, N); }
template <class T> void put(const T &v) { put(v, Best()); }

template <class T> void put_array(const T *at) {
  const dfslab_size bytes = dfslab_bytes_from(at);
  if (bytes > 0) {
    range(at, bytes / sizeof(T));
  } else {
    put(at);
  }
}

/* Cells that lie side by side are compared in memory, which is much quicker than writing them out. */
template <class T> void row_of(const T *at, dfslab_size count) {
  if (Kind<T>::value != DFSLAB_OTHER) {
    dfslab_row_of_cells(at, count, sizeof(T), Kind<T>::value);
  } else {
    dfslab_begin_row();
    range(at, count);
    dfslab_end_row();
  }
}
template <class T> void row(const T &v, Rank<0>) {
  dfslab_begin_row();
  put(v);
  dfslab_end_row();
}
template <class T> DFSLAB_IF(*some<T>().data(), void) row(const T &v, Rank<1>) { row_of(v.data(), v.size()); }
template <class T, dfslab_size N> void row(const T (&v)[N], Best) { row_of(v, N); }

/* The length of a row such as int * is not known. */
template <class T> bool has_unknown_length(const T *) { return false; }
template <class T> bool has_unknown_length(T *const *) { return Kind<T *>::value == DFSLAB_POINTER && Kind<T>::value != DFSLAB_OTHER; }

/* An array of things that can be indexed is a grid. */
template <class T> void rows(const T *at, dfslab_size count, Rank<0>) {
  if (dfslab_shape(0, 1)) {
    row_of(at, count);
  }
}
template <class T> DFSLAB_IF(some<T>()[0], void) rows(const T *at, dfslab_size count, Rank<1>) {
  if (has_unknown_length(at)) {
    dfslab_lose();
  }
  for (dfslab_size left = dfslab_shape(1, count) ? count : 0; left > 0; left--) {
    row(*at++, Best());
  }
}

template <class T> void look(const T &v, Rank<0>) {
  if (dfslab_shape(0, 1)) {
    row(v, Best());
  }
}
template <class T> DFSLAB_IF(*some<T>().data(), void) look(const T &v, Rank<1>) { rows(v.data(), v.size(), Best()); }
template <class T> void look_at_value(const dfslab_variable *variable) { look(*static_cast<const T *>(variable->at), Best()); }
template <class T> void look_at_array(const dfslab_variable *variable) {
  rows(static_cast<const T *>(variable->at), variable->bytes / sizeof(T), Best());
}

template <class T> void watch(int slot, const T &v) { dfslab_watch(slot, &v, sizeof v, 0, sizeof v, Kind<T>::value, look_at_value<T>); }
template <class T> void watch(int slot, const T *at, dfslab_size bytes) {
  dfslab_watch(slot, at, bytes, 0, sizeof(T), Kind<T>::value, look_at_array<T>);
}

template <class T> bool has(const T &, long long i, Rank<0>) { return DFSLAB_NEAR(i); }
template <class T> DFSLAB_IF(some<T>().size() > 0, bool) has(const T &v, long long i, Rank<1>) {
  return i >= 0 && i < static_cast<long long>(v.size());
}
/* Looking into a map would add to it. */
template <class T> DFSLAB_IF(some<T>().count(0LL) > 0, bool) has(const T &v, long long i, Rank<2>) { return v.count(i) > 0; }
template <class T, long long N> bool has(const T (&)[N], long long i, Rank<3>) { return i >= 0 && i < N; }
} // namespace dfslab

#define DFSLAB_PUT(e) dfslab::put(e)
#define DFSLAB_PUT1(a) dfslab::put_array(a + 0)
#define DFSLAB_PUT2(a) dfslab::put_array(a + 0)
#define DFSLAB_WATCH0(slot, x) dfslab::watch(slot, x)
#define DFSLAB_WATCH1(slot, a, bytes) dfslab::watch(slot, a + 0, bytes)
#define DFSLAB_WATCH2(slot, a, bytes) dfslab::watch(slot, a + 0, bytes)
#define DFSLAB_HAS(array, i) dfslab::has((array), (i), dfslab::Best())
#define DFSLAB_NO_RETURN(line)
