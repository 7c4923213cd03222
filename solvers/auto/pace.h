// Runs `detour` for `auto`, and says from its pace what the rest would cost.
#ifndef SOLVERS_AUTO_PACE_H
#define SOLVERS_AUTO_PACE_H

#include "solvers/detour.h"

// Zeroed at first.
typedef struct {
    Detour detour;
    uint64_t reached;    // blocks, at the last look
    uint64_t work_ahead; // to expect, in operations
} Pace;

// Whether the grid fills enough of its strips.
bool pace_suits(const Grid *grid);
// Goes on from where it stopped, up to the next look at its pace or until it has spent `budget`.
int64_t pace_run(Search *search, Pace *pace, uint64_t budget);

#endif
