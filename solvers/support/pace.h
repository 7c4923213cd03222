// Whether `detour` is doing well enough for `auto` to stay with it.
#ifndef SOLVERS_SUPPORT_PACE_H
#define SOLVERS_SUPPORT_PACE_H

#include "solvers/support/detour.h"
#include "solvers/support/texture.h"

typedef struct {
    int64_t credit;           // steps that improved cells have paid for, and that are not yet spent
    uint64_t steps, improved; // when it was last asked
} Pace;

Pace pace_start(const Grid *grid);
// To be asked after each round.
bool pace_is_good(Pace *pace, const Search *search, Texture texture, const Detour *detour);

#endif
