// The case lists in gen/cases/: a line per case, "name | recipe | purpose".
#ifndef GEN_CASES_H
#define GEN_CASES_H

#include "gen/recipe.h"

typedef struct {
    char *name;
    char *purpose;
    Recipe recipe;
} Case;

typedef struct {
    Case *items;
    int count;
} Cases;

bool cases_parse(const char *text, const Problem *problem, Cases *cases, Error *error);
// The judge's tests for a problem, small ones first.
bool cases_of_test_set(const Problem *problem, Cases *cases, Error *error);
void cases_free(Cases *cases);

#endif
