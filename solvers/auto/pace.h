// Runs `detour` for `auto`, for as long as it looks set to finish in time.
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
// Goes on from where it stopped. Gives up on spending `budget`, or once it looks set to cost more
// than `rival` in all, with its estimate scaled by the doubt.
int64_t pace_run(Search *search, Pace *pace, uint64_t budget, uint64_t rival,
                 uint64_t doubt_percent);

#endif
