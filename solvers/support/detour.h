// The detour solver round by round, so that `auto` can watch it.
#ifndef SOLVERS_SUPPORT_DETOUR_H
#define SOLVERS_SUPPORT_DETOUR_H

#include "solvers/kernels/kernels.h"

// A set of blocks that gives up its members in order, at a cost that follows their number.
typedef struct {
    uint64_t *bits;
    uint64_t *summary; // which words of `bits` are not 0
} BlockSet;

typedef struct {
    const BudgetKernels *kernels;
    int strips, blocks;
    size_t pitch;  // blocks from one strip to the next, the empty one between them included
    char *budgets; // an empty strip lies above the first and below the last
    uint8_t *walls;
    int strips_with_walls;
    BlockSet dirty, dirty_next;
    size_t summary_words;
    size_t goal_lane;
    int64_t round;
    int64_t furthest_diagonal; // row + column of the furthest block swept
    int64_t furthest_round;    // in which it was
    uint64_t steps;            // vector steps so far
    uint64_t improved;         // cells improved so far, repeats included
} Detour;

void detour_start(Search *search, Detour *detour);
// The answer, or UNDECIDED if another round is needed.
int64_t detour_round(Search *search, Detour *detour);

#endif
