// What the texture alone says of the graph and of `detour`, before there is a forecast.
#ifndef SOLVERS_SUPPORT_PROSPECT_H
#define SOLVERS_SUPPORT_PROSPECT_H

#include "solvers/support/pace.h"
#include "solvers/support/texture.h"

typedef struct {
    uint64_t most_turns; // at which their graph is worth a try; 0 if there are likely to be more
    bool is_graph_first; // before `detour`
    Allowance before_graph, before_forecast; // for `detour`
} Prospect;

Prospect prospect_of(const Search *search, Texture texture, int spare_walls);

#endif
