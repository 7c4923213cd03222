// Mixes two routes, stretch by stretch between the stops that they share.
#ifndef SOLVERS_ENGINES_PRICED_SPLICE_H
#define SOLVERS_ENGINES_PRICED_SPLICE_H

#include "solvers/engines/priced/terrain.h"

// Where the cheap route parts from the dear one, and saves steps by breaking more walls.
typedef struct {
    Stop from, to; // on the dear route
    uint32_t saving, extra_walls;
    bool is_taken;
} Shortcut;

// The dear route with some of the cheap one's shortcuts. Starts zeroed, and keeps its memory.
typedef struct {
    int64_t steps, walls;
    Shortcut *shortcuts;
    size_t count, capacity;
    // Of the best shortcut that does not fit: its walls, and the steps that each saves.
    uint32_t marginal_walls, marginal_price;
} Splice;

// Takes the shortcuts that save most for each wall, up to K walls in all. The cheap route may be
// missing.
void splice_routes(Search *search, const Pass *cheap, const Pass *dear, Splice *splice);
void splice_trace(const Terrain *terrain, const Pass *cheap, const Pass *dear, Splice *splice);

#endif
