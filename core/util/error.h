// Library code never prints: it returns false and leaves the cause in an Error.
#ifndef CORE_UTIL_ERROR_H
#define CORE_UTIL_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(printf, (format_index), (format_index) + 1)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char message[1024];
} Error;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// For `return FAIL(error, ...)`. A macro, so that analysers see the false.
#define FAIL(...) (error_set(__VA_ARGS__), false)
// For a call whose cause of failure does not matter.
#define IGNORE_ERROR (&(Error){""})

#endif
