#include "core/scanner.h"

#include "core/util/number.h"

#include <inttypes.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LOOK_AHEAD_BYTES = 4096, LONGEST_CLEAN_LINE = STREAM_BUFFER_BYTES / 2, INVISIBLE = -2 };

// Whether `count` bytes are at hand, reading more if need be. Those of `current` stay before them.
static bool have_bytes(Scanner *scanner, size_t count) {
    Stream *stream = scanner->stream;
    if ((size_t)(scanner->end - scanner->next) < count && !scanner->is_ahead && !stream->ended) {
        size_t kept = scanner->current_bytes;
        stream_refill(stream, (size_t)(scanner->next - stream->buffer) - kept, kept + count);
        scanner->next = stream->buffer + kept;
        scanner->end = stream->buffer + stream->size;
    }
    return (size_t)(scanner->end - scanner->next) >= count;
}

// What web pages and East Asian keyboards put in place of ASCII.
static int plain_character(uint32_t character) {
    static const struct {
        uint32_t first, last;
        int plain;
    } LOOK_ALIKES[] = {
        {0x00A0, 0x00A0, ' '},  {0x2000, 0x200A, ' '},       {0x202F, 0x202F, ' '},
        {0x3000, 0x3000, ' '},  {0x200B, 0x200F, INVISIBLE}, {0xFEFF, 0xFEFF, INVISIBLE},
        {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'},       {0x2212, 0x2212, '-'},
    };
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES); i++)
        if (character >= LOOK_ALIKES[i].first && character <= LOOK_ALIKES[i].last)
            return LOOK_ALIKES[i].plain;
    bool is_full_width = character >= 0xFF01 && character <= 0xFF5E;
    return (int)(is_full_width ? character - 0xFF01 + '!' : character);
}

// A byte that starts no valid sequence stands for itself, as in Latin-1.
static int take_character(Scanner *scanner) {
    scanner->current_bytes = 0;
    have_bytes(scanner, MAX_CHARACTER_BYTES);
    size_t left = (size_t)(scanner->end - scanner->next);
    if (left == 0)
        return SCAN_END;
    const uint8_t *at = scanner->next;
    uint32_t character = *at;
    size_t length = character < 0x80 ? 1 : stream_decode(scanner->stream, at, left, &character);
    bool is_escape =
        is_one_of(scanner->current, "0123456789]") && left > 1 && !memcmp(at, "\\n", 2);
    if (is_escape || (left > 1 && !memcmp(at, "\r\n", 2)))
        length = 2;
    scanner->next += scanner->current_bytes = MAX(length, 1);
    return is_escape || character == '\r' ? '\n'
           : character == '\t'            ? ' '
           : character < 0x80             ? (int)character
                                          : plain_character(character);
}

void scanner_advance(Scanner *scanner) {
    if (scanner->current == SCAN_END)
        return;
    scanner->line_ends += scanner->current == '\n';
    if (scanner->current != '\n')
        scanner->position.column++;
    else if (*(scanner->next - 1) == 'n')
        scanner->position.column += 2;
    else
        scanner->position = (Position){scanner->position.line + 1, 1};
    if (scanner->next < scanner->end && *scanner->next >= ' ' && *scanner->next < '\\') {
        scanner->current = *scanner->next++;
        scanner->current_bytes = 1;
        return;
    }
    while ((scanner->current = take_character(scanner)) == INVISIBLE)
        continue;
}

Scanner scanner_start(Stream *stream, const char *name) {
    Scanner scanner = {.position = {1, 0},
                       .name = name,
                       .stream = stream,
                       .next = stream->buffer,
                       .end = stream->buffer + stream->size};
    scanner_advance(&scanner);
    return scanner;
}

Scanner scanner_look_ahead(Scanner *scanner) {
    have_bytes(scanner, LOOK_AHEAD_BYTES);
    Scanner ahead = *scanner;
    if (!ahead.is_ahead)
        ahead.end = ahead.next + MIN(ahead.end - ahead.next, LOOK_AHEAD_BYTES);
    ahead.is_ahead = true;
    return ahead;
}

// Packs 64 digits into 8 bytes, unless any is not 0 or 1.
static bool pack_64(const uint8_t *digits, uint8_t *bits) {
#ifdef __SSE2__
    __m128i stray = _mm_setzero_si128();
    uint64_t word = 0;
    for (size_t i = 0; i < 64; i += 16) {
        __m128i values = _mm_xor_si128(_mm_loadu_si128((const __m128i *)(const void *)(digits + i)),
                                       _mm_set1_epi8('0'));
        stray = _mm_or_si128(stray, values);
        word |= (uint64_t)_mm_movemask_epi8(_mm_slli_epi64(values, 7)) << i;
    }
    // Adding 126 sets the top bit of every value above 1.
    if (_mm_movemask_epi8(_mm_adds_epu8(stray, _mm_set1_epi8(126))))
        return false;
    memcpy(bits, &word, sizeof word);
    return true;
#else
    (void)digits;
    (void)bits;
    return false;
#endif
}

static bool pack_8(const uint8_t *digits, uint8_t *bits) {
    uint64_t values;
    memcpy(&values, digits, sizeof values);
    values ^= 0x3030303030303030U;
    if (values & 0xFEFEFEFEFEFEFEFEU)
        return false;
    *bits = (uint8_t)(values * 0x0102040810204080U >> 56);
    return true;
}

// Packs "d,d,d,d,d,d,d,d," into a byte, if each d is 0 or 1 and so is what follows.
static bool pack_8_apart(const uint8_t *text, int gap, uint8_t *bits) {
    uint64_t halves[2];
    memcpy(halves, text, sizeof halves);
    uint64_t zeros = 0x0001000100010001U * (uint64_t)('0' | gap << 8);
    uint64_t values = (halves[0] ^ zeros) | (halves[1] ^ zeros) << 4;
    if (((halves[0] ^ zeros) | (halves[1] ^ zeros)) & ~0x0001000100010001U || !is_cell(text[16]))
        return false;
    *bits = (uint8_t)(values * 0x0001000200040008U >> 48);
    return true;
}

// Packs whole bytes of cells, for as long as they are cells. Returns how many.
static size_t pack(const uint8_t *text, int gap, size_t limit, uint8_t *bits) {
    size_t done = 0;
    while (gap && done + 8 <= limit && pack_8_apart(text + 2 * done, gap, bits + done / 8))
        done += 8;
    while (!gap && done + 64 <= limit && pack_64(text + done, bits + done / 8))
        done += 64;
    while (!gap && done + 8 <= limit && pack_8(text + done, bits + done / 8))
        done += 8;
    return done;
}

int scanner_take_bits(Scanner *scanner, int gap, uint8_t *bits, int limit) {
    if (!is_cell(scanner->current) || scanner->current_bytes != 1)
        return 0;
    const uint8_t *text = scanner->next - 1;
    size_t width = gap ? 2 : 1;
    size_t available = (size_t)(scanner->end - scanner->next) / width;
    size_t done = pack(text, gap, MIN((size_t)limit, available), bits);
    if (done) {
        size_t passed = (done - 1) * width;
        scanner->next += passed;
        scanner->position.column += (int64_t)passed;
        scanner->current = text[passed];
    }
    return (int)done;
}

bool scanner_take_clean_line(Scanner *scanner, uint8_t *bits, size_t cells) {
    if (scanner->current != '\n' || scanner->next[-1] != '\n' || cells > LONGEST_CLEAN_LINE ||
        !have_bytes(scanner, cells + 8))
        return false;
    const uint8_t *text = scanner->next;
    size_t ending = text[cells] == '\r' ? 2 : 1;
    size_t whole = cells / 8 * 8;
    uint64_t last;
    memcpy(&last, text + whole, sizeof last);
    uint64_t inside = ((uint64_t)1 << 8 * (cells - whole)) - 1;
    last = (last & inside) | (0x3030303030303030U & ~inside);
    if (text[cells + ending - 1] != '\n' || pack(text, 0, whole, bits) < whole ||
        (inside && !pack_8((const uint8_t *)&last, bits + whole / 8))) {
        memset(bits, 0, (cells + 7) / 8);
        return false;
    }
    scanner->next += cells + ending;
    scanner->current_bytes = ending;
    scanner->position = (Position){scanner->position.line + 1, (int64_t)cells + 1};
    scanner->line_ends++;
    return true;
}

void scanner_locate(const Scanner *scanner, Position where, Error *error) {
    error_set(error, "%s: line %" PRId64 ", column %" PRId64 ": %s", scanner->name, where.line,
              where.column, error->message);
}

Phrase character_name(int character) {
    if (is_line_end(character))
        return phrase("the end of the %s", character == '\n' ? "line" : "input");
    if (character == ' ')
        return phrase("a space");
    return phrase(character > ' ' && character < 0x7F ? "'%c'" : "U+%04X", character);
}
