#include "judge/export/export.h"

static void arrange(Bundle *bundle, Contents *contents) {
    for (int i = 0; i < contents->suite.count; i++)
        add_test(bundle, &contents->files[i], "", phrase("%d", i + 1).text, "out");
}

const ExportFormat FORMAT_NUMBERED = {"numbered", "1.in, 1.out and so on, and nothing else",
                                      arrange};
