// The one reader for grids as people bring them; docs/commands.md lists the forms.
#ifndef CORE_READ_H
#define CORE_READ_H

#include "core/problem.h"

typedef struct {
    const Problem *problem; // NULL: the form decides
    bool has_k;             // `k` replaces the input's
    int64_t k;
} ReadOptions;

typedef struct {
    Grid grid;
    const Problem *problem;
    char skipped[512]; // a line for each heading or answer passed over
} Input;

// A NULL path or "-" is standard input.
bool read_input_file(const char *path, ReadOptions options, Input *input, Error *error);
bool read_input_bytes(const char *name, const void *bytes, size_t size, ReadOptions options,
                      Input *input, Error *error);

#endif
