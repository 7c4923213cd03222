#include "core/util/stream.h"

#include "core/util/number.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

Encoding encoding_of(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    if (size < 2)
        return ENCODING_UTF8;
    return (at[0] && !at[1]) || !memcmp(at, "\xFF\xFE", 2)   ? ENCODING_UTF16_LE
           : (!at[0] && at[1]) || !memcmp(at, "\xFE\xFF", 2) ? ENCODING_UTF16_BE
                                                             : ENCODING_UTF8;
}

static iconv_t open_converter(Stream *stream, const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter != -1)
        return converter;
    stream->failure = errno;
    stream->ended = true;
    return NULL;
}

static size_t take_bytes(Stream *stream, uint8_t *into, size_t room) {
    ssize_t got;
    while ((got = read(stream->fd, into, room)) < 0 && errno == EINTR)
        continue;
    if (got < 0)
        stream->failure = errno;
    stream->ended = got <= 0;
    return (size_t)MAX(got, 0);
}

static void convert_raw(Stream *stream) {
    char *in = (char *)stream->raw;
    char *out = (char *)stream->buffer + stream->size;
    size_t room = sizeof stream->buffer - stream->size;
    // Half of a surrogate pair is no character in UCS-2.
    while (iconv(stream->from_utf16, &in, &stream->raw_size, &out, &room) == (size_t)-1 &&
           errno != E2BIG && stream->raw_size >= 2 && room > 0) {
        *out++ = '?';
        room--;
        in += 2;
        stream->raw_size -= 2;
    }
    stream->size = sizeof stream->buffer - room;
    memmove(stream->raw, in, stream->raw_size);
}

void stream_refill(Stream *stream, size_t used, size_t wanted) {
    stream->size -= used;
    memmove(stream->buffer, stream->buffer + used, stream->size);
    while (stream->size < wanted && !stream->ended) {
        if (!stream->from_utf16)
            stream->size += take_bytes(stream, stream->buffer + stream->size,
                                       sizeof stream->buffer - stream->size);
        else if (stream->raw_size >= 2)
            convert_raw(stream);
        else
            stream->raw_size += take_bytes(stream, stream->raw + stream->raw_size,
                                           sizeof stream->raw - stream->raw_size);
    }
}

void stream_open(Stream *stream, int fd) {
    // Not the buffers: a page that is never touched costs nothing.
    memset(stream, 0, offsetof(Stream, buffer));
    stream->fd = fd;
    stream_refill(stream, 0, 2);
    Encoding encoding = encoding_of(stream->buffer, stream->size);
    if (encoding == ENCODING_UTF8)
        return;
    // glibc has UCS-2 built in, where for UTF-16 a static program would have to load a module.
    stream->from_utf16 =
        open_converter(stream, "UTF-8", encoding == ENCODING_UTF16_LE ? "UCS-2LE" : "UCS-2BE");
    memcpy(stream->raw, stream->buffer, stream->raw_size = stream->size);
    stream_refill(stream, stream->size, 1);
}

void stream_close(Stream *stream) {
    if (stream->from_utf16)
        iconv_close(stream->from_utf16);
    if (stream->to_code_point)
        iconv_close(stream->to_code_point);
}

size_t stream_decode(Stream *stream, const uint8_t *bytes, size_t size, uint32_t *character) {
    if (!stream->to_code_point &&
        !(stream->to_code_point = open_converter(stream, "UCS-4LE", "UTF-8")))
        return 0;
    char *in = (char *)bytes;
    char *out = (char *)character;
    size_t left = MIN(size, MAX_CHARACTER_BYTES);
    size_t room = sizeof *character;
    iconv(stream->to_code_point, &in, &left, &out, &room);
    return room ? 0 : (size_t)(in - (const char *)bytes);
}
