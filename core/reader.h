// What the parts of the reader share. Callers use core/read.h.
//   read_text.c  passes over text until a grid starts
//   read_k.c     notes each K in that text
//   read_start.c looks ahead to tell a grid's start from text
//   read_grid.c  reads the grid, and from there on refuses what does not fit
//   read.c       gives each grid its K
#ifndef CORE_READER_H
#define CORE_READER_H

#include "core/input.h"
#include "core/scanner.h"

#define QUOTES "\"'`"
#define OPENERS "[{("
#define CLOSERS "]})"
#define SEPARATORS ",;|"
// What may stand before and after the cells on a line.
#define UNBRACKETED_MARGIN " >+" SEPARATORS QUOTES
#define MARGIN "[]{}" UNBRACKETED_MARGIN

typedef enum {
    NO_GRID,
    HEADER_AND_LINES, // "N M K" or "N M", then a line per row
    HEADER_AND_WORDS, // the same with its line ends lost
    BARE_LINES,       // a line per row, and no header
    LIST,             // rows in brackets or quotes, all in one pair of brackets
} Layout;

// The values given for K in some stretch of the input.
typedef struct {
    bool any;
    GivenK least, most;
} Ks;

typedef struct {
    Scanner scanner;
    Error *error;
    bool columns_first, uses_k;
    Input *input;        // the last grid, or the one to come if there is none yet
    Layout layout;       // of the last grid
    Position end;        // of the last grid
    Ks own;              // surely the last grid's
    Ks unclear;          // between two grids, and no nearer to one
    Ks recent;           // since the last grid or blank line
    GivenK before_list;  // the 1 of "f(1, [[0]])", for the grid that is about to be read
    bool saw_blank;      // since the last grid
    bool in_brackets;    // a bracket opens the grid that is about to be read
    char grid_line[128]; // the text that led up to the last grid on its line
} Reader;

#define READ_FAIL(reader, where, ...)                                                              \
    (error_set((reader)->error, __VA_ARGS__),                                                      \
     scanner_locate(&(reader)->scanner, where, (reader)->error), false)
#define READ_FAIL_HERE(reader, ...) READ_FAIL(reader, (reader)->scanner.position, __VA_ARGS__)

// read_text.c. Stops at the end of the input, where `next` is NO_GRID, or at the start of a grid.
bool read_text(Reader *reader, Layout *next);
// The rest of a line, where no grid may start.
bool read_remark(Reader *reader);

// read_k.c. A whole number from 0 up, called `what` in messages.
bool read_number(Reader *reader, const char *what, int64_t *value);
bool at_number(Scanner *scanner);
bool find_named_k(Scanner *scanner, bool starts_line);
bool read_named_k(Reader *reader, int names_before);
bool read_after_list(Reader *reader);
void ks_add(Ks *ks, GivenK given);
void ks_move(Ks *to, Ks *from);

// read_start.c. The numbers from here on, as far as only gaps part them.
typedef struct {
    int count;
    int64_t digits;
    struct {
        int64_t value, length;
        bool has_leading_zero;
    } first[4];
    bool only_cells;
    bool ends_line;  // only a margin or a comment follows
    bool has_suffix; // as in "1st"
    bool runs_on;    // past what can be seen from here
    int next_digit;  // the first of the line below, if that is all cells; else 0
    int next_count;
    int64_t next_digits;
    bool next_runs_on;
} Numbers;

// What came before on the line.
typedef enum { AFTER_NOTHING, AFTER_MARGIN, AFTER_PUNCTUATION, AFTER_WORD } Preceded;

Numbers numbers_ahead(Scanner *scanner);
// Quicker: only the start of a long line, and not the line below.
Numbers numbers_glance(Scanner *scanner);
Layout lines_start(const Reader *reader, const Numbers *numbers, Preceded preceded);
bool list_starts(Scanner *scanner);
bool at_comment(Scanner *scanner);
// Within a list: white space and comments, and the type or call that may stand before a row.
void skip_list_blanks(Scanner *scanner);
bool skip_row_prefix(Scanner *scanner);

// read_grid.c. Stops right after the grid.
bool read_grid(Reader *reader);

#endif
