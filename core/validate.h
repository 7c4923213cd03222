// The strict validator: the exact bytes and bounds that a problem allows.
// It needs only libc, because exported packages ship it as their input validator.
#ifndef CORE_VALIDATE_H
#define CORE_VALIDATE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    bool brackets; // "[[0,1],[0,0]]" and k, rather than a header and rows
    bool has_k;
    int max_side;
    int max_k; // 0: as many as there are cells
} Rules;

typedef struct {
    long line, column;
    char cause[200];
} Violation;

bool validate(FILE *stream, Rules rules, Violation *violation);

#endif
