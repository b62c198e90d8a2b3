/* The part of tracer.c that writes values as text. TracerText.java gives the format. */

enum { MOST_CELLS = 64, MOST_IN_A_ROW = 400, LONGEST_UNTRIMMED = 32, MOST_KNOWN = 64 };

/* The compiler is asked to fill the locals that are given no value. Clang's byte is also a part of many Chinese characters. */
#ifdef __clang__
enum { FILLER = 0xAA, REAL_FILLER = 0xFF, FILLERS_THAT_END_A_TEXT = 3 };
#else
enum { FILLER = 0xFE, REAL_FILLER = 0xFE, FILLERS_THAT_END_A_TEXT = 1 };
#endif

static char text[60000];
static size_t length;
static size_t value_start;

/* Negative once the value is too long to be written. */
static long cells_left;

/* Whether the text is a row of a variable. What cannot be written there cannot be followed. */
static int is_in_row;

static int is_filler(const void *at, size_t size, int kind) {
  const unsigned char *bytes = (const unsigned char *)at;
  size_t count = 0;
  while (count < size && bytes[count] == (kind == DFSLAB_REAL ? REAL_FILLER : FILLER)) {
    count++;
  }
  return count == size;
}

static void add(const char *bytes, size_t count) {
  if (length + count <= sizeof text) {
    memcpy(text + length, bytes, count);
    length += count;
  } else {
    cells_left = -1;
  }
}

static void add_number(unsigned long long number) {
  char digits[20];
  size_t at = sizeof digits;
  do {
    digits[--at] = (char)('0' + number % 10);
    number /= 10;
  } while (number > 0);
  add(digits + at, sizeof digits - at);
}

void dfslab_mark(const char *mark) {
  for (; *mark; mark++) {
    add(mark, 1);
  }
}

void dfslab_identify(const void *identity) {
  static unsigned long long last_made_up;
  cells_left = is_in_row && !identity ? -1 : cells_left;
  dfslab_mark("\5");
  add_number(identity ? (size_t)identity : ++last_made_up);
}

int dfslab_has_room(size_t cells) {
  cells_left = cells_left < (long)cells ? -1 : cells_left;
  return cells_left >= 0;
}

void dfslab_begin(void) {
  value_start = length;
  is_in_row = 0;
  cells_left = MOST_CELLS;
}

void dfslab_end(const void *identity) {
  if (cells_left < 0) {
    length = value_start;
    dfslab_mark("\4");
    dfslab_identify(identity);
  }
  dfslab_mark("\37");
}

static void put_quoted(const char *letters, size_t count, const char *quote) {
  size_t at;
  dfslab_mark(quote);
  for (at = 0; at < count; at++) {
    if (letters[at] == '\n') {
      dfslab_mark("\\n");
    } else {
      dfslab_mark(letters[at] == *quote || letters[at] == '\\' ? "\\" : "");
      add((unsigned char)letters[at] < ' ' ? "?" : letters + at, 1);
    }
  }
  dfslab_mark(quote);
}

void dfslab_put_text(const char *letters, size_t count) {
  cells_left -= (long)(1 + count / 4);
  if (cells_left >= 0) {
    put_quoted(letters, count, "\"");
  }
}

static void put_integer(const void *at, size_t size, int is_signed) {
  const unsigned long long *halves = (const unsigned long long *)at;
  const unsigned long long bits = size == 1   ? *(const unsigned char *)at
                                  : size == 2 ? *(const unsigned short *)at
                                  : size == 4 ? *(const unsigned *)at
                                              : halves[0];
  const unsigned long long sign = 1ULL << (size < 8 ? 8 * size - 1 : 63);
  const int is_negative = is_signed && (bits & sign);
  if (size > 8 && halves[1] != (is_negative ? ~0ULL : 0)) {
    cells_left = -1;
  }
  dfslab_mark(is_negative ? "-" : "");
  add_number(is_negative ? 2 * sign - bits : bits);
}

static void put_real(const void *at, size_t size) {
  char digits[40];
  if (size == sizeof(float)) {
    sprintf(digits, "%.7g", *(const float *)at);
  } else {
    sprintf(digits, "%.15g", size == sizeof(double) ? *(const double *)at : (double)*(const long double *)at);
  }
  dfslab_mark(digits);
}

static int is_letter(const char *at) {
  return dfslab_is_readable(at) && (unsigned char)*at >= ' ' && !is_filler(at, FILLERS_THAT_END_A_TEXT, DFSLAB_CHAR);
}

static size_t letters_in(const char *letters, size_t most) {
  size_t count = 0;
  while (count < most && is_letter(letters + count)) {
    count++;
  }
  return count;
}

static int ends_text(const char *at) { return dfslab_is_readable(at) && (*at == 0 || is_filler(at, 1, DFSLAB_CHAR)); }

static void put_pointer(const void *pointer, int kind) {
  const char *letters = (const char *)pointer;
  const size_t count = kind == DFSLAB_STRING ? letters_in(letters, 4 * MOST_CELLS) : 0;
  if (!pointer || is_filler(&pointer, sizeof pointer, kind)) {
    dfslab_mark(pointer ? "?" : "null");
  } else if (kind == DFSLAB_STRING && ends_text(letters + count)) {
    dfslab_put_text(letters, count);
  } else {
    dfslab_mark("\4");
    dfslab_identify(kind == DFSLAB_STRING && is_in_row ? NULL : pointer);
  }
}

void dfslab_put(const void *at, size_t size, int kind) {
  cells_left = kind == DFSLAB_OTHER ? -1 : cells_left - 1;
  /* A small number that looks like the filler is more likely to be real. */
  if ((size >= 4 || kind == DFSLAB_BOOL || kind == DFSLAB_CHAR) && is_filler(at, size, kind)) {
    dfslab_mark("?");
  } else if (kind == DFSLAB_BOOL) {
    dfslab_mark(*(const unsigned char *)at ? "\2" : "\3");
  } else if (kind == DFSLAB_CHAR && *(const char *)at >= ' ' && *(const char *)at <= '~') {
    put_quoted((const char *)at, 1, "'");
  } else if (kind == DFSLAB_REAL) {
    put_real(at, size);
  } else if (kind == DFSLAB_POINTER || kind == DFSLAB_STRING) {
    put_pointer(*(const void *const *)at, kind);
  } else if (kind != DFSLAB_OTHER) {
    put_integer(at, size, kind != DFSLAB_UNSIGNED);
  }
}

/* The cells before the run of equal ones that ends an array, which is usually declared longer than it is used. */
static size_t cells_in_use(const char *cells, size_t count, size_t size) {
  size_t used = count > MOST_IN_A_ROW ? (size_t)MOST_IN_A_ROW : count - 1;
  if (memcmp(cells + used * size, cells + (used + 1) * size, (count - used - 1) * size) != 0) {
    return count;
  }
  while (used > 0 && memcmp(cells + (used - 1) * size, cells + used * size, size) == 0) {
    used--;
  }
  return used;
}

/* The cells at the end that were never given a value are left out. */
void dfslab_put_cells(const void *at, size_t declared, size_t size, int kind) {
  const char *cells = (const char *)at;
  const int is_partly_set = declared > 0 && is_filler(cells + (declared - 1) * size, size, kind);
  const size_t count = is_partly_set ? cells_in_use(cells, declared, size) : declared;
  const size_t used = count > 0 && (count > LONGEST_UNTRIMMED || kind == DFSLAB_CHAR) ? cells_in_use(cells, count, size) : count;
  const size_t letters = kind == DFSLAB_CHAR ? letters_in(cells, count) : 0;
  const size_t shown = count > LONGEST_UNTRIMMED && used + 1 < count ? used + 1 : count;
  size_t cell;
  if (letters > 0 && (letters == count || (letters + 1 >= used && ends_text(cells + letters)))) {
    dfslab_put_text(cells, letters);
  } else if (dfslab_has_room(shown)) {
    dfslab_mark("[");
    for (cell = 0; cell < shown; cell++) {
      dfslab_mark(cell > 0 ? "," : "");
      if (is_partly_set && is_filler(cells + cell * size, size, kind)) {
        dfslab_mark("?");
      } else {
        dfslab_put(cells + cell * size, size, kind);
      }
    }
    if (shown < count) {
      dfslab_mark(",\6");
      add_number(count);
    }
    dfslab_mark("]");
  }
}

void dfslab_put_array(const void *at, size_t bytes, size_t row, size_t size, int kind) {
  size_t done;
  if (bytes == 0) {
    put_pointer(at, kind == DFSLAB_CHAR && row == 0 ? DFSLAB_STRING : DFSLAB_POINTER);
  } else if (row == 0) {
    dfslab_put_cells(at, bytes / size, size, kind);
  } else if (dfslab_has_room(bytes / size)) {
    for (done = 0; done + row <= bytes; done += row) {
      dfslab_mark(done > 0 ? "," : "[");
      dfslab_put_cells((const char *)at + done, row / size, size, kind);
    }
    dfslab_mark("]");
  }
}

/* Prints what a call has returned, for a file that has no main function of its own. */
void dfslab_print(void) {
  size_t at;
  for (at = 0; at < length; at++) {
    if (text[at] == '\5' || text[at] == '\6') {
      fputs(text[at] == '\6' ? "..." : "", stdout);
      at += strspn(text + at + 1, "0123456789");
    } else if (text[at] >= '\2' && text[at] <= '\4') {
      fputs(text[at] == '\2' ? "true" : text[at] == '\3' ? "false" : "...", stdout);
    } else {
      putchar(text[at]);
    }
  }
  putchar('\n');
}

void dfslab_begin_printing(void) {
  is_in_row = 0;
  length = 0;
  cells_left = (long)sizeof text;
}

static struct {
  size_t from;
  size_t to;
} arrays[MOST_KNOWN];
int dfslab_known;

size_t dfslab_bytes_from(const void *pointer) {
  int at = dfslab_known;
  while (--at >= 0) {
    if ((size_t)pointer >= arrays[at].from && (size_t)pointer < arrays[at].to) {
      return arrays[at].to - (size_t)pointer;
    }
  }
  return 0;
}

void dfslab_know(const void *array, size_t bytes) {
  if (dfslab_known < MOST_KNOWN && dfslab_bytes_from(array) == 0) {
    arrays[dfslab_known].from = (size_t)array;
    arrays[dfslab_known++].to = (size_t)array + bytes;
  }
}
