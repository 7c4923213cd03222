// Copies of the tiles that each layer of a search has visited, from which its route can be drawn.
#ifndef SOLVERS_ENGINES_PRICED_HISTORY_H
#define SOLVERS_ENGINES_PRICED_HISTORY_H

#include "solvers/engines/priced/spread.h"

typedef struct {
    int layer;
    uint32_t earlier; // copy of the same tile
} TileCopy;

// Copy 0 is of an unreached tile.
typedef struct {
    FuelTile *fuel;
    TileCopy *copies;
    size_t count, room;
    uint32_t *latest; // for each tile
} History;

History history_create(Search *search, const Spread *spread);
void history_clear(History *history, const Spread *spread);
// False if there is no room for it.
bool history_add_layer(History *history, const Spread *spread, int layer);
// Draws a route that has reached the goal in so many steps by this layer. It uses the history up.
void history_trace(Search *search, History *history, const Spread *spread, int64_t steps,
                   int layer);

#endif
