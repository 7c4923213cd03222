// The engines that are no solvers of their own, because they may give up: they then return
// UNDECIDED, and their memory. Each draws its route if the search asks for one. Their budgets and
// their work are in the operations of auto.c.
#ifndef SOLVERS_ENGINES_ENGINES_H
#define SOLVERS_ENGINES_ENGINES_H

#include "solvers/engines/priced/turns.h"

static const uint64_t UNLIMITED_WORK = (uint64_t)1 << 60;

// Decides the grid if a route can move only right and down, or if no other route can exist.
int64_t straight_search(Search *search);

// Decides the grid if it has no route, and a corner is shut in with at most so much of it.
int64_t flood_search(Search *search, int percent, uint64_t budget);

// How often it must walk the grid for this K; 0 if it could not draw the route.
int bundle_walks(const Search *search);
int64_t bundle_search(Search *search, uint64_t budget);

// On the turning points, or on all cells if `turns` is NULL. Any first price gives the right
// answer.
int64_t priced_search(Search *search, const Turns *turns, uint64_t first_price, uint64_t budget);

#endif
