/* Included before a C or C++ program whose calls DFS Lab records. It keeps to C89 and C++98. */

/* Many programs define int or double as something else, so the macros use these names. */
typedef int dfslab_int;
typedef float dfslab_float;
typedef double dfslab_double;
typedef __SIZE_TYPE__ dfslab_size;

/* How the bytes of a value are to be read. */
enum { DFSLAB_OTHER, DFSLAB_SIGNED, DFSLAB_UNSIGNED, DFSLAB_REAL, DFSLAB_CHAR, DFSLAB_BOOL, DFSLAB_POINTER, DFSLAB_STRING };

/* The line that is running. It points into the log, so it is known after any crash. */
extern volatile int *dfslab_here;
#define DFSLAB_AT(line) (*dfslab_here = line)

/* An array whose size is noted here can be shown through a pointer into it, until the function that noted it returns. */
extern int dfslab_known;
void dfslab_know(const void *array, dfslab_size bytes);
dfslab_size dfslab_bytes_from(const void *pointer);
#define DFSLAB_KNOW(array) dfslab_know(array, sizeof array)

/* What every function puts back when it returns. */
typedef struct {
  int line;
  int known;
} dfslab_caller;
void dfslab_go_back(const dfslab_caller *caller);
#define DFSLAB_FRAME const dfslab_caller dfslab_back __attribute__((cleanup(dfslab_go_back))) = {*dfslab_here, dfslab_known}

/* Whether calls are being recorded. If so, the values of a call or of a return follow. */
int dfslab_wanted(void);
void dfslab_give(void);
int dfslab_enter(int routine);
void dfslab_leave(const int *depth);
void dfslab_no_return(const char *file, unsigned line);
void dfslab_library_check_failed(const char *message);
#define DFSLAB_ENTER(routine) const dfslab_int dfslab_call __attribute__((cleanup(dfslab_leave))) = dfslab_enter(routine)

/* For a program whose output would come in another order if the tracer flushed it. Returns 0. */
int dfslab_never_flush(void);

/* A value is begun, put together and ended. One that is too long is known by its address, or with null is like no other. */
void dfslab_begin(void);
void dfslab_end(const void *identity);
void dfslab_begin_printing(void);
void dfslab_print(void);
void dfslab_mark(const char *text);
void dfslab_identify(const void *identity);
int dfslab_is_readable(const void *at);
int dfslab_has_room(dfslab_size cells);
void dfslab_put(const void *at, dfslab_size size, int kind);
void dfslab_put_text(const char *text, dfslab_size length);
void dfslab_put_cells(const void *at, dfslab_size count, dfslab_size size, int kind);
void dfslab_put_array(const void *at, dfslab_size bytes, dfslab_size row, dfslab_size size, int kind);

#define DFSLAB_VALUE(put, identity) dfslab_begin(); put; dfslab_end(identity)
#define DFSLAB_NOTHING DFSLAB_VALUE(dfslab_mark("?"), 0)
#define DFSLAB_NODE(node, field) \
  if (dfslab_is_readable(node)) { dfslab_mark("node("); DFSLAB_PUT((node)->field); dfslab_mark(")"); dfslab_identify(node); } \
  else DFSLAB_PUT(node)

/* A variable that is looked at when the next call is entered, and again when it is left. */
typedef struct dfslab_variable {
  int slot;
  const void *at;
  dfslab_size bytes;
  dfslab_size row; /* The bytes of a row of a grid; otherwise 0. */
  dfslab_size size;
  int kind;
  void (*look)(const struct dfslab_variable *);
} dfslab_variable;
void dfslab_watch(int slot, const void *at, dfslab_size bytes, dfslab_size row, dfslab_size size, int kind, void (*look)(const dfslab_variable *));
void dfslab_look_at_value(const dfslab_variable *variable);
void dfslab_look_at_array(const dfslab_variable *variable);

/* A look gives the shape, and then each row: as cells in memory, or as text between a begin and an end. */
int dfslab_shape(int is_grid, dfslab_size rows);
void dfslab_row_of_cells(const void *at, dfslab_size count, dfslab_size size, int kind);
void dfslab_begin_row(void);
void dfslab_end_row(void);

/* Or it says that the variable cannot be followed. */
void dfslab_lose(void);

/* Programs for judges that run on Windows use this type. */
#ifndef _WIN32
#define __int64 long long
#endif

/* How far an index may go where the length is unknown. No path on a contest's board is longer. */
#define DFSLAB_NEAR(i) ((i) >= 0 && (i) < 64)

#ifdef __cplusplus
#include "tracer.hpp"
#else
#define DFSLAB_CLASS(e) __builtin_classify_type(e)
#define DFSLAB_IS_ARRAY(e) !__builtin_types_compatible_p(__typeof__(e), __typeof__(((void)0, (e))))
#define DFSLAB_KIND(e) (DFSLAB_IS_ARRAY(e) ? DFSLAB_OTHER : DFSLAB_KIND_OF_CELL(e))
#define DFSLAB_KIND_OF_CELL(e) \
  __extension__ _Generic((e), char: DFSLAB_CHAR, _Bool: DFSLAB_BOOL, dfslab_float: DFSLAB_REAL, dfslab_double: DFSLAB_REAL, \
    unsigned char: DFSLAB_UNSIGNED, unsigned short: DFSLAB_UNSIGNED, unsigned: DFSLAB_UNSIGNED, unsigned long: DFSLAB_UNSIGNED, \
    unsigned long long: DFSLAB_UNSIGNED, char *: DFSLAB_STRING, const char *: DFSLAB_STRING, \
    default: DFSLAB_CLASS(e) >= 1 && DFSLAB_CLASS(e) <= 4 ? DFSLAB_SIGNED : DFSLAB_CLASS(e) == 5 ? DFSLAB_POINTER : DFSLAB_OTHER)

/* The comma turns an array into a pointer. */
#define DFSLAB_PUT(e) { __typeof__(((void)0, (e))) dfslab_copy = (e); dfslab_put(&dfslab_copy, sizeof dfslab_copy, DFSLAB_KIND(dfslab_copy)); }
#define DFSLAB_PUT1(a) dfslab_put_array(a, dfslab_bytes_from(a), 0, sizeof a[0], DFSLAB_KIND(a[0]))
#define DFSLAB_PUT2(a) dfslab_put_array(a, dfslab_bytes_from(a), sizeof a[0], sizeof a[0][0], DFSLAB_KIND(a[0][0]))
#define DFSLAB_WATCH0(slot, x) dfslab_watch(slot, &x, sizeof x, 0, sizeof x, DFSLAB_KIND(x), dfslab_look_at_value)
#define DFSLAB_WATCH1(slot, a, bytes) dfslab_watch(slot, a, bytes, 0, sizeof a[0], DFSLAB_KIND(a[0]), dfslab_look_at_array)
#define DFSLAB_WATCH2(slot, a, bytes) dfslab_watch(slot, a, bytes, sizeof a[0], sizeof a[0][0], DFSLAB_KIND(a[0][0]), dfslab_look_at_array)
#define DFSLAB_HAS(array, i) DFSLAB_NEAR(i)
#define DFSLAB_NO_RETURN(line) dfslab_no_return(__FILE__, line);
#endif
