/* Stands in for the header that old textbooks include, and that macOS lacks. */
#include <stdlib.h>
