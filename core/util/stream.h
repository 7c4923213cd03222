// A file as UTF-8, a buffer at a time, however it was saved. It uses only the C library's iconv,
// and that only once it meets something other than ASCII.
#ifndef CORE_UTIL_STREAM_H
#define CORE_UTIL_STREAM_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STREAM_BUFFER_BYTES = 1 << 15, MAX_CHARACTER_BYTES = 4 };

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

// By the byte-order mark, or else by taking the first character to be ASCII.
Encoding encoding_of(const void *bytes, size_t size);

typedef struct {
    int fd;
    bool ended;
    int failure;                       // the errno that ended it, or 0
    iconv_t from_utf16, to_code_point; // NULL until needed
    size_t size, raw_size;
    uint8_t buffer[STREAM_BUFFER_BYTES];
    uint8_t raw[STREAM_BUFFER_BYTES]; // UTF-16 not yet converted
} Stream;

// Puts the first bytes in the buffer. The descriptor stays the caller's to close.
void stream_open(Stream *stream, int fd);
void stream_close(Stream *stream);
// Drops the first `used` bytes of the buffer, and fills it to `wanted` or more, unless the input
// ends.
void stream_refill(Stream *stream, size_t used, size_t wanted);
// The length of the UTF-8 character at `bytes`, or 0 if none starts there.
size_t stream_decode(Stream *stream, const uint8_t *bytes, size_t size, uint32_t *character);

#endif
