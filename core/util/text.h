// A growing string. Zero-initialise it; it may hold NUL bytes and is always NUL-terminated.
#ifndef CORE_UTIL_TEXT_H
#define CORE_UTIL_TEXT_H

#include "core/util/alloc.h"
#include "core/util/error.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

// Grows the text by `count` bytes for the caller to fill.
char *text_extend(Text *text, size_t count);
void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_add(Text *text, const char *string);
PRINTF_LIKE(2) void text_printf(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_vprintf(Text *text, const char *format,
                                                        va_list arguments);
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);
#define SCOPED_TEXT SCOPED(text_free) Text

// A new string for the caller to free.
PRINTF_LIKE(1) char *format_string(const char *format, ...);
bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);

// A few words or figures, held by value so that nothing needs freeing. More are cut off.
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);

// A growing list of owned strings, NULL-terminated so that it can serve as an argv.
typedef struct {
    char **items;
    int count;
} Strings;

void strings_add(Strings *strings, const char *string);
PRINTF_LIKE(2) void strings_printf(Strings *strings, const char *format, ...);
// Adds a list that ends with NULL, or is NULL.
void strings_add_all(Strings *strings, char *const *list);
// A new string for the caller to free.
char *strings_join(const Strings *strings, const char *separator);
// Adds each non-empty piece of `string` between any of the `separators`.
void strings_split(Strings *strings, const char *string, const char *separators);
// The index of `string`, or -1.
int strings_find(const Strings *strings, const char *string);
void strings_free(Strings *strings);
#define SCOPED_STRINGS SCOPED(strings_free) Strings

#endif
