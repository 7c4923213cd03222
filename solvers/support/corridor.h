// The corridor solver in two stages, so that `auto` can look at the plan before it commits.
#ifndef SOLVERS_SUPPORT_CORRIDOR_H
#define SOLVERS_SUPPORT_CORRIDOR_H

#include "solvers/support/plane.h"

// A plan that costs more than a cell in so many is slower than bundle.c.
enum { CELLS_PER_KEPT_CELL = 4 };

// A straight way from one kept cell to another, across cells that are not kept.
typedef struct {
    Cell end;
    uint32_t steps; // 0: there is none
    uint32_t walls; // between the two ends
} Glide;

// The cells that a search must visit one by one. Some shortest route only glides across the rest.
typedef struct {
    Plane walls, kept;
    Plane walls_turned, kept_turned; // transposed, for glides up and down
    uint64_t cost;                   // of searching one layer, in cell visits
} Plan;

Plan corridor_plan(Search *search);
// The neighbour of `from` in that direction is on the grid and is not kept.
Glide corridor_glide(const Plan *plan, Cell from, int direction, int k);
// If it is to draw the route, it keeps every state, and is UNDECIDED once they are too many.
int64_t corridor_search(Search *search, const Plan *plan);

#endif
