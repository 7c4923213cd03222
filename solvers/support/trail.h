// The states of a search in the order of their levels, from which a route is read backwards.
#ifndef SOLVERS_SUPPORT_TRAIL_H
#define SOLVERS_SUPPORT_TRAIL_H

#include "solvers/support/frontier.h"

typedef struct {
    uint32_t cell, walls, level;
} Footprint;

typedef struct {
    Footprint *prints;
    size_t count, room;
} Trail;

Trail trail_create(Search *search);
// The last state is the goal's. Each came from an earlier one in a straight line.
void trail_draw(Search *search, const Trail *trail);

// False if there is no room.
static inline bool trail_add(Trail *trail, State state, uint32_t level) {
    if (trail->count == trail->room)
        return false;
    trail->prints[trail->count++] = (Footprint){state_cell(state), state_walls(state), level};
    return true;
}

#endif
