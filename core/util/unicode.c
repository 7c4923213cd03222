#include "core/util/unicode.h"

#include "core/util/number.h"
#include "core/util/stream.h"

#include <string.h>
#include <uniconv.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

bool text_add_decoded(Text *text, const char *bytes, size_t size) {
    static const char *const NAMES[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    static const char MARK[] = "\xEF\xBB\xBF";
    Encoding encoding = encoding_of(bytes, size);
    size_t length = 0;
    SCOPED_FREE uint8_t *converted = u8_conv_from_encoding(NAMES[encoding], iconveh_question_mark,
                                                           bytes, size, NULL, NULL, &length);
    const char *decoded = converted ? (const char *)converted : bytes;
    length = converted ? length : size;
    size_t at = length >= strlen(MARK) && !memcmp(decoded, MARK, strlen(MARK)) ? strlen(MARK) : 0;
    for (char *out = text_extend(text, length - at); at < length; at++)
        *out++ = (char)(converted || (uint8_t)decoded[at] < 0x80 ? decoded[at] : '_');
    return converted != NULL;
}

size_t utf8_length(const char *text) {
    return *text ? (size_t)MAX(u8_strmblen((const uint8_t *)text), 0) : 1;
}

void text_add_printable(Text *text, const char *bytes, size_t size, size_t limit, bool keep_lines) {
    size_t at = 0;
    for (; at < size && limit > 0; limit--) {
        ucs4_t character;
        int length = u8_mbtoucr(&character, (const uint8_t *)bytes + at, size - at);
        if (length > 0 && !uc_is_cntrl(character))
            text_add_bytes(text, bytes + at, (size_t)length);
        else if (keep_lines && (character == '\n' || character == '\t'))
            text_add(text, character == '\n' ? "\n" : " ");
        else if (!keep_lines || character != '\r')
            text_add(text, "?");
        at += (size_t)MAX(length, 1);
    }
    text_add(text, at < size ? "..." : "");
}

char *printable_start(const char *text, size_t limit) {
    Text copy = {0};
    text_add_printable(&copy, text, strlen(text), limit, false);
    return copy.bytes;
}

char *printable_copy(const char *text) {
    return printable_start(text, SIZE_MAX);
}

int display_width(const char *text) {
    return u8_strwidth((const uint8_t *)text, "UTF-8");
}
