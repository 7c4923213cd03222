// What engines/priced/spread.c shares with its inner loops, kernels/fuel_spread.h.
//
// Routes set out with a full tank. A step burns one unit of fuel, and leaving a wall burns more. A
// cell holds the most that any route brings to it, so zeroed memory stands for unreached cells.
#ifndef SOLVERS_KERNELS_FUEL_H
#define SOLVERS_KERNELS_FUEL_H

#include "solvers/support/tile_queue.h"
#include "solvers/support/tiles.h"

enum { FUEL_LANES = 16, FUEL_VECTORS = 4, FUEL_CELLS = FUEL_LANES * FUEL_VECTORS };
// No tank holds more, so a wall that burns this much stops every route.
enum { MOST_FUEL = (1 << 30) - 1 };

// A tile has a vector for each parity of the row and of the column. A cell's neighbours are then in
// two other vectors, in its own lane or one place away. The four rows of a vector are in the order
// 0, 2, 1, 3, so that where it takes two registers, only one of them has to move.
typedef struct {
    _Alignas(64) int32_t cells[FUEL_CELLS];
} FuelTile;

static inline uint32_t fuel_position(uint32_t row, uint32_t col) {
    return (2 * (row % 2) + col % 2) * FUEL_LANES + 4 * (row & 2) + (row & 4) + col % TILE_SIDE / 2;
}

static inline Cell fuel_cell_in_tile(uint32_t position) {
    const uint32_t vector = position / FUEL_LANES;
    return (Cell){(int)((position & 4) + (position & 8) / 4 + vector / 2),
                  (int)(position % 4 * 2 + vector % 2)};
}

typedef struct {
    uint16_t walls[FUEL_VECTORS]; // a bit for each lane
    int32_t due;                  // the most fuel that has come in since its last visit
    uint8_t sides;                // a bit for each direction in which the grid goes on
    bool is_listed;               // in `visited`
} TileState;

// A cell can be on a route only if its fuel and that from the goal add up to `least`.
typedef struct {
    const FuelTile *from_goal;
    int32_t least;
} FuelBound;

enum { FUEL_BOUNDS = 2, MOST_RESIDUES = 4 };

// Tiles are numbered along the rows from 1. Tile 0 stands for all that lie outside the grid.
typedef struct {
    TileState *states;
    uint32_t pitch; // from a tile to the one below
    FuelTile *fuel;
    int residues; // copies of all tiles in `fuel`. Leaving a wall leads from each to the next.
    int32_t tank, wall_fuel;
    int32_t wall_delay;      // by which fuel that has come in on a wall counts as less
    const FuelBound *bounds; // FUEL_BOUNDS of them, or NULL
    TileQueue queue;         // by the fuel burnt on the way to a tile
    int bucket_shift;
    uint32_t *batch; // the tiles of one bucket
    size_t batch_count;
    uint32_t *woken; // by those, and not yet queued
    size_t woken_count;
    uint32_t *visited; // each tile once
    size_t visited_count;
    uint64_t half_visits; // a batch counts one more, as a small one mostly waits
} Spread;

// For some tiles, the fuel with which routes leave their walls.
typedef struct {
    FuelTile *offers;
    uint32_t *tiles;
    size_t count;
} Breaches;

typedef struct {
    // Visits tiles until none waits, which it returns, or until `half_visits` reaches the limit.
    bool (*spread)(Spread *spread, uint64_t limit);
    // The same for more than one residue, with no bounds.
    bool (*spread_residues)(Spread *spread, uint64_t limit);
    // Lists the visited tiles that have a wall within the bounds. There must be room for all.
    void (*find_breaches)(const Spread *spread, Breaches *breaches);
    // Takes one step from each of those walls.
    void (*open_breaches)(Spread *spread, const Breaches *breaches);
} FuelKernels;

// One of the tile's cells has just risen to this fuel.
static inline void spread_wake(Spread *spread, uint32_t tile, int32_t fuel) {
    const int32_t due = spread->states[tile].due;
    spread->states[tile].due = MAX(due, fuel);
    spread->woken[spread->woken_count] = tile;
    spread->woken_count += fuel > due;
}

// Queues the woken tiles, and takes the next batch. Returns its size.
static inline size_t spread_next_batch(Spread *spread) {
    for (size_t i = 0; i < spread->woken_count; i++) {
        const uint32_t tile = spread->woken[i];
        const uint32_t burnt = (uint32_t)(spread->tank - spread->states[tile].due);
        tile_queue_put(&spread->queue, tile, burnt >> spread->bucket_shift);
    }
    spread->woken_count = 0;
    return spread->batch_count = tile_queue_take(&spread->queue, spread->batch);
}

#endif
