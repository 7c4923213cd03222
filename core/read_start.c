// Tells the start of a grid from text, by looking ahead. What is plainly meant as a grid counts as
// one even if it is faulty, so that it is refused and not skipped.
#include "core/reader.h"

#include "core/util/number.h"

enum { GLANCE_BYTES = 256 };

bool at_comment(Scanner *scanner) {
    if (scanner->current != '/')
        return scanner->current == '#';
    Scanner ahead = scanner_look_ahead(scanner);
    scanner_advance(&ahead);
    return is_one_of(ahead.current, "/*");
}

static void take_number(Scanner *scanner, Numbers *numbers) {
    int64_t value = 0;
    int64_t length = 0;
    numbers->only_cells &= !scanner_accept(scanner, "-");
    bool starts_with_zero = scanner->current == '0';
    for (; is_digit(scanner->current); scanner_advance(scanner), length++) {
        value = MIN(value * 10 + (scanner->current - '0'), INT32_MAX);
        numbers->only_cells &= is_cell(scanner->current);
    }
    // In "1. 2 3 1" the first number only counts the items of a list.
    Scanner after = *scanner;
    bool is_ordinal =
        numbers->count == 0 && value > 0 && scanner_accept(&after, ".") && after.current == ' ';
    if (!is_ordinal && scanner_accept(scanner, "."))
        for (; is_digit(scanner->current); scanner_advance(scanner))
            numbers->only_cells &= scanner->current == '0';
    if (numbers->count < COUNT_OF(numbers->first)) {
        numbers->first[numbers->count].value = value;
        numbers->first[numbers->count].length = length;
        numbers->first[numbers->count].has_leading_zero = starts_with_zero && length > 1;
    }
    numbers->count += length > 0;
    numbers->digits += length;
}

static Numbers take_numbers(Scanner *scanner) {
    Numbers numbers = {.only_cells = true};
    bool has_gap = true;
    while (has_gap && (is_digit(scanner->current) || scanner->current == '-')) {
        take_number(scanner, &numbers);
        has_gap = scanner_skip(scanner, UNBRACKETED_MARGIN);
        // A bracket opens the next row only if one has closed this.
        if (is_one_of(scanner->current, "]}"))
            has_gap = scanner_skip(scanner, MARGIN);
    }
    numbers.ends_line = is_line_end(scanner->current) || (has_gap && at_comment(scanner));
    numbers.has_suffix = !has_gap && !numbers.ends_line && scanner->current != ')';
    numbers.runs_on = scanner->current == SCAN_END && numbers.digits > GLANCE_BYTES / 8;
    return numbers;
}

Numbers numbers_glance(Scanner *scanner) {
    Scanner ahead = scanner_look_ahead(scanner);
    ahead.end = ahead.next + MIN(ahead.end - ahead.next, GLANCE_BYTES);
    return take_numbers(&ahead);
}

Numbers numbers_ahead(Scanner *scanner) {
    Scanner ahead = scanner_look_ahead(scanner);
    Numbers numbers = take_numbers(&ahead);
    scanner_skip_line(&ahead);
    // One bracket may open a row, but two open a list.
    scanner_skip(&ahead, "\n" UNBRACKETED_MARGIN);
    scanner_accept(&ahead, "[{");
    scanner_skip(&ahead, " ");
    int first = ahead.current;
    Numbers below = numbers_glance(&ahead);
    if (below.count > 0 && below.only_cells && !below.has_suffix) {
        numbers.next_digit = first;
        numbers.next_count = below.count;
        numbers.next_digits = below.digits;
        numbers.next_runs_on = below.runs_on;
    }
    return numbers;
}

static bool row_below_fits(const Numbers *numbers, int64_t cols) {
    return numbers->next_runs_on ? numbers->next_digits <= cols : numbers->next_digits == cols;
}

// As in "2 3 1 010 110": the third or fourth number is a first row, and enough follow.
static bool has_lost_line_ends(const Numbers *numbers, int64_t rows, int64_t cols) {
    for (int i = 2; i < 4 && numbers->count >= 4 && rows > 0; i++)
        if (numbers->first[i].has_leading_zero && numbers->first[i].length == cols &&
            (numbers->count >= rows + i || numbers->runs_on))
            return true;
    return false;
}

// A header never starts with the number 0, and a grid always starts with the cell 0. In mid-line,
// where numbers are common, either counts only if the line below bears it out.
Layout lines_start(const Reader *reader, const Numbers *numbers, Preceded preceded) {
    bool starts_line = preceded <= AFTER_MARGIN;
    bool is_first = reader->layout == NO_GRID;
    int64_t rows = numbers->first[reader->columns_first].value;
    int64_t cols = numbers->first[!reader->columns_first].value;
    bool starts_open = numbers->first[0].has_leading_zero || numbers->first[0].value == 0;
    bool are_cells = numbers->only_cells && numbers->ends_line;
    if (!starts_open && has_lost_line_ends(numbers, rows, cols))
        return HEADER_AND_WORDS;

    bool may_be_header = numbers->count >= 2 && numbers->first[0].value > 0 &&
                         (!numbers->only_cells || numbers->count <= 3);
    bool has_first_row = numbers->next_digit == '0' && row_below_fits(numbers, cols);
    if (may_be_header &&
        (starts_line ? numbers->next_digit == '0' || (is_first && numbers->next_digit)
                     : has_first_row && numbers->ends_line && (is_first || cols > 1)))
        return HEADER_AND_LINES;
    bool is_faulty_row = numbers->count > 1 && numbers->next_digit && is_first;
    if (starts_line && (are_cells && starts_open ? numbers->digits > 1 || is_first : is_faulty_row))
        return BARE_LINES;
    // A header with no row below it.
    if (numbers->count >= 2 && numbers->ends_line && preceded == AFTER_NOTHING &&
        !(are_cells && numbers->count > 3))
        return HEADER_AND_LINES;
    bool rows_repeat = are_cells && numbers->digits > 1 &&
                       row_below_fits(numbers, numbers->digits) &&
                       (numbers->count > 1) == (numbers->next_count > 1);
    return rows_repeat && preceded != AFTER_WORD && (is_first || reader->layout == BARE_LINES)
               ? BARE_LINES
               : NO_GRID;
}

void skip_list_blanks(Scanner *scanner) {
    // Markdown puts a backslash before a bracket, and '>' before a quoted line.
    while (scanner_skip(scanner, " \n\\>"), at_comment(scanner)) {
        if (!scanner_accept(scanner, "/") || !scanner_accept(scanner, "*")) {
            scanner_skip_line(scanner);
            continue;
        }
        while (scanner->current != SCAN_END &&
               !(scanner_skip(scanner, "*") && scanner_accept(scanner, "/")))
            if (scanner->current != '*')
                scanner_advance(scanner);
    }
}

// Takes the "[]" of a type, or the "[3]" that follows a name.
static bool skip_dimension(Scanner *scanner, bool after_name) {
    if (scanner->current != '[')
        return false;
    Scanner ahead = scanner_look_ahead(scanner);
    scanner_advance(&ahead);
    if (ahead.current != ']' && !after_name)
        return false;
    while (scanner->current != SCAN_END && !scanner_accept(scanner, "]"))
        scanner_advance(scanner);
    return true;
}

bool skip_row_prefix(Scanner *scanner) {
    bool any = false;
    for (bool in_name = false;; any = true) {
        if (is_letter(scanner->current) || (in_name && is_digit(scanner->current))) {
            scanner_advance(scanner);
            in_name = true;
        } else if (scanner_accept(scanner, in_name ? " .!<>" : " &@>")) {
            in_name = false;
        } else if (!skip_dimension(scanner, in_name)) {
            return any;
        }
    }
}

// Whether the list that is two deep here holds three cells, or for an array any, and nothing else.
static bool holds_cells(Scanner *ahead, int opener, bool in_string) {
    int cells = 0;
    for (int depth = 2 - in_string; depth > 0 && cells < 3;) {
        skip_list_blanks(ahead);
        if (is_letter(ahead->current) && (depth > 1 || !skip_row_prefix(ahead)))
            return false;
        int character = ahead->current;
        if (!scanner_accept(ahead, "01.,;" OPENERS CLOSERS QUOTES))
            return false;
        cells += is_cell(character);
        depth += is_one_of(character, OPENERS) - is_one_of(character, CLOSERS);
    }
    return cells == 3 || (cells > 0 && opener == '[');
}

bool list_starts(Scanner *scanner) {
    Scanner ahead = scanner_look_ahead(scanner);
    int outer = ahead.current;
    scanner_advance(&ahead);
    skip_list_blanks(&ahead);
    bool has_prefix = skip_row_prefix(&ahead);
    int inner = ahead.current;
    bool is_string = is_one_of(inner, QUOTES);
    if (!scanner_accept(&ahead, OPENERS QUOTES))
        return false;
    if (is_string) {
        // Only one row to a string; else it is the whole input, pasted into a call.
        Scanner row = ahead;
        while (is_cell(row.current) || row.current == ' ')
            scanner_advance(&row);
        return is_cell(ahead.current) && !has_prefix &&
               (row.current == inner || row.current == SCAN_END) &&
               holds_cells(&ahead, outer, true);
    }
    skip_list_blanks(&ahead);
    if (is_digit(ahead.current) && !has_prefix && outer != '(' && inner != '(')
        return true;
    // In [["01","10"]] the grid is the inner list.
    Scanner row = ahead;
    if (scanner_accept(&row, QUOTES) && scanner_accept(&row, "01") && is_digit(row.current) &&
        inner != '(')
        return false;
    return (is_cell(ahead.current) || is_one_of(ahead.current, QUOTES)) &&
           holds_cells(&ahead, outer, false);
}
