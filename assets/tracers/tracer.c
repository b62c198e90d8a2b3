/*
 * Records the calls of a C or C++ program, and is compiled as the same language. Tracer.java gives the format and the limits.
 * A log is a mapped file, so it is whole even if the program crashes or is killed.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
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
static Log logs[MOST_ROUTINES];
static unsigned char values[MOST_VALUES];
static size_t value_count;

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

/* A crash would otherwise wait in a dialog. */
__attribute__((constructor)) static void prepare(void) {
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
__attribute__((constructor)) static void prepare(void) {
  const struct rlimit memory = {(rlim_t)2 << 30, (rlim_t)2 << 30};
  const struct rlimit no_core = {0, 0};
  setrlimit(RLIMIT_DATA, &memory);
  setrlimit(RLIMIT_CORE, &no_core);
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
  if (!log->end && !log->stopped) {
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
