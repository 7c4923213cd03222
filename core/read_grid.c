// Reads one grid. In every layout a row is a run of cells with the same kind of gap between them,
// so that "0 10" is never taken for three cells. The layouts differ in what comes between rows.
#include "core/reader.h"

#include "core/util/number.h"
#include "core/util/text.h"

#include <inttypes.h>

typedef struct {
    Reader *reader;
    Scanner *scanner;
    Grid *grid;     // made in advance if there is a header
    Text collected; // else the rows, packed as the grid will hold them
    int rows, cols; // so far; `cols` is 0 until it is known
    Position last_cell;
} Rows;

static bool reject_cell(Rows *rows) {
    return READ_FAIL_HERE(rows->reader, "a cell must be 0 or 1, found %s",
                          character_name(rows->scanner->current).text);
}

static bool reject_number(Rows *rows) {
    return READ_FAIL(rows->reader, rows->last_cell, "a cell must be 0 or 1, found a longer number");
}

static bool reject_corner(Rows *rows, Position where, const char *corner) {
    return READ_FAIL(rows->reader, where, "the %s is a wall, but both corners must be open",
                     corner);
}

static int closer_of(int opener) {
    return opener == '[' ? ']' : opener == '{' ? '}' : opener == '(' ? ')' : opener;
}

// The row being read, with room for at least this many cells.
static uint8_t *row_bits(Rows *rows, int64_t cells) {
    if (rows->grid->bits)
        return grid_row(rows->grid, rows->rows);
    size_t start = (size_t)rows->rows * (size_t)divide_up(rows->cols, 8);
    size_t needed = start + (size_t)divide_up(cells, 8);
    size_t missing = needed - MIN(needed, rows->collected.length);
    memset(text_extend(&rows->collected, missing), 0, missing);
    return (uint8_t *)rows->collected.bytes + start;
}

// Passes what follows a cell. `gap` becomes its separator, or else ' ', or 0 if there is nothing.
static bool skip_gap(Rows *rows, int closer, int *gap) {
    Scanner *scanner = rows->scanner;
    const char *blanks = is_one_of(closer, QUOTES) ? " " : " " QUOTES;
    *gap = 0;
    for (bool is_empty = false;;) {
        Position before = scanner->position;
        scanner_skip(scanner, blanks);
        if (is_one_of(closer, CLOSERS) && !is_digit(scanner->current)) {
            skip_list_blanks(scanner);
            scanner_skip(scanner, blanks);
        }
        if (!*gap && memcmp(&before, &scanner->position, sizeof before) != 0)
            *gap = ' ';
        if (!is_one_of(scanner->current, SEPARATORS))
            return !is_empty || !is_digit(scanner->current);
        if (*gap > ' ' && !is_empty) {
            is_empty = true;
            (void)READ_FAIL_HERE(rows->reader, "a cell must be 0 or 1, found an empty one");
        }
        *gap = scanner->current;
        scanner_advance(scanner);
    }
}

typedef struct {
    int64_t cells; // which may be more than fit
    int gap;       // after the first
    Position first_extra;
} Row;

// Takes one cell, or on the fast path many.
static bool take_cells(Rows *rows, Row *row) {
    Scanner *scanner = rows->scanner;
    if (!is_cell(scanner->current))
        return reject_cell(rows);
    if ((int64_t)rows->rows * rows->cols + row->cells >= GRID_MAX_CELLS)
        return READ_FAIL_HERE(rows->reader, "the grid is past the limit of 100,000,000 cells");
    int64_t room = rows->cols ? rows->cols - row->cells : 1;
    int packed = 0;
    if (room > 0) {
        uint8_t *byte = row_bits(rows, row->cells + room) + row->cells / 8;
        packed = row->cells % 8 ? 0 : scanner_take_bits(scanner, row->gap, byte, (int)room);
        if (!packed)
            *byte |= (uint8_t)((scanner->current - '0') << row->cells % 8);
        rows->last_cell = scanner->position;
    } else if (room == 0) {
        row->first_extra = scanner->position;
    }
    row->cells += MAX(packed, 1);
    scanner_advance(scanner);
    // NumPy prints its zeros and ones as "0." or "1.0".
    if ((row->gap || row->cells == 1) && scanner_accept(scanner, ".")) {
        scanner_skip(scanner, "0");
        if (is_digit(scanner->current) || scanner->current == '.')
            return reject_number(rows);
    }
    return true;
}

// Stops after the row's last gap, and says in `gap` what that was. `closer` is 0 on a line.
static bool take_row(Rows *rows, int closer, Row *row, int *gap) {
    Scanner *scanner = rows->scanner;
    Layout layout = rows->reader->layout;
    bool may_run_together = !is_one_of(closer, CLOSERS) || scanner_accept(scanner, QUOTES);
    // In brackets the fast path can expect what LeetCode writes.
    *row = (Row){.gap = may_run_together ? 0 : ','};
    for (;;) {
        if (!take_cells(rows, row) || !skip_gap(rows, closer, gap))
            return false;
        if (!is_digit(scanner->current) && !(closer && scanner->current == '-'))
            return true;
        if (!*gap && !may_run_together)
            return reject_number(rows);
        if (row->cells == 1)
            row->gap = *gap;
        if (*gap && *gap != row->gap && (layout == BARE_LINES || layout == HEADER_AND_WORDS))
            return true;
        if (!*gap != !row->gap && is_cell(scanner->current))
            return READ_FAIL_HERE(rows->reader, "a cell must be 0 or 1: this row has some digits "
                                                "apart and some run together");
    }
}

static bool check_width(Rows *rows, const Row *row) {
    const Grid *grid = rows->grid;
    if (!rows->cols)
        rows->cols = (int)row->cells;
    if (row->cells == rows->cols)
        return true;
    bool is_long = row->cells > rows->cols;
    const char *hint =
        rows->rows > 0 || row->cells != grid->rows ? ""
        : rows->reader->columns_first
            ? "; are rows and columns swapped? This problem's header is columns first"
            : "; are rows and columns swapped? The header is rows first, unless "
              "--problem names one where it is not";
    return READ_FAIL(rows->reader, is_long ? row->first_extra : rows->scanner->position,
                     "row %d is too %s: it has %" PRId64 " cells, the %s %d%s", rows->rows + 1,
                     is_long ? "long" : "short", row->cells,
                     grid->bits ? "header says" : "first row has", rows->cols, hint);
}

// After a row on a line may come a margin, a comment, or more rows; after the last, any text.
static bool line_may_end(Rows *rows, const Row *row, int gap) {
    Scanner *scanner = rows->scanner;
    if (is_line_end(scanner->current) || is_digit(scanner->current))
        return true;
    if (row->cells < rows->cols && !is_one_of(scanner->current, "]}"))
        return false;
    if (rows->grid->bits && rows->rows + 1 == rows->grid->rows)
        return gap || !is_letter(scanner->current);
    return is_one_of(scanner->current, MARGIN) || (gap && at_comment(scanner)) ||
           (gap && !rows->grid->bits && row->cells == rows->cols);
}

static bool read_row(Rows *rows, int closer) {
    Position start = rows->scanner->position;
    Row row;
    int gap;
    if (!take_row(rows, closer, &row, &gap))
        return false;
    if (closer ? rows->scanner->current != closer : !line_may_end(rows, &row, gap))
        return reject_cell(rows);
    if (!check_width(rows, &row))
        return false;
    if (rows->rows == 0 && *row_bits(rows, 1) & 1)
        return reject_corner(rows, start, "start (top left corner)");
    rows->rows++;
    return true;
}

static bool read_list(Rows *rows) {
    Scanner *scanner = rows->scanner;
    int list_closer = closer_of(scanner->current);
    scanner_advance(scanner);
    skip_list_blanks(scanner);
    while (!scanner_accept(scanner, (char[]){(char)list_closer, '\0'})) {
        skip_row_prefix(scanner);
        int closer = closer_of(scanner->current);
        if (!scanner_accept(scanner, OPENERS QUOTES))
            return READ_FAIL_HERE(rows->reader,
                                  "expected a row in brackets or the grid's closing bracket, "
                                  "found %s",
                                  character_name(scanner->current).text);
        skip_list_blanks(scanner);
        if (!read_row(rows, closer))
            return false;
        scanner_advance(scanner);
        skip_list_blanks(scanner);
        scanner_accept(scanner, ",;");
        skip_list_blanks(scanner);
    }
    return rows->rows > 0 || READ_FAIL_HERE(rows->reader, "the grid has no rows");
}

// From the end of a row to the first cell of the next. Returns how many line ends lie between.
static int64_t skip_to_next_row(Scanner *scanner) {
    int64_t before = scanner->line_ends;
    scanner_skip(scanner, MARGIN);
    if (at_comment(scanner))
        scanner_skip_line(scanner);
    for (bool in_table = false;;) {
        if (in_table && is_one_of(scanner->current, "-:")) {
            // The rule under the first row of a Markdown table.
            scanner_skip(scanner, "-:| ");
            before++;
        }
        in_table = scanner->current == '|' || (in_table && scanner->current == ' ');
        if (!scanner_accept(scanner, "\n" MARGIN))
            return scanner->line_ends - before;
    }
}

// Rows go on while they are as far apart as the first two, and are no header or answer.
static bool read_bare_lines(Rows *rows) {
    for (int64_t spacing = -1;;) {
        if (!read_row(rows, 0))
            return false;
        Scanner ahead = scanner_look_ahead(rows->scanner);
        int64_t distance = skip_to_next_row(&ahead);
        if (!is_digit(ahead.current) || (spacing >= 0 && distance > spacing))
            return true;
        Numbers next = numbers_glance(&ahead);
        bool fits = next.digits == rows->cols || next.runs_on;
        bool is_answer = next.count == 1 && !next.only_cells && !next.first[0].has_leading_zero &&
                         (!fits || rows->cols <= 2);
        bool is_header =
            next.count > 1 && next.count <= 3 && !next.only_cells && next.first[0].value;
        if (is_answer || is_header || (distance > 1 && !fits && spacing < 0))
            return true;
        skip_to_next_row(rows->scanner);
        if (distance < spacing)
            return READ_FAIL_HERE(rows->reader,
                                  "the rows are unevenly spaced, so this may be one grid or two; "
                                  "add a header \"N M K\" or remove the blank lines");
        spacing = distance;
    }
}

static bool read_header(Rows *rows) {
    static const char *const NAMES[] = {"N (the number of rows)", "M (the number of columns)", "K"};
    Reader *reader = rows->reader;
    Scanner *scanner = rows->scanner;
    Position start = scanner->position;
    bool is_one_line = reader->layout == HEADER_AND_WORDS;
    int fields = is_one_line && numbers_ahead(scanner).first[2].has_leading_zero ? 2 : 3;
    int64_t numbers[3] = {0};
    int count = 0;
    for (; count < fields && (count < 2 || is_one_of(scanner->current, "-0123456789")); count++) {
        int field = count < 2 ? count ^ reader->columns_first : count;
        if (!read_number(reader, NAMES[field], &numbers[field]))
            return false;
        scanner_skip(scanner, MARGIN);
    }
    if (!is_one_line && is_digit(scanner->current))
        return READ_FAIL_HERE(reader, "the header is \"N M K\" or \"N M\", but %s follows",
                              character_name(scanner->current).text);
    if (count == 3)
        ks_add(&reader->own, (GivenK){numbers[2], start.line});
    reader->input->form.k = count == 3 ? K_IN_INPUT : K_ALWAYS_1;
    if (!grid_create(rows->grid, numbers[0], numbers[1], 0, reader->error))
        return READ_FAIL(reader, start, "%s", reader->error->message);
    rows->cols = rows->grid->cols;
    if (!is_one_line && !read_remark(reader))
        return false;
    // K may have a line of its own.
    Scanner ahead = scanner_look_ahead(scanner);
    scanner_skip(&ahead, " \n");
    if (!is_one_of(ahead.current, "kK"))
        return true;
    scanner_skip(scanner, " \n");
    return read_remark(reader);
}

static bool read_counted_lines(Rows *rows) {
    Scanner *scanner = rows->scanner;
    int wanted = rows->grid->rows;
    while (rows->rows < wanted) {
        // The first row and the last have corners to check.
        while (
            rows->rows > 0 && rows->rows < wanted - 1 &&
            scanner_take_clean_line(scanner, grid_row(rows->grid, rows->rows), (size_t)rows->cols))
            rows->rows++;
        skip_to_next_row(scanner);
        if (scanner->current == SCAN_END)
            return READ_FAIL_HERE(rows->reader, "too few rows: the header says %d, found %d",
                                  wanted, rows->rows);
        if (rows->rows > 0 && !is_cell(scanner->current))
            return READ_FAIL_HERE(rows->reader,
                                  "a cell must be 0 or 1, found %s (or too few rows: the header "
                                  "says %d, found %d)",
                                  character_name(scanner->current).text, wanted, rows->rows);
        if (!read_row(rows, 0))
            return false;
    }
    return true;
}

bool read_grid(Reader *reader) {
    Grid *grid = &reader->input->grid;
    Rows rows = {reader, &reader->scanner, grid};
    Layout layout = reader->layout;
    reader->input->line = reader->scanner.position.line;
    reader->input->form =
        (Form){.brackets = layout == LIST || (layout == BARE_LINES && reader->in_brackets)};
    bool read = layout == LIST         ? read_list(&rows)
                : layout == BARE_LINES ? read_bare_lines(&rows)
                                       : read_header(&rows) && read_counted_lines(&rows);
    if (read && !grid->bits && (read = grid_create(grid, rows.rows, rows.cols, 0, reader->error)))
        memcpy(grid->bits, text_string(&rows.collected), rows.collected.length);
    text_free(&rows.collected);
    reader->end = reader->scanner.position;
    return read && (!grid_wall(grid, grid->rows - 1, grid->cols - 1) ||
                    reject_corner(&rows, rows.last_cell, "goal (bottom right corner)"));
}
