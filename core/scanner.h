// The characters of an input, with their places. Any line end is '\n', and so is a "\n" that
// follows a digit or ']', as in a string literal. Any kind of space is ' '. No input is ever held
// whole.
#ifndef CORE_SCANNER_H
#define CORE_SCANNER_H

#include "core/util/stream.h"
#include "core/util/text.h"

#include <string.h>

enum { SCAN_END = -1 };

typedef struct {
    int64_t line, column;
} Position;

typedef struct {
    int current;          // the character at `position`, or SCAN_END
    size_t current_bytes; // they lie just before `next`
    Position position;
    int64_t line_ends; // passed so far
    const char *name;
    Stream *stream;
    const uint8_t *next, *end;
    bool is_ahead;
} Scanner;

Scanner scanner_start(Stream *stream, const char *name);
void scanner_advance(Scanner *scanner);
// A copy that sees the next few thousand bytes, and then SCAN_END, until the original moves on.
Scanner scanner_look_ahead(Scanner *scanner);

// The fast path: packs up to `limit` cells from `current` on, eight at a time, and stops on the
// last of them. `gap` is the character between cells, or 0. Returns how many, which may be 0.
int scanner_take_bits(Scanner *scanner, int gap, uint8_t *bits, int limit);
// Faster still, at a line end: takes the next line, if that is this many cells and nothing else.
bool scanner_take_clean_line(Scanner *scanner, uint8_t *bits, size_t cells);

static inline bool is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline bool is_cell(int character) {
    return character == '0' || character == '1';
}

static inline bool is_letter(int character) {
    return ((character | ' ') >= 'a' && (character | ' ') <= 'z') || character == '_';
}

static inline bool is_line_end(int character) {
    return character == '\n' || character == SCAN_END;
}

static inline bool is_one_of(int character, const char *set) {
    while (*set && *set != character)
        set++;
    return *set;
}

// Takes `current` if it is in the set.
static inline bool scanner_accept(Scanner *scanner, const char *set) {
    bool found = is_one_of(scanner->current, set);
    if (found)
        scanner_advance(scanner);
    return found;
}

static inline void scanner_skip_line(Scanner *scanner) {
    while (!is_line_end(scanner->current))
        scanner_advance(scanner);
}

// Passes over all that is in the set, and says whether there was any.
static inline bool scanner_skip(Scanner *scanner, const char *set) {
    bool any = false;
    while (scanner_accept(scanner, set))
        any = true;
    return any;
}

// Puts "NAME: line L, column C: " before the error's message.
void scanner_locate(const Scanner *scanner, Position where, Error *error);
// A character as a message may show it: 'x', U+00E9, "the end of the line".
Phrase character_name(int character);

#endif
