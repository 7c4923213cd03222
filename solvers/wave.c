// Breadth-first search from both ends over live tiles, with a cell's layers folded into one number:
// its budget, which is 1 + the walls left to break, or 0 when unreached. A tile's 32 cells of one
// colour then fit one vector whatever K is (kernels/wave_level.h).
//
// Invariant: after d levels of a side, each cell holds the best budget of any route of at most d
// steps from that side's corner. A shortest route of a + b steps has a cell a steps from the start
// and b from the goal, so the sides first afford a common cell when their levels sum to its length.
#include "solvers/wave.h"

void wave_create(Search *search, Wave *wave) {
    *wave = (Wave){.kernels = kernels_for_budget(search->kernels, search->k),
                   .tiles = tiles_build(search)};
    size_t bytes = (size_t)wave->tiles.count * TILE_CELLS * wave->kernels->lane_bytes;
    char *budgets = workspace_take(&search->memory, 4, bytes);
    for (size_t i = 0; i < 2; i++) {
        wave->sides[i].live = live_tiles_create(search, &wave->tiles);
        for (size_t colour = 0; colour < 2; colour++)
            wave->sides[i].budgets[colour] = budgets + (2 * i + colour) * bytes;
    }
}

void wave_set_walls(Wave *wave, int side, int walls) {
    const TilePlace source = wave->sources[side];
    budget_set(wave->kernels, wave->sides[side].budgets[source.colour],
               (size_t)source.tile * TILE_CELLS + (size_t)source.position, (uint32_t)walls + 1);
}

void wave_start(Search *search, Wave *wave, Cell from, Cell to, int walls) {
    wave->full_budget = (uint32_t)walls + 1;
    for (int i = 0; i < 2; i++) {
        WaveSide *side = &wave->sides[i];
        Cell cell = i ? to : from;
        TilePlace source = wave->sources[i] = tiles_locate(&wave->tiles, cell.row, cell.col);
        wave_set_walls(wave, i, walls);
        side->work = 0;
        live_tiles_begin(search, &wave->tiles, &side->live, source);
    }
}

int64_t wave_run(Search *search, Wave *wave, uint64_t work_limit) {
    while (wave_work(wave) < work_limit) {
        // Fronts widen as they go, so equal shares cost least; and a walled-in corner soon runs
        // out.
        int turn = wave->turn = wave->sides[1].work < wave->sides[0].work;
        WaveSide *side = &wave->sides[turn];
        const WaveSide *other = &wave->sides[!turn];
        if (side->live.count == 0)
            return NO_ROUTE;
        INVARIANT((uint32_t)side->live.colour ==
                  (((uint32_t)wave->sources[turn].colour + side->live.level) & 1));
        side->work += side->live.count;
        live_tiles_count(search, &wave->tiles, &side->live);
        size_t woken = wave->kernels->wave_level(&wave->tiles, side, other, wave->full_budget);
        if (woken == SIDES_MET)
            return (int64_t)wave_levels(wave);
        live_tiles_advance(search, &side->live, woken);
    }
    return UNDECIDED;
}

// The tiles that a side has reached are connected, so a walk from its source finds them all.
void wave_clear(Search *search, Wave *wave) {
    const size_t tile_bytes = TILE_CELLS * wave->kernels->lane_bytes;
    const uint32_t *around = wave->tiles.around;
    if (!wave->stack)
        wave->stack = workspace_take(&search->memory, wave->tiles.count, sizeof(uint32_t));
    for (int i = 0; i < 2; i++) {
        WaveSide *side = &wave->sides[i];
        uint32_t *top = wave->stack;
        *top++ = wave->sources[i].tile;
        side->live.last_level[wave->sources[i].tile] = 0;
        while (top > wave->stack) {
            uint32_t tile = *--top;
            for (int colour = 0; colour < 2; colour++)
                memset((char *)side->budgets[colour] + tile * tile_bytes, 0, tile_bytes);
            for (int j = 1; j < TILE_NEIGHBOURHOOD; j++) {
                if (live_tiles_reached(&side->live, tile + around[j])) {
                    side->live.last_level[tile + around[j]] = 0;
                    *top++ = tile + around[j];
                }
            }
        }
    }
}

void wave_begin(Search *search, Wave *wave) {
    const Grid *grid = search->grid;
    wave_create(search, wave);
    wave_start(search, wave, (Cell){0, 0}, (Cell){grid->rows - 1, grid->cols - 1}, search->k);
}

int64_t solve_wave(Search *search) {
    if (grid_cells(search->grid) == 1)
        return 1;
    Wave wave;
    wave_begin(search, &wave);
    return wave_run(search, &wave, UINT64_MAX);
}
