// Breadth-first search from both ends over live tiles, with a cell's layers folded into one number:
// its budget, which is 1 + the walls left to break, or 0 when unreached. A tile's 32 cells of one
// colour then fit one vector whatever K is (kernels/wave_level.h).
//
// Invariant: after d levels of a side, each cell holds the best budget of any route of at most d
// steps from that side's corner. A shortest route of a + b steps has a cell a steps from the start
// and b from the goal, so the sides first afford a common cell when their levels sum to its length.
#include "solvers/kernels/kernels.h"

typedef struct {
    const BudgetKernels *kernels;
    Tiles tiles;
    WaveSide sides[2];
} Wave;

static void wave_start(Search *search, Wave *wave) {
    const Grid *grid = search->grid;
    wave->kernels = kernels_for_budget(search->kernels, search->k);
    wave->tiles = tiles_build(search);
    size_t lanes = (size_t)wave->tiles.count * TILE_CELLS;
    size_t lane_bytes = wave->kernels->lane_bytes;
    char *budgets = workspace_take(&search->memory, 4 * lanes, lane_bytes);
    TilePlace corners[2] = {tiles_locate(&wave->tiles, 0, 0),
                            tiles_locate(&wave->tiles, grid->rows - 1, grid->cols - 1)};
    for (size_t i = 0; i < 2; i++) {
        WaveSide *side = &wave->sides[i];
        for (size_t colour = 0; colour < 2; colour++)
            side->budgets[colour] = budgets + (2 * i + colour) * lanes * lane_bytes;
        budget_set(wave->kernels, side->budgets[corners[i].colour],
                   (size_t)corners[i].tile * TILE_CELLS + (size_t)corners[i].position,
                   (uint32_t)search->k + 1);
        side->work = 0;
        side->live = live_tiles_start(search, &wave->tiles, corners[i]);
    }
}

static int64_t wave_run(Search *search, Wave *wave) {
    for (;;) {
        // Fronts widen as they go, so equal shares cost least; and a walled-in corner soon runs
        // out.
        size_t turn = wave->sides[1].work < wave->sides[0].work;
        WaveSide *side = &wave->sides[turn];
        const WaveSide *other = &wave->sides[!turn];
        if (side->live.count == 0)
            return NO_ROUTE;
        side->work += side->live.count;
        live_tiles_count(search, &wave->tiles, &side->live);
        size_t woken =
            wave->kernels->wave_level(&wave->tiles, side, other, (uint32_t)search->k + 1);
        if (woken == SIDES_MET)
            return (int64_t)side->live.level + other->live.level;
        live_tiles_advance(search, &side->live, woken);
    }
}

int64_t solve_wave(Search *search) {
    if (grid_cells(search->grid) == 1)
        return 1;
    Wave wave;
    wave_start(search, &wave);
    return wave_run(search, &wave);
}
