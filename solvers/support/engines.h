// The engines that are no solvers of their own, because they may give up: they then return
// UNDECIDED, and their memory. Each draws its route if the search asks for one.
#ifndef SOLVERS_SUPPORT_ENGINES_H
#define SOLVERS_SUPPORT_ENGINES_H

#include "solvers/support/search.h"

int64_t bundle_search(Search *search);

// The first price is 1 or more. It starts on no other once it has done `work_limit`.
int64_t priced_search(Search *search, uint64_t first_price, uint64_t work_limit);

#endif
