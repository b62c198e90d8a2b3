/*
 * Records the calls of a C or C++ program, and is compiled as the same language. Tracer.java gives the format and the limits.
 * A log is a mapped file, so it is whole even if the program crashes or is killed.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

enum { ENTER = 1, LEAVE = 2, FULL = 4, DEEP = 5 };
enum { HEAD = 3, NONE = -128, MOST_ROUTINES = 16, MOST_VALUES = 64 };

/* A recursion this deep is ended, since its stack may take longer to run out than its time. */
enum { ENDLESS = 10000 };

typedef struct {
  unsigned char *end;
  long calls;
  int depth;
  int stopped;
} Log;

long dfslab_line;
int dfslab_probing;
static int records;
static Log logs[MOST_ROUTINES];
static unsigned char values[MOST_VALUES];
static size_t value_count;

static unsigned number_in(const char *variable) {
  const char *text = getenv(variable);
  return text ? (unsigned)atoi(text) : 0;
}

static void note_unread_input(void) {
  if (lseek(0, 0, SEEK_CUR) == 0) {
    FILE *note = fopen("dfslab-input-unread", "w");
    if (note) {
      fclose(note);
    }
  }
}

#ifdef _WIN32
static unsigned char *map_file(const char *name, size_t size) {
  HANDLE file = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_ALWAYS, 0, NULL);
  HANDLE mapping = CreateFileMappingA(file, NULL, PAGE_READWRITE, 0, (DWORD)size, NULL);
  return (unsigned char *)MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
}

static LONG WINAPI end_at_once(EXCEPTION_POINTERS *crash) {
  TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
  return EXCEPTION_EXECUTE_HANDLER;
}

static DWORD WINAPI end_in_time(void *unused) {
  (void)unused;
  Sleep(1000 * number_in("DFSLAB_SECONDS"));
  return (DWORD)TerminateProcess(GetCurrentProcess(), 1);
}

static void set_limits(void) {
  CreateThread(NULL, 0, end_in_time, NULL, 0, NULL);
  /* A crash would otherwise wait in a dialog. */
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter(end_at_once);
}
#else
static unsigned char *map_file(const char *name, size_t size) {
  int file = open(name, O_RDWR | O_CREAT | O_TRUNC, 0600);
  void *bytes = ftruncate(file, (off_t)size) == 0 ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
  return bytes == MAP_FAILED ? NULL : (unsigned char *)bytes;
}

/* A loop that allocates for ever would otherwise take all the memory before its time is up. */
static void set_limits(void) {
  const struct rlimit memory = {(rlim_t)2 << 30, (rlim_t)2 << 30};
  const struct rlimit no_core = {0, 0};
  setrlimit(RLIMIT_DATA, &memory);
  setrlimit(RLIMIT_CORE, &no_core);
  alarm(number_in("DFSLAB_SECONDS"));
}
#endif

/* The priority puts this before the program's own static objects, whose constructors may already search. */
__attribute__((constructor(101))) static void prepare(void) {
  records = number_in("DFSLAB_RECORDS") != 0;
  set_limits();
  atexit(note_unread_input);
}

/* What a compiler passes to the handlers of -fsanitize. GCC and Clang agree on it. */
typedef struct {
  const char *file;
  unsigned line;
  unsigned column;
} Place;

typedef struct {
  unsigned short kind;
  unsigned short info; /* Twice the logarithm of an integer's bits, plus 1 if it is signed. */
  char name[1];
} Type;

typedef struct {
  Place place;
  const Type *array;
  const Type *index;
} OutOfBounds;

static void stop_at(const char *file, unsigned line) {
  fprintf(stderr, "%s:%u\n", file, line);
  fflush(NULL);
  _Exit(EXIT_FAILURE);
}

void dfslab_no_return(const char *file, unsigned line) {
  fputs("\ndfslab: no return\n", stderr);
  stop_at(file, line);
}

#ifdef __cplusplus
extern "C" {
#endif
void __ubsan_handle_missing_return(const Place *place) { dfslab_no_return(place->file, place->line); }

void __ubsan_handle_out_of_bounds(const OutOfBounds *fault, size_t value) {
  const unsigned bits = 1U << (fault->index->info >> 1);
  long index = (long)value;
  if (dfslab_probing) {
    return;
  }
  if (bits > 8 * sizeof value) {
    index = *(const long *)value;
  } else if (fault->index->info & 1) {
    index = bits == 8 ? (signed char)value : bits == 16 ? (short)value : bits == 32 ? (int)value : index;
  }
  fprintf(stderr, "\ndfslab: index %ld of %s\n", index, fault->array->name);
  stop_at(fault->place.file, fault->place.line);
}
#ifdef __cplusplus
}
#endif

static unsigned char as_byte(long long value) { return value > NONE && value < -NONE ? (unsigned char)value : (unsigned char)NONE; }

void dfslab_put(long long value, long long before) {
  values[value_count++] = as_byte(value);
  values[value_count++] = as_byte(before);
}

int dfslab_enter(int routine) {
  Log *log = &logs[routine];
  const size_t width = value_count;
  const long line = dfslab_line;
  value_count = 0;
  dfslab_line = 0;
  dfslab_probing = 0;
  if (records && !log->end && !log->stopped) {
    char name[32];
    sprintf(name, "calls-%d.log", routine);
    log->end = map_file(name, (size_t)DFSLAB_MOST_CALLS * (HEAD + width + 1) + 1);
  }
  if (!log->end || log->stopped) {
    log->stopped = 1;
  } else if (log->calls == DFSLAB_MOST_CALLS || log->depth == DFSLAB_DEEPEST) {
    *log->end = log->depth == DFSLAB_DEEPEST ? DEEP : FULL;
    log->stopped = 1;
  } else {
    log->end[1] = (unsigned char)(line >> 8);
    log->end[2] = (unsigned char)line;
    memcpy(log->end + HEAD, values, width);
    log->end[0] = ENTER;
    log->end += HEAD + width;
    log->calls++;
  }
  if (++log->depth > ENDLESS) {
    _Exit(EXIT_FAILURE);
  }
  return routine;
}

void dfslab_leave(const int *routine) {
  Log *log = &logs[*routine];
  if (!log->stopped) {
    *log->end++ = LEAVE;
  }
  log->depth--;
}
