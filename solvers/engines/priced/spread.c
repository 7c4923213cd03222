#include "solvers/engines/priced/spread.h"

enum {
    // In operations of auto.c, for a tile.
    LOAD_WORK = 3,
    HALF_VISIT_WORK = 6,
    // A bucket spans the fuel that crosses a tile or two, unless the tank would need too many.
    LEAST_BUCKET_SHIFT = 4,
    BUCKETS_PER_TILE = 8,
};

// Cells past the grid are walls, and no route gains by going through them.
static void load_tiles(const Grid *grid, TileState *state) {
    uint64_t of_first_row[1 << TILE_SIDE] = {0};
    for (uint32_t bits = 1; bits < 1 << TILE_SIDE; bits++)
        of_first_row[bits] = of_first_row[bits & (bits - 1)] |
                             (uint64_t)1 << fuel_position(0, (uint32_t)__builtin_ctz(bits));
    for (int top = 0; top < grid->rows; top += TILE_SIDE) {
        uint64_t words[TILE_SIDE] = {0};
        for (int left = 0; left < grid->cols; left += TILE_SIDE, state++) {
            uint64_t walls = 0;
            for (int r = 0; r < TILE_SIDE; r++) {
                words[r] = left % 64 ? words[r] >> TILE_SIDE : grid_word(grid, top + r, left / 64);
                walls |= of_first_row[words[r] & 0xFF] << fuel_position((uint32_t)r, 0);
            }
            memcpy(state->walls, &walls, sizeof walls);
            for (int side = 0; side < DIRECTIONS; side++)
                if (grid_contains(grid, top + ROW_STEP[side] * TILE_SIDE,
                                  left + COL_STEP[side] * TILE_SIDE))
                    state->sides |= (uint8_t)(1 << side);
        }
    }
}

Spread spread_create(Search *search) {
    const Grid *grid = search->grid;
    Workspace *memory = &search->memory;
    const uint32_t pitch = (uint32_t)divide_up(grid->cols, TILE_SIDE);
    const uint32_t tiles = 1 + pitch * (uint32_t)divide_up(grid->rows, TILE_SIDE);
    const Spread spread = {
        .states = workspace_take(memory, tiles, sizeof(TileState)),
        .pitch = pitch,
        .queue = tile_queue_create(memory, tiles, tiles * BUCKETS_PER_TILE),
        .batch = workspace_take(memory, tiles, sizeof(uint32_t)),
        .woken = workspace_take_sparse(memory, tiles, sizeof(uint32_t[MOST_RESIDUES][DIRECTIONS])),
        .visited = workspace_take(memory, tiles, sizeof(uint32_t))};
    spread.states[0].due = INT32_MAX; // so that it never wakes
    load_tiles(grid, spread.states + 1);
    search->work += (uint64_t)LOAD_WORK * tiles;
    return spread;
}

void spread_start(Spread *spread, int32_t *fuel, int residues, uint32_t source, uint32_t tank) {
    // The last one may have stopped early.
    for (size_t count; (count = spread_next_batch(spread));)
        for (size_t i = 0; i < count; i++)
            spread->states[spread->batch[i]].due = 0;
    spread->fuel = (FuelTile *)(void *)fuel;
    spread->residues = residues;
    spread->tank = fuel[source] = (int32_t)tank;
    spread->bucket_shift = LEAST_BUCKET_SHIFT;
    while (tank >> spread->bucket_shift >= spread->queue.buckets)
        spread->bucket_shift++;
    spread_wake(spread, source / FUEL_CELLS, spread->tank);
}

static void heat_batch(Search *search, const Spread *spread) {
    for (size_t i = 0; i < spread->batch_count; i++) {
        for (uint32_t position = 0; position < FUEL_CELLS; position++) {
            const Cell at = spread_cell(spread, spread->batch[i] * FUEL_CELLS + position);
            search_heat_cell(search, at.row, at.col);
        }
    }
}

bool spread_run(Search *search, Spread *spread, uint64_t most_work) {
    const uint64_t limit = most_work / HALF_VISIT_WORK;
    const FuelKernels *kernels = &search->kernels->fuel;
    bool (*kernel)(Spread *, uint64_t) =
        spread->residues > 1 ? kernels->spread_residues : kernels->spread;
    bool is_done = false;
    for (spread->half_visits = 0; !is_done && spread->half_visits < limit;) {
        // A watcher is told after each batch.
        is_done = kernel(spread, search->heat ? spread->half_visits + 1 : limit);
        if (search->heat)
            heat_batch(search, spread);
    }
    search->work += spread->half_visits * HALF_VISIT_WORK;
    return is_done;
}

void spread_forget_visits(Spread *spread) {
    for (size_t i = 0; i < spread->visited_count; i++)
        spread->states[spread->visited[i]].is_listed = false;
    spread->visited_count = 0;
}
