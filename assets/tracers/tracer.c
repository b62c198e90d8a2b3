/* Records the calls of a C or C++ program, and is compiled as the same language. Tracer.java gives the format and the limits. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <exception>
#endif

#include "system.c"
#include "values.c"

enum { ENTER = 1, LEAVE, THROWN, FULL, DEEP, TANGLED, PRINTED, SHAPE, ROW };
enum { FIRST_RECORD = 4, HEAD = 6, MOST_CALLS = 5000000, LOG_BYTES = 512 << 20, MOST_SLOTS = 24, MOST_ROWS = 256, LOST = 0xFFFF };
enum { MOST_WATCHED_BYTES = 1 << 20, FLUSHES = 2000 };

static int line_without_a_log;
volatile int *dfslab_here = &line_without_a_log;

static unsigned char *log_start;
static unsigned char *log_end;
static int records;
static long calls;
static int depth;
static int deepest;
static unsigned long began;
static unsigned long most_milliseconds;

/* Its address tells the threads apart. */
static __thread char this_thread;
static const char *recorded_thread;

/* The kind comes last, so that a record is whole if it is there at all. */
static void record(int kind, unsigned small, unsigned number, size_t letters) {
  log_end[1] = (unsigned char)small;
  log_end[2] = (unsigned char)number;
  log_end[3] = (unsigned char)(number >> 8);
  log_end[4] = (unsigned char)letters;
  log_end[5] = (unsigned char)(letters >> 8);
  memcpy(log_end + HEAD, text, letters);
  *(volatile unsigned char *)log_end = (unsigned char)kind;
  log_end += HEAD + letters;
}

static void stop(int why) {
  if (records) {
    record(why, 0, 0, 0);
  }
  records = 0;
}

static void write_record(int kind, unsigned small, unsigned number, size_t letters) {
  if ((size_t)(log_end - log_start) + 3 * HEAD + letters > LOG_BYTES) {
    stop(FULL);
  } else if (records) {
    record(kind, small, number, letters);
  }
}

/* The priority puts this before the program's own static objects, whose constructors may already search. */
__attribute__((constructor(101))) static void prepare(void) {
  set_limits();
  atexit(note_unread_input);
  deepest = (int)number_in("DFSLAB_DEEPEST");
  began = milliseconds();
  most_milliseconds = number_in("DFSLAB_RECORDS");
  log_start = most_milliseconds > 0 ? map_file("calls.log", LOG_BYTES) : NULL;
  if (log_start) {
    records = 1;
    log_end = log_start + FIRST_RECORD;
    dfslab_here = (volatile int *)(void *)log_start;
    /* After a seek the library keeps track of the position, and need not ask the system for it. */
    fseek(stdout, 0, SEEK_CUR);
  }
}

/* What a row held when it was last looked at. */
typedef struct {
  char *bytes;
  size_t count;
  int is_known;
} Row;

typedef struct {
  unsigned shape;
  int is_begun;
  Row rows[MOST_ROWS];
} Slot;

static Slot slots[MOST_SLOTS];
static int slot;
static unsigned row;

static void set_shape(unsigned shape) {
  Slot *state = &slots[slot];
  unsigned gone;
  if (!state->is_begun || (state->shape != shape && state->shape != LOST)) {
    for (gone = shape > 0 ? shape - 1 : 0; gone < MOST_ROWS; gone++) {
      state->rows[gone].is_known = 0;
    }
    state->is_begun = 1;
    state->shape = shape;
    write_record(SHAPE, (unsigned)slot, shape, 0);
  }
}

int dfslab_shape(int is_grid, size_t rows) {
  set_shape(rows > MOST_ROWS ? (unsigned)LOST : is_grid ? (unsigned)rows + 1 : 0);
  row = 0;
  return slots[slot].shape != LOST;
}

static int has_changed(const void *bytes, size_t count) {
  Row *last = &slots[slot].rows[row];
  if (last->is_known && last->count == count && (count == 0 || memcmp(last->bytes, bytes, count) == 0)) {
    return 0;
  }
  if (last->count != count || !last->bytes) {
    free(last->bytes);
    last->bytes = (char *)malloc(count + 1);
  }
  last->is_known = last->bytes != NULL;
  last->count = count;
  if (last->bytes && count > 0) {
    memcpy(last->bytes, bytes, count);
  }
  return 1;
}

void dfslab_lose(void) { set_shape(LOST); }

void dfslab_begin_row(void) {
  is_in_row = 1;
  length = 0;
  cells_left = MOST_IN_A_ROW;
}

static void write_row(void) {
  if (cells_left < 0) {
    set_shape(LOST);
  } else if (slots[slot].shape != LOST) {
    write_record(ROW, (unsigned)slot, row, length);
  }
}

void dfslab_end_row(void) {
  if (cells_left < 0 || has_changed(text, length)) {
    write_row();
  }
  row++;
}

void dfslab_row_of_cells(const void *at, size_t count, size_t size, int kind) {
  if (count * size > MOST_WATCHED_BYTES) {
    set_shape(LOST);
  } else if (kind == DFSLAB_STRING) {
    /* The letters may change while the pointers to them stay the same. */
    dfslab_begin_row();
    dfslab_put_cells(at, count, size, kind);
    dfslab_end_row();
    return;
  } else if (has_changed(at, count * size)) {
    dfslab_begin_row();
    dfslab_put_cells(at, count, size, kind);
    write_row();
  }
  row++;
}

void dfslab_look_at_value(const dfslab_variable *variable) {
  if (dfslab_shape(0, 1)) {
    dfslab_begin_row();
    dfslab_put(variable->at, variable->size, variable->kind);
    dfslab_end_row();
  }
}

static void look_at_texts(const char *const *texts, size_t count) {
  size_t left;
  for (left = dfslab_shape(1, count) ? count : 0; left > 0; left--) {
    dfslab_begin_row();
    dfslab_put(texts++, sizeof *texts, DFSLAB_STRING);
    dfslab_end_row();
  }
}

void dfslab_look_at_array(const dfslab_variable *variable) {
  const size_t width = variable->row > 0 ? variable->row : variable->bytes;
  size_t done;
  if (variable->kind == DFSLAB_POINTER) {
    dfslab_lose();
  } else if (variable->kind == DFSLAB_STRING && variable->row == 0) {
    look_at_texts((const char *const *)variable->at, variable->bytes / variable->size);
  } else if (dfslab_shape(variable->row > 0, variable->bytes / width)) {
    for (done = 0; done + width <= variable->bytes; done += width) {
      dfslab_row_of_cells((const char *)variable->at + done, width / variable->size, variable->size, variable->kind);
    }
  }
}

/* The variables of all the calls under way. Those of one call have its depth. */
typedef struct {
  dfslab_variable variable;
  int depth;
} Watched;

static Watched *watched;
static size_t watched_count;
static size_t watched_room;

void dfslab_watch(int number, const void *at, size_t bytes, size_t row_bytes, size_t size, int kind, void (*look)(const dfslab_variable *)) {
  const Watched next = {{number, at, bytes, row_bytes, size, kind, look}, depth + 1};
  if (watched_count == watched_room) {
    Watched *more = (Watched *)realloc(watched, (2 * watched_room + 64) * sizeof *watched);
    if (!more) {
      stop(FULL);
      return;
    }
    watched = more;
    watched_room = 2 * watched_room + 64;
  }
  watched[watched_count++] = next;
}

static int flushes;

int dfslab_never_flush(void) {
  flushes = FLUSHES;
  return 0;
}

/* Records what has happened since the last call or return: to the output, and to the variables of the innermost call. */
static void look_around(void) {
  static long printed;
  const long position = ftell(stdout);
  size_t at = watched_count;
  if (position != printed) {
    printed = position;
    write_record(PRINTED, (unsigned)(position >> 16), (unsigned)(position & 0xFFFF), 0);
    /* The beginning of the output should outlast a kill. */
    if (flushes < FLUSHES) {
      flushes++;
      fflush(stdout);
    }
  }
  while (at > 0 && watched[at - 1].depth == depth) {
    const dfslab_variable *variable = &watched[--at].variable;
    slot = variable->slot;
    if (variable->bytes == 0 || variable->bytes > MOST_WATCHED_BYTES) {
      set_shape(LOST);
    } else if (slots[slot].shape != LOST) {
      variable->look(variable);
    }
  }
}

/* A look overwrites the text, so the values of a call wait here meanwhile. */
static char values[sizeof text];
static size_t values_length;

static void keep_values(void) {
  memcpy(values, text, length);
  values_length = length;
  probing = 0;
}

static void write_values(int kind, unsigned routine, unsigned line) {
  memcpy(text, values, values_length);
  write_record(kind, routine, line, values_length);
  values_length = 0;
}

int dfslab_wanted(void) {
  if (depth > 0 && recorded_thread != &this_thread) {
    stop(TANGLED);
  }
  recorded_thread = &this_thread;
  length = 0;
  probing = records;
  return records;
}

void dfslab_give(void) { keep_values(); }

int dfslab_enter(int routine) {
  if (++depth > deepest) {
    if (log_start) {
      record(DEEP, 0, 0, 0);
    }
    fflush(NULL);
    _Exit(EXIT_FAILURE);
  }
  if (records && (calls == MOST_CALLS || (calls % 256 == 0 && milliseconds() - began > most_milliseconds))) {
    stop(FULL);
  }
  if (records) {
    calls++;
    keep_values();
    look_around();
    write_values(ENTER, (unsigned)routine, (unsigned)*dfslab_here);
  }
  probing = 0;
  return depth;
}

static int is_unwinding(void) {
#if defined __cplusplus && __cplusplus >= 201703L
  return std::uncaught_exceptions() > 0;
#elif defined __cplusplus
  return std::uncaught_exception();
#else
  return 0;
#endif
}

void dfslab_leave(const int *own_depth) {
  /* A longjmp leaves calls without telling. */
  for (; depth >= *own_depth; depth--) {
    if (records && depth == *own_depth) {
      look_around();
      write_values(is_unwinding() ? THROWN : LEAVE, 0, 0);
    } else {
      write_record(THROWN, 0, 0, 0);
    }
    while (watched_count > 0 && watched[watched_count - 1].depth >= depth) {
      watched_count--;
    }
  }
}

void dfslab_go_back(const dfslab_caller *caller) {
  *dfslab_here = caller->line;
  dfslab_known = caller->known;
}
