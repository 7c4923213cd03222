#include "bench/benchmark.h"

#include "core/util/alloc.h"
#include "core/util/unicode.h"

#include <stdlib.h>

enum { LABEL_START_COLUMNS = 7 };

const Program *benchmark_culprit(const Benchmark *benchmark) {
    for (int i = 0; i < benchmark->program_count; i++)
        if (benchmark->programs[i].role != ROLE_SOLUTION && benchmark->programs[i].verdict != AC)
            return &benchmark->programs[i];
    return NULL;
}

const Program *benchmark_find(const Benchmark *benchmark, const char *name) {
    const Program *by_path = NULL;
    for (int i = benchmark->program_count - 1; i >= 0; i--) {
        const Program *program = &benchmark->programs[i];
        if (strcmp(program->name, name) == 0)
            return program;
        if (program->role == ROLE_SOLUTION && strcmp(program->solution.spec.name, name) == 0)
            by_path = program;
    }
    return by_path;
}

char *short_label(const char *name, int number, int columns) {
    if (display_width(name) <= columns)
        return alloc_string(name);
    Text label = {0};
    if (number)
        text_printf(&label, "#%d ", number);
    text_add_printable(&label, name, strlen(name), LABEL_START_COLUMNS, false);
    while (display_width(label.bytes) + display_width(name) > columns)
        name += utf8_length(name);
    text_add(&label, name);
    return label.bytes;
}

void program_fail(Program *program, const Trial *trial, const char *when, const char *where) {
    program->was_wrong |= trial->verdict == WA;
    program->timeouts += trial->verdict == TLE;
    if (program->verdict != AC)
        return;
    program->verdict = trial->verdict;
    program->failure = format_string("%s %s %s", verdict_meaning(trial->verdict), when, where);
}

void program_free(Program *program, int case_count) {
    for (int i = 0; program->timings && i < case_count; i++)
        free(program->timings[i].ms.values);
    free(program->timings);
    free(program->name);
    free(program->label);
    free(program->failure);
    solution_close(&program->solution);
}

void benchmark_free(Benchmark *benchmark) {
    for (int i = 0; i < benchmark->program_count; i++)
        program_free(&benchmark->programs[i], benchmark->case_count);
    for (int i = 0; i < benchmark->case_count; i++) {
        BenchCase *item = &benchmark->cases[i];
        free(item->name);
        free(item->label);
        free(item->purpose);
        free(item->recipe);
        grid_free(&item->grid);
    }
    free(benchmark->programs);
    free(benchmark->cases);
    free(benchmark->points);
    cases_free(&benchmark->sweeps);
    strings_free(&benchmark->notes);
}
