#include "judge/export/export.h"

static void arrange(Bundle *bundle, Contents *contents) {
    for (int i = 0; i < contents->suite.count; i++)
        add_test(bundle, &contents->files[i], "", contents->suite.tests[i].name, "out");
}

const ExportFormat FORMAT_PLAIN = {
    "plain", "NAME.in and NAME.out, as `oj test` takes them", arrange,
    // `oj test` stops at any other name with a dot in it beside the tests.
    "about/manifest.tsv"};
