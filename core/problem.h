// The three problems: their input forms, bounds, units and limits.
#ifndef CORE_PROBLEM_H
#define CORE_PROBLEM_H

#include "core/grid.h"
#include "core/validate.h"

typedef enum { FORM_HEADER_WITH_K, FORM_HEADER_ONLY, FORM_BRACKETS } InputForm;

typedef struct {
    const char *name;
    const char *title;
    InputForm form;
    int max_side;
    int max_k;           // 0: as many as there are cells
    bool counts_steps;   // the answer is one less than the cells on the route
    double seconds;      // time limit
    int megabytes;       // memory limit
    bool limits_assumed; // the judge publishes none
} Problem;

enum { PROBLEM_COUNT = 3, PROBLEM_MIN_K = 1 };
extern const Problem PROBLEMS[PROBLEM_COUNT];
#define PROBLEM_14442 (&PROBLEMS[0])
#define PROBLEM_2206 (&PROBLEMS[1])
#define PROBLEM_1293 (&PROBLEMS[2])

const Problem *problem_find(const char *name);
int64_t problem_max_k(const Problem *problem, int64_t rows, int64_t cols);
// Whether the grid is within the problem's bounds, and so may be handed to a solution.
bool problem_allows(const Problem *problem, const Grid *grid, Error *error);

static inline Rules problem_rules(const Problem *problem) {
    return (Rules){problem->form == FORM_BRACKETS, problem->form != FORM_HEADER_ONLY,
                   problem->max_side, problem->max_k};
}

// Turns a route's length in cells, or NO_ROUTE, into what the problem wants printed.
static inline int64_t problem_answer(const Problem *problem, int64_t cells) {
    return cells != NO_ROUTE && problem->counts_steps ? cells - 1 : cells;
}

#endif
