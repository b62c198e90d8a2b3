/* Only Windows has this header, and there it waits for a keyboard that a recorded program lacks. So a key comes from the input. */
#ifdef _WIN32
#include_next <conio.h>
#endif
#include <stdio.h>
#define getch() getchar()
#define _getch() getchar()
#define getche() getchar()
#define _getche() getchar()
#define putch(letter) putchar(letter)
#define _putch(letter) putchar(letter)
