// CSV: what we write comes back the same, and so does what a spreadsheet makes of it.
#include "tests/unit/support.h"

#include "core/util/csv.h"

static void cells_come_back_as_they_were_and_none_is_a_formula(void **state) {
    static const char *const CELLS[][2] = {{"a,\"b\";\nc", "\"a,\"\"b\"\";\nc\""},
                                           {"=1+1", "'=1+1"},
                                           {"-O2", "'-O2"},
                                           {"@x", "'@x"},
                                           {" +x", "\"' +x\""},
                                           {"'=x", "''=x"},
                                           {"'x", "'x"},
                                           {"-1", "-1"},
                                           {"-", "-"},
                                           {"벽 ", "\"벽 \""}};
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        Table table = table_start("name|ms");
        table_add_row(&table, CELLS[i][0]);
        Text text = {0};
        csv_format(&table, &text);
        table_free(&table);
        char *expected = format_string("name,ms\n%s,\n", CELLS[i][1]);
        assert_string_equal(text.bytes, expected);
        MUST(csv_parse(text.bytes, text.length, &table, &error));
        assert_string_equal(table_cell(&table, 1, "name"), CELLS[i][0]);
        table_free(&table);
        text_free(&text);
        free(expected);
    }
}

typedef struct {
    const char *bytes;
    size_t size;
    const char *cause;
} Saved;
#define BYTES(text) text, sizeof(text) - 1

static void it_is_read_as_spreadsheets_save_it(void **state) {
    static const Saved SAVED[] = {
        {BYTES("\xEF\xBB\xBFn;t\r\n;\r\nx;1,5\r\n")},
        {BYTES("\"n\"\t\"t\"\rx\t\"1.5\"")},
        {BYTES("N , T\n\nx , 1.5 ,,\n")},
        {BYTES("sep=;\nn;t\nx;1,5E+00\n")},
        {BYTES("\xFF\xFEn\0\t\0t\0\n\0x\0\t\0001\0,\0005\0")},
        {BYTES("\0n\0,\0t\0\n\0x\0,\0001\0.\0005")},
    };
    for (int i = 0; i < COUNT_OF(SAVED); i++) {
        Table table;
        double value = 0;
        MUST(csv_parse(SAVED[i].bytes, SAVED[i].size, &table, &error));
        assert_string_equal(table_cell(&table, 1, "n"), "x");
        assert_true(table_number(&table, 1, "t", &value) && value == 1.5);
        table_free(&table);
    }
}

static void what_cannot_be_read_is_refused_with_the_cause(void **state) {
    static const Saved SAVED[] = {
        {BYTES("n,t\nx,1,5\n"), "3 cells"}, {BYTES("n,t\n\"x,1\n"), "never closed"},
        {BYTES("n,t\n\xE9,1\n"), "UTF-8"},  {BYTES("PK\3\4\0\0"), "UTF-8"},
        {BYTES("\n,\n"), "empty"},          {BYTES(""), "empty"},
    };
    for (int i = 0; i < COUNT_OF(SAVED); i++) {
        Table table;
        Error error;
        assert_false(csv_parse(SAVED[i].bytes, SAVED[i].size, &table, &error));
        assert_non_null(strstr(error.message, SAVED[i].cause));
        table_free(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_come_back_as_they_were_and_none_is_a_formula),
        cmocka_unit_test(it_is_read_as_spreadsheets_save_it),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
