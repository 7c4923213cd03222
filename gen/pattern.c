#include "gen/pattern.h"

#include <string.h>

static const char HEX_DIGITS[] = "0123456789abcdef";
enum { MAX_CELLS_SPELLED_OUT = 64 };

static bool parse_rows(Pattern *pattern, const char *text) {
    pattern->cols = (int)strspn(text, "01");
    for (;; text += pattern->cols + 1) {
        if (pattern->cols < 1 || pattern->cols > PATTERN_MAX_SIDE ||
            pattern->rows == PATTERN_MAX_SIDE || strspn(text, "01") != (size_t)pattern->cols)
            return false;
        for (int c = 0; c < pattern->cols; c++)
            pattern->bits[pattern->rows] |= (uint64_t)(text[c] - '0') << c;
        pattern->rows++;
        if (text[pattern->cols] != '/')
            return text[pattern->cols] == '\0';
    }
}

static bool parse_side(const char **text, char terminator, int *side) {
    for (; **text >= '0' && **text <= '9' && *side <= PATTERN_MAX_SIDE; ++*text)
        *side = *side * 10 + (**text - '0');
    return *side >= 1 && *side <= PATTERN_MAX_SIDE && *(*text)++ == terminator;
}

static bool parse_hex(Pattern *pattern, const char *text) {
    if (!parse_side(&text, 'x', &pattern->rows) || !parse_side(&text, ':', &pattern->cols))
        return false;
    int cells = pattern->rows * pattern->cols;
    size_t digits = strspn(text, HEX_DIGITS);
    if (digits != (size_t)(cells + 3) / 4 || text[digits] != '\0')
        return false;
    for (int i = 0; i < cells; i++) {
        uint64_t digit = (uint64_t)(strchr(HEX_DIGITS, text[i / 4]) - HEX_DIGITS);
        pattern->bits[i / pattern->cols] |= (digit >> (3 - i % 4) & 1) << i % pattern->cols;
    }
    return true;
}

bool pattern_parse(Pattern *pattern, const char *text, Error *error) {
    *pattern = (Pattern){0};
    return (strchr(text, ':') ? parse_hex(pattern, text) : parse_rows(pattern, text)) ||
           FAIL(error,
                "tile must be equal rows of 0 and 1 such as 0110/0010, or ROWSxCOLS:HEX such as "
                "2x4:62, at most %d cells a side",
                PATTERN_MAX_SIDE);
}

void pattern_format(const Pattern *pattern, Text *text) {
    int cells = pattern->rows * pattern->cols;
    if (cells <= MAX_CELLS_SPELLED_OUT) {
        for (int i = 0; i < cells; i++)
            text_printf(text, "%s%d", i > 0 && i % pattern->cols == 0 ? "/" : "",
                        pattern_wall(pattern, i / pattern->cols, i));
        return;
    }
    text_printf(text, "%dx%d:", pattern->rows, pattern->cols);
    for (int first = 0; first < cells; first += 4) {
        int digit = 0;
        for (int i = first; i < first + 4; i++)
            digit = digit * 2 + (i < cells && pattern_wall(pattern, i / pattern->cols, i));
        text_add_bytes(text, &HEX_DIGITS[digit], 1);
    }
}
