// Which engines are likely to beat `wave` on a grid.
#ifndef SOLVERS_SUPPORT_ADVICE_H
#define SOLVERS_SUPPORT_ADVICE_H

#include "solvers/support/forecast.h"
#include "solvers/support/pace.h"

typedef struct {
    bool suits_flood, suits_whole_flood;
    bool suits_bundle;
    int ring;
    bool suits_prices;
    uint64_t first_price, priced_work;
} Advice;

// Before there is a forecast.
typedef struct {
    uint64_t most_turns; // at which their graph is worth a try; 0 if there are likely to be more
    bool is_graph_first; // before `detour`
    Allowance before_graph, before_forecast; // for `detour`
} Prospect;

Prospect advise_by_texture(const Search *search, Texture texture, int spare_walls);
Advice advise(const Search *search, Texture texture, Forecast forecast);
// For a grid too thin for `wave`, which has no forecast.
Advice advise_thin(const Search *search);

#endif
