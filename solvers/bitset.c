// A bit-parallel frontier over live tiles. A tile holds a word per layer, side by side in vector
// lanes, so one update moves 32 cells of every layer a step (kernels/bitset_level.h).
//
// Invariant: after level d, a cell's bit in layer k is set exactly if some route of at most d
// steps reaches it through at most k walls. Only tiles next to a change can change in their turn.
#include "solvers/kernels/kernels.h"

int64_t solve_bitset(Search *search) {
    const Grid *grid = search->grid;
    size_t vector = (size_t)search->kernels->layers_per_vector;
    size_t layers = (size_t)search->k + 1;
    // The lanes that pad a tile out to whole vectors come first, and stay empty.
    BitsetLayers sets = {.tiles = tiles_build(search),
                         .lanes = (layers + vector - 1) / vector * vector};
    size_t words = sets.tiles.count * sets.lanes;
    sets.reached[0] = workspace_take(&search->memory, 2 * words, sizeof(uint32_t));
    sets.reached[1] = sets.reached[0] + words;

    TilePlace start = tiles_locate(&sets.tiles, 0, 0);
    TilePlace goal = tiles_locate(&sets.tiles, grid->rows - 1, grid->cols - 1);
    for (size_t lane = sets.lanes - layers; lane < sets.lanes; lane++)
        sets.reached[start.colour][start.tile * sets.lanes + lane] = 1U << start.position;
    const uint32_t *goal_word = &sets.reached[goal.colour][(goal.tile + 1) * sets.lanes - 1];

    LiveTiles live = live_tiles_start(search, &sets.tiles, start);
    while (!(*goal_word >> goal.position & 1)) {
        if (live.count == 0)
            return NO_ROUTE;
        live_tiles_count(search, &sets.tiles, &live);
        live_tiles_advance(search, &live, search->kernels->bitset_level(&sets, &live));
    }
    return live.level;
}
