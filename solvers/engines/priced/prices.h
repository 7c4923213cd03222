// What the passes so far prove, and which price to try next.
#ifndef SOLVERS_ENGINES_PRICED_PRICES_H
#define SOLVERS_ENGINES_PRICED_PRICES_H

#include "solvers/engines/priced/splice.h"

// Zeroed at first.
typedef struct {
    Pass cheap, dear;   // the latest whose route breaks more than K walls, and at most K
    const Pass *latest; // of those two
    Pass replaced;      // by that one
} Passes;

void passes_add(Passes *passes, Pass pass, int k);
// The fewest steps that they allow a route through at most so many walls.
int64_t passes_bound(const Passes *passes, int64_t walls);
// One between the cheap and the dear price, or 0 if none would close much of the gap to `highest`.
uint32_t passes_next_price(const Passes *passes, const Splice *splice, const Search *search,
                           int64_t highest);
uint32_t highest_price(const Search *search);

#endif
