/* The part of tracer.c that writes values as text. TracerText.java gives the format. */

enum { MOST_CELLS = 64, MOST_IN_A_ROW = 400, LONGEST_UNTRIMMED = 32, MOST_KNOWN = 64 };

/* GCC fills what has been given no value with this byte. */
enum { JUNK = 0xFE };

static char text[60000];
static size_t length;
static size_t value_start;

/* Negative once the value is too long to be written. */
static long cells_left;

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

void dfslab_mark(const char *mark) { add(mark, strlen(mark)); }

void dfslab_identify(const void *identity) {
  static unsigned long long last_made_up;
  dfslab_mark("\5");
  add_number(identity ? (size_t)identity : ++last_made_up);
}

int dfslab_has_room(size_t cells) {
  cells_left = cells_left < (long)cells ? -1 : cells_left;
  return cells_left >= 0;
}

void dfslab_begin(void) {
  value_start = length;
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

static size_t letters_in(const char *letters, size_t most) {
  size_t count = 0;
  while (count < most && (unsigned char)letters[count] >= ' ' && (unsigned char)letters[count] != JUNK) {
    count++;
  }
  return count;
}

static void put_pointer(const void *pointer, int kind) {
  const char *letters = (const char *)pointer;
  const size_t count = pointer && kind == DFSLAB_STRING ? letters_in(letters, 4 * MOST_CELLS) : 0;
  if (!pointer) {
    dfslab_mark("null");
  } else if (kind == DFSLAB_STRING && (letters[count] == 0 || (unsigned char)letters[count] == JUNK)) {
    dfslab_put_text(letters, count);
  } else {
    dfslab_mark("\4");
    dfslab_identify(pointer);
  }
}

void dfslab_put(const void *at, size_t size, int kind) {
  cells_left = kind == DFSLAB_OTHER ? -1 : cells_left - 1;
  if (kind == DFSLAB_BOOL) {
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

void dfslab_put_cells(const void *at, size_t count, size_t size, int kind) {
  const char *cells = (const char *)at;
  const size_t used = count > 0 && (count > LONGEST_UNTRIMMED || kind == DFSLAB_CHAR) ? cells_in_use(cells, count, size) : count;
  const size_t letters = kind == DFSLAB_CHAR ? letters_in(cells, count) : 0;
  const size_t shown = count > LONGEST_UNTRIMMED && used + 1 < count ? used + 1 : count;
  size_t cell;
  if (letters > 0 && (letters == count || (letters + 1 >= used && (cells[letters] == 0 || (unsigned char)cells[letters] == JUNK)))) {
    dfslab_put_text(cells, letters);
  } else if (dfslab_has_room(shown)) {
    dfslab_mark("[");
    for (cell = 0; cell < shown; cell++) {
      dfslab_mark(cell > 0 ? "," : "");
      dfslab_put(cells + cell * size, size, kind);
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
