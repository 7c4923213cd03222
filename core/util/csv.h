// A table of text cells, and its form as CSV: written as RFC 4180 has it, and read also as
// spreadsheets save it again.
#ifndef CORE_UTIL_CSV_H
#define CORE_UTIL_CSV_H

#include "core/util/text.h"

typedef struct {
    Strings *rows; // the first holds the headings
    int count;
    char separator; // of the file that it was read from
} Table;

// The headings are separated by |.
Table table_start(const char *headings);
// The new row, for its other cells; it moves when the next is added.
Strings *table_add_row(Table *table, const char *first_cell);
// The cell under that heading, in any letter case, or NULL.
const char *table_cell(const Table *table, int row, const char *heading);
// The same as a number from 0 up, with a decimal point or comma.
bool table_number(const Table *table, int row, const char *heading, double *value);
void table_free(Table *table);

// A cell that a spreadsheet would run as a formula gets a ' in front, which csv_parse takes off.
void csv_format(const Table *table, Text *text);
// The file appears whole or not at all, and never over one that this program has read.
bool csv_write(const Table *table, const char *path, Error *error);

// Takes UTF-8 or UTF-16, any line ends, and a comma, semicolon or tab between cells, whichever the
// headings have. Free the table either way.
bool csv_parse(const char *bytes, size_t size, Table *table, Error *error);
bool csv_read(const char *path, Table *table, Error *error);

#endif
