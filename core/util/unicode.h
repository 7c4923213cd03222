// Other people's text: decoded, and made safe to show.
#ifndef CORE_UTIL_UNICODE_H
#define CORE_UTIL_UNICODE_H

#include "core/util/text.h"

// Appends a file's bytes, saved as UTF-8 or UTF-16, as UTF-8 without a byte-order mark. If they are
// neither, every byte outside ASCII becomes '_', and the result is false.
bool text_add_decoded(Text *text, const char *bytes, size_t size);
// The bytes in the valid UTF-8 character that starts here, or 0.
size_t utf8_length(const char *text);
// Appends up to `limit` characters, then "...". Control characters and invalid bytes become '?';
// with `keep_lines`, newlines stay and tabs become spaces.
void text_add_printable(Text *text, const char *bytes, size_t size, size_t limit, bool keep_lines);
// The same as a new string on one line, for the caller to free.
char *printable_start(const char *text, size_t limit);
char *printable_copy(const char *text);
// Terminal columns.
int display_width(const char *text);

#endif
