#include "cli/cli.h"

#include "cli/bench_print.h"
#include "cli/json.h"

#include <stdlib.h>

static int command_compare(const Options *options) {
    Error error;
    SCOPED(saved_run_free) SavedRun old = {0};
    SCOPED(saved_run_free) SavedRun new = {0};
    if (!saved_run_load(options->operands.items[0], &old, &error) ||
        !saved_run_load(options->operands.items[1], &new, &error))
        return complain("%s", error.message);
    Comparison comparison = compare_runs(&old, &new);
    if (options->json && comparison.count) {
        json_open(NULL, '{');
        json_comparison(&comparison);
        json_close('}');
    } else {
        print_comparison(&comparison);
    }
    int status = comparison_status(&comparison);
    free(comparison.items);
    return status;
}

static const Option OPTIONS[] = {JSON_OPTION};

const Command COMMAND_COMPARE = {
    "compare",
    command_compare,
    "OLD NEW",
    2,
    2,
    OPTIONS,
    COUNT_OF(OPTIONS),
    .summary = "Compare two saved benchmarks, as folders or CSV files",
    .example = "wallbreak compare results/previous results/latest",
};
