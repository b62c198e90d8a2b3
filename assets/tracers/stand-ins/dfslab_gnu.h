/* Stands in for the functions of GCC's library that contest programs use. libc++ lacks them, or has its own under the same name. */
#if defined __cplusplus && defined __clang__
#include <cstddef>
#ifdef _LIBCPP_VERSION
#include <numeric>
namespace std {
template <class T> T dfslab_gcd(T a, T b) { return b == 0 ? a : dfslab_gcd<T>(b, a % b); }
template <class T> T dfslab_lg(T n) { return 63 - __builtin_clzll(n); }
} // namespace std
#define __gcd dfslab_gcd
#define __lg dfslab_lg
#endif
#endif
