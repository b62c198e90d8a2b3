/* Stands in for the header of Windows, which students include for system("pause") and to slow down their output. */
#include <stdlib.h>
#include <string.h>
#define Sleep(milliseconds) ((void)(milliseconds))
