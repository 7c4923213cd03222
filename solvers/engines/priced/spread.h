// Runs kernels/fuel_spread.h on a grid. A place is the number of a cell in an array of FuelTile.
#ifndef SOLVERS_ENGINES_PRICED_SPREAD_H
#define SOLVERS_ENGINES_PRICED_SPREAD_H

#include "solvers/kernels/kernels.h"

Spread spread_create(Search *search);
// With zeroed fuel. The caller sets what walls burn, and the bounds.
void spread_start(Spread *spread, int32_t *fuel, int residues, uint32_t source, uint32_t tank);
// Goes on until the fuel has spread as far as it can, which it returns, or up to this much work.
bool spread_run(Search *search, Spread *spread, uint64_t most_work);
void spread_forget_visits(Spread *spread);

static inline uint32_t spread_place(const Spread *spread, Cell cell) {
    const uint32_t row = (uint32_t)cell.row;
    const uint32_t col = (uint32_t)cell.col;
    const uint32_t tile = 1 + row / TILE_SIDE * spread->pitch + col / TILE_SIDE;
    return tile * FUEL_CELLS + fuel_position(row, col);
}

static inline Cell spread_cell(const Spread *spread, uint32_t place) {
    const uint32_t tile = place / FUEL_CELLS - 1;
    const Cell inside = fuel_cell_in_tile(place % FUEL_CELLS);
    return (Cell){(int)(tile / spread->pitch) * TILE_SIDE + inside.row,
                  (int)(tile % spread->pitch) * TILE_SIDE + inside.col};
}

#endif
